import { looksPrivate } from '@holdpoint/locality';
import { type Address, parseAddress } from './address.ts';
import { InvalidRepository } from './invalid-repository.ts';
import { unwrap, withoutCloneCommand } from './pasted-text.ts';

export interface Repository {
  /** owner/name */
  name: string;
  /** What workers clone. */
  url: string;
}

const MAX_LENGTH = 2000;

/** Understands a repository as people paste it. Parsing the resulting `url` changes nothing. Throws InvalidRepository. */
export function parseRepository(text: string): Repository {
  const address = parseAddress(withoutCloneCommand(unwrap(withinLimit(text))));
  if (address.protocol === 'http' && !looksPrivate(address.host)) {
    throw new InvalidRepository('Plain http:// is only for a private network; use the https:// address.');
  }
  // Escaping can lengthen an address.
  return { name: nameOf(address), url: withinLimit(address.url) };
}

function withinLimit(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  throw new InvalidRepository('This is too long for a repository address; paste only the address.');
}

function nameOf(address: Address): string {
  const path = address.protocol === 'file' ? address.path : decodeURIComponent(address.path);
  const segments = path
    .replace(/\.git$/, '')
    .split('/')
    .filter((segment) => segment !== '' && segment !== '_git');
  const fallbackOwner = address.protocol === 'file' ? 'local' : address.host;
  return `${segments.at(-2) ?? fallbackOwner}/${segments.at(-1) ?? 'repository'}`;
}
