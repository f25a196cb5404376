import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,tooling}/*/test/**/*.test.{ts,tsx}'],
    globalSetup: 'tooling/test-kit/src/global-setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
