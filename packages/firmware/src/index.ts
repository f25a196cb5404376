export { buildFirmware } from './build-firmware.ts';
export type { BuildError, BuildOutcome, MemoryUse } from './outcome.ts';
