import { isIP, type LookupFunction } from 'node:net';
import { addressesOf, isPublic } from './addresses.ts';

/** `not_public`: only an administrator may go there. `in_the_clear`: plain HTTP would cross the internet. */
export type RouteProblem = 'unresolved' | 'not_public' | 'in_the_clear';

/** The addresses that a request to this URL may go to. It must use these: DNS may answer otherwise when asked again. */
export async function routeTo(
  url: URL,
  allowLocal: boolean,
): Promise<{ addresses: string[] } | { problem: RouteProblem }> {
  const addresses = await addressesOf(url.hostname);
  if (addresses.length === 0) return { problem: 'unresolved' };
  if (!allowLocal && !addresses.every(isPublic)) return { problem: 'not_public' };
  if (url.protocol === 'http:' && addresses.some(isPublic)) return { problem: 'in_the_clear' };
  return { addresses };
}

/** Options for a socket that connects to these addresses, whatever its host's name resolves to by then. */
export function pinnedTo(addresses: readonly string[]): { autoSelectFamily: true; lookup: LookupFunction } {
  const all = addresses.map((address) => ({ address, family: isIP(address) }));
  // Never at once, like a real look-up: nobody would be listening yet for a connection that fails straight away.
  return { autoSelectFamily: true, lookup: (_name, _options, answer) => setImmediate(answer, null, all) };
}
