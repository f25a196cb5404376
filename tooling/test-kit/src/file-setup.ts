import { afterAll, vi } from 'vitest';

// The next file runs in the same process.
afterAll(() => void vi.unstubAllEnvs().restoreAllMocks().useRealTimers());
