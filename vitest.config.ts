import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ['ruleloom-source', 'node', 'import', 'default'] } },
  test: {
    include: ['test/**/*.test.ts'],
    // The long runs are for `npm run test:full`.
    exclude: ['**/node_modules/**', ...(mode === 'full' ? [] : ['**/*.full.test.ts'])],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
