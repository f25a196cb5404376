export type { Manifest, SignedManifest } from './manifest.ts';
export { newReleaseKey, publicKeyOf, type SignedRelease, signRelease } from './sign.ts';
export { BadRelease, verifyArchive, verifyManifest } from './verify.ts';
export { isNewer, isVersion } from './version.ts';
