export { buildFirmware } from './build-firmware.ts';
export { fingerprintOf } from './fingerprint.ts';
export type { BuildError, BuildOutcome, MemoryUse } from './outcome.ts';
