import { createHash, createPublicKey, generateKeyPairSync, type KeyObject, sign } from 'node:crypto';
import * as Schema from 'effect/Schema';
import { ARCHITECTURES, Manifest, type SignedManifest, SYSTEMS } from './manifest.ts';

export interface SignedRelease {
  version: string;
  publicKey: string;
  sha256: string;
  /** By `os-arch`. All name the same archive, since the program is JavaScript alone. */
  manifests: Record<string, SignedManifest>;
}

export function newReleaseKey(): KeyObject {
  return generateKeyPairSync('ed25519').privateKey;
}

/** As machines pin it: SubjectPublicKeyInfo, in base64. */
export function publicKeyOf(privateKey: KeyObject): string {
  return createPublicKey(privateKey).export({ type: 'spki', format: 'der' }).toString('base64');
}

export function signRelease(archive: Uint8Array, version: string, privateKey: KeyObject): SignedRelease {
  const sha256 = createHash('sha256').update(archive).digest('hex');
  const manifests: SignedRelease['manifests'] = {};
  for (const os of SYSTEMS) {
    for (const arch of ARCHITECTURES) {
      const manifest = Schema.encodeSync(Manifest)({ format: 1, version, os, arch, sha256, size: archive.length });
      manifests[`${os}-${arch}`] = {
        manifest,
        signature: sign(null, Buffer.from(manifest), privateKey).toString('base64'),
      };
    }
  }
  return { version, publicKey: publicKeyOf(privateKey), sha256, manifests };
}
