import { addressesOf, isPublic } from '@holdpoint/locality';
import { ProviderFailure } from './failure.ts';
import type { Endpoint } from './providers.ts';

/** Whether the host is, or resolves to, an address that is not public. A name that does not resolve is not local. */
export async function isLocal(baseUrl: string): Promise<boolean> {
  return !(await addressesOf(new URL(baseUrl).hostname)).every(isPublic);
}

/** The addresses that a request may go to. It must use these: DNS may answer otherwise when it is asked again. */
export async function findRoute({ baseUrl, allowLocal }: Pick<Endpoint, 'baseUrl' | 'allowLocal'>): Promise<string[]> {
  const { hostname, protocol } = new URL(baseUrl);
  const addresses = await addressesOf(hostname);
  if (addresses.length === 0) throw new ProviderFailure('baseUrl', "The provider's host name does not resolve.");
  if (!allowLocal && !addresses.every(isPublic)) {
    throw new ProviderFailure(
      'baseUrl',
      'Only an administrator may use a base URL on this machine or on a private network.',
    );
  }
  if (protocol === 'http:' && addresses.some(isPublic)) {
    throw new ProviderFailure('baseUrl', 'Plain http:// is only for a private network.');
  }
  return addresses;
}
