import type { BuildOutcome } from './outcome.ts';

export type { BuildError, BuildOutcome, MemoryUse } from './outcome.ts';
export const buildFirmware: (mml: string, options?: { signal?: AbortSignal }) => Promise<BuildOutcome> = () =>
  Promise.reject(new Error('Building firmware is not written yet.'));
