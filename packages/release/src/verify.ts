import { createHash, verify } from 'node:crypto';
import * as Schema from 'effect/Schema';
import { Manifest, type SignedManifest } from './manifest.ts';

/** The release is not what its signer made, or not for this machine. Asking again would not change that. */
export class BadRelease extends Error {
  override readonly name = 'BadRelease';
}

/** The manifest, if the holder of the key signed it for just this version and machine. Nothing in it is read before that. */
export function verifyManifest(
  { manifest: text, signature }: SignedManifest,
  publicKey: string,
  expected: { version: string; os: string; arch: string },
): Manifest {
  const key = { key: Buffer.from(publicKey, 'base64'), format: 'der', type: 'spki' } as const;
  if (!verify(null, Buffer.from(text), key, Buffer.from(signature, 'base64')))
    throw new BadRelease('its signature is bad');

  const decoded = Schema.decodeUnknownOption(Manifest)(text);
  if (decoded._tag === 'None') throw new BadRelease('its manifest is malformed');
  const { version, os, arch } = decoded.value;
  if (version !== expected.version) throw new BadRelease(`its manifest is for version ${version}`);
  if (os !== expected.os || arch !== expected.arch) throw new BadRelease(`its manifest is for ${os} on ${arch}`);
  return decoded.value;
}

export function verifyArchive(archive: Uint8Array, { sha256, size }: Manifest): void {
  if (archive.length === size && createHash('sha256').update(archive).digest('hex') === sha256) return;
  throw new BadRelease('its archive has the wrong checksum');
}
