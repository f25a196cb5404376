import { addressesOf, isPublic, type Resolver } from '@holdpoint/locality';
import { parseAddress } from './address.ts';

/**
 * Whether the URL is a local path, or its host is or resolves to an address that is not public.
 * A name that does not resolve is not local.
 */
export async function isLocal(url: string, resolve?: Resolver): Promise<boolean> {
  const host = hostOf(url);
  return host === null || !(await addressesOf(host, resolve)).every(isPublic);
}

/** Null for a local path, and for text that cannot be understood, so that doubt counts as local. */
function hostOf(url: string): string | null {
  try {
    if (/^https?:\/\//i.test(url)) return new URL(url).hostname;
    const address = parseAddress(url);
    return address.protocol === 'file' ? null : address.host;
  } catch {
    return null;
  }
}
