import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,tooling}/*/test/**/*.test.{ts,tsx}'],
    globalSetup: 'tooling/test-kit/src/global-setup.ts',
    // Most tests spend their time waiting for a database, a browser or a process, so no core need be kept free.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
