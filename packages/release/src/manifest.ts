import * as Schema from 'effect/Schema';
import { isVersion } from './version.ts';

export const SYSTEMS = ['linux', 'darwin'] as const;
export const ARCHITECTURES = ['x64', 'arm64'] as const;

/** An archive is held in memory while it is checked. */
const LARGEST_ARCHIVE = 32 * 1024 * 1024;

/** What a signature covers. Machines of every version read this, so a field may be added, but never changed. */
export const Manifest = Schema.fromJsonString(
  Schema.Struct({
    format: Schema.Literal(1),
    version: Schema.String.check(Schema.makeFilter(isVersion)),
    os: Schema.Literals(SYSTEMS),
    arch: Schema.Literals(ARCHITECTURES),
    sha256: Schema.String.check(Schema.isPattern(/^[0-9a-f]{64}$/)),
    size: Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: LARGEST_ARCHIVE })),
  }),
);
export type Manifest = typeof Manifest.Type;

/** The manifest stays text from signing to verifying, so that the signature is checked against its exact bytes. */
export interface SignedManifest {
  manifest: string;
  /** Ed25519, in base64. */
  signature: string;
}
