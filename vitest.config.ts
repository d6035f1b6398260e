import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['ruleloom-source', 'node'] } },
  test: {
    include: ['test/**/*.test.ts'],
    // The long runs are for `npm run test:full`.
    exclude: ['**/node_modules/**', ...(mode === 'full' ? [] : ['**/*.full.test.ts'])],
    tags: [{ name: 'extra', description: 'A slow test that CI has no time for.' }],
    // Loading the generator and the compiler afresh for each file would take longer than the tests.
    // The long runs gain little by it.
    isolate: mode === 'full',
    setupFiles: ['test/support/setup.ts'],
    // Vitest leaves a core for itself, which is half of a small machine.
    maxWorkers: Math.max(availableParallelism() - 1, Math.min(availableParallelism(), 2)),
    // They only end a test that hangs, so they leave room for a loaded machine.
    testTimeout: 180_000,
    hookTimeout: 240_000,
  },
}));
