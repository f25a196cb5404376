import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const times = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    globalSetup: 'tooling/test-kit/src/global-setup.ts',
    // Tests spend much of their time waiting for a database, a browser or a process.
    maxWorkers: availableParallelism() + 1,
    // They run in the order of their names, so that the run ends on short files.
    projects: [
      {
        test: {
          ...times,
          name: 'packages',
          include: ['{apps/*,packages/*,tooling/{faults,scripts}}/test/**/*.test.{ts,tsx}'],
        },
      },
      {
        test: {
          ...times,
          name: 'product',
          include: ['tooling/e2e/test/**/*.test.ts'],
          // Loading the server anew for each file would take longer than most files do. Each still has its own database.
          isolate: false,
          setupFiles: 'tooling/test-kit/src/file-setup.ts',
        },
      },
    ],
  },
});
