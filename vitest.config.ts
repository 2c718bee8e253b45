import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [
      'src/**/*.test.ts',
      'content/**/*.test.ts',
      'snapshots/*.test.ts',
      'scripts/**/*.test.ts',
    ],
    // Exploring a model takes seconds on a busy machine, and no test is about speed.
    testTimeout: 60_000,
  },
});
