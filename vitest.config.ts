import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{content,scripts,snapshots,src,tests}/**/*.test.ts'],
    // No test mocks a module, so each worker can load the source once for all its files.
    isolate: false,
    // The command's tests start Node many times, and half of each start is stripping types.
    env: { NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules/.cache/compiled') },
    // Exploring a model takes seconds on a busy machine, and no test is about speed.
    testTimeout: 60_000,
  },
});
