import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const times = { testTimeout: 60_000, hookTimeout: 60_000 };
/** Loading the code anew for each file would take longer than most files do. Each still has its own database. */
const inOneProcess = { ...times, isolate: false, setupFiles: 'tooling/test-kit/src/file-setup.ts' };

/** These replace a module or a global for good, or look at the whole process, so each needs a process of its own. */
const ISOLATED = [
  'apps/web/test/{mml,server}-texts.test.ts',
  'packages/store/test/cluster-programs.test.ts',
  'tooling/e2e/test/people/async-context.test.ts',
];

export default defineConfig({
  test: {
    globalSetup: 'tooling/test-kit/src/global-setup.ts',
    // Tests spend much of their time waiting for a database, a browser or a process.
    maxWorkers: availableParallelism() + 1,
    // They run in the order of their names, so that the run ends on short files.
    projects: [
      { test: { ...times, name: 'isolated', include: ISOLATED } },
      {
        test: {
          ...inOneProcess,
          name: 'packages',
          include: ['{apps/*,packages/*,tooling/{faults,scripts}}/test/**/*.test.{ts,tsx}'],
          exclude: [...configDefaults.exclude, ...ISOLATED],
        },
      },
      {
        test: {
          ...inOneProcess,
          name: 'product',
          include: ['tooling/e2e/test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, ...ISOLATED],
        },
      },
    ],
  },
});
