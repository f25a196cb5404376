import { addressesOf, isLoopback, isPublic, type Resolver } from '@holdpoint/locality';
import { type Address, type NetworkAddress, parseAddress } from './address.ts';
import { findGitHost, GITHUB } from './git-hosts.ts';
import type { Remote } from './read-tip.ts';
import { Unreachable } from './unreachable.ts';

/** How the server reaches a remote. */
export interface Route {
  address: Address;
  token: string | null;
  /** The checked IP addresses, which Git must use instead of asking DNS again. Empty where any will do. */
  pinned: string[];
}

const ADMINISTRATOR_ONLY =
  'This repository is on the server or a private network, where only an administrator may point a board.';

/** Decides where Git may connect, and whether the token may go there. Throws Unreachable or InvalidRepository. */
export async function findRoute(remote: Remote, resolve?: Resolver): Promise<Route> {
  const token = remote.token?.trim() || null;
  const given = parseAddress(remote.url);
  if (given.protocol === 'file') {
    if (!remote.allowLocal) throw new Unreachable(ADMINISTRATOR_ONLY);
    return { address: given, token: null, pinned: [] };
  }

  const address = preferHttps(given, token);
  if (remote.allowLocal && address.protocol !== 'http') return { address, token, pinned: [] };

  const pinned = await addressesOf(address.host, resolve);
  // Behind a proxy no outside name resolves. That is safe only for a name that no member controls.
  if (pinned.length === 0 && !findGitHost(address.host)) {
    throw new Unreachable("The host's name does not resolve; check its spelling.");
  }
  if (!remote.allowLocal && !pinned.every(isPublic)) throw new Unreachable(ADMINISTRATOR_ONLY);
  if (address.protocol === 'http' && pinned.some(isPublic)) {
    throw new Unreachable('Plain http:// is only for a private network; use the https:// address.');
  }
  if (address.protocol === 'http' && token && !pinned.every(isLoopback)) {
    throw new Unreachable('The token is not sent over plain http://; use the https:// address or remove the token.');
  }
  return { address, token, pinned };
}

/** The server needs no SSH key for GitHub, nor for another well-known host that it has a token for. */
function preferHttps(address: NetworkAddress, token: string | null): NetworkAddress {
  const gitHost = findGitHost(address.host);
  if (address.protocol !== 'ssh' || !gitHost || (gitHost !== GITHUB && !token)) return address;
  const path = address.path.replace(/^\/?/, '/');
  return { protocol: 'https', user: '', host: gitHost.domain, port: '', path, url: `https://${gitHost.domain}${path}` };
}
