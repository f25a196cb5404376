import type { Action, Standings } from '@holdpoint/api';

/**
 * The quotas that an action uses, in the form of the IETF's RateLimit draft, and the tightest of them in that draft's
 * earlier form, which many clients still read.
 */
export function rateLimitHeaders({ quotas }: Action, standings: Standings): Record<string, string | number> {
  const used = quotas.map((name) => ({ name, ...standings[name] }));
  const tightest = used.reduce((a, b) => (b.remaining < a.remaining ? b : a));
  return {
    'ratelimit-policy': used
      .map(({ name, limit, windowSeconds }) => `"${name}";q=${limit};w=${windowSeconds}`)
      .join(', '),
    ratelimit: used.map(({ name, remaining, resetSeconds }) => `"${name}";r=${remaining};t=${resetSeconds}`).join(', '),
    'ratelimit-limit': tightest.limit,
    'ratelimit-remaining': tightest.remaining,
    'ratelimit-reset': tightest.resetSeconds,
  };
}
