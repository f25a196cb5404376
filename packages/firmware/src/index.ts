export { buildFirmware } from './build-firmware.ts';
export { surveyToolchains } from './find-toolchain.ts';
export { fingerprintOf } from './fingerprint.ts';
export type { BuildError, BuildOutcome, MemoryUse } from './outcome.ts';
