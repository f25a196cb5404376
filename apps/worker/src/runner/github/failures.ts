import { Problem } from '../../problem.ts';

/** GitHub said no, and would say it again. */
export class Refusal extends Problem {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Worth another try. A change that was asked for may have been made all the same. */
export class Outage extends Problem {
  /** How long GitHub wants to be left alone. */
  readonly pauseMs: number;

  constructor(reason: string, pauseMs = 0) {
    super(`GitHub cannot be reached (${reason}).`);
    this.pauseMs = pauseMs;
  }
}

const LONGEST_DOUBLING_MS = 8 * 60_000;

/** GitHub wants a longer wait each time that a rate limit is met again, and may ban a token that keeps asking. */
export function backOff({ pauseMs }: Outage, lastMs: number): number {
  return pauseMs && Math.max(pauseMs, Math.min(2 * lastMs, LONGEST_DOUBLING_MS));
}

/** For an answer that failed, with `said` as its message. GraphQL reports a rate limit under status 200. */
export function rateLimit({ status, headers }: Response, said: string): Outage | undefined {
  const usedUp = headers.get('x-ratelimit-remaining') === '0';
  const retryAfter = headers.get('retry-after');
  const isLimit = status === 429 || /rate limit/i.test(said) || (status === 403 && (usedUp || retryAfter));
  if (!isLimit) return undefined;
  const untilReset = usedUp ? Number(headers.get('x-ratelimit-reset')) - Date.now() / 1000 : Number.NaN;
  const seconds = retryAfter ? Number(retryAfter) : untilReset;
  // Where it names no time, GitHub asks for a minute.
  return new Outage('its rate limit is reached', Number.isNaN(seconds) ? 60_000 : Math.max(seconds, 1) * 1000);
}
