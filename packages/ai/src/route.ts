import { addressesOf, isPublic, type RouteProblem, routeTo } from '@holdpoint/locality';
import { ProviderFailure } from './failure.ts';
import type { Endpoint } from './providers.ts';

/** Whether the host is, or resolves to, an address that is not public. A name that does not resolve is not local. */
export async function isLocal(baseUrl: string): Promise<boolean> {
  return !(await addressesOf(new URL(baseUrl).hostname)).every(isPublic);
}

const PROBLEMS: Record<RouteProblem, string> = {
  unresolved: "The provider's host name does not resolve.",
  not_public: 'Only an administrator may use a base URL on this machine or on a private network.',
  in_the_clear: 'Plain http:// is only for a private network.',
};

export async function findRoute({ baseUrl, allowLocal }: Pick<Endpoint, 'baseUrl' | 'allowLocal'>): Promise<string[]> {
  const route = await routeTo(new URL(baseUrl), allowLocal);
  if ('problem' in route) throw new ProviderFailure('baseUrl', PROBLEMS[route.problem]);
  return route.addresses;
}
