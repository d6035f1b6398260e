// Bundles the default page's script with the user's models, each of which loads only when needed.

import { build, type Plugin } from 'esbuild';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Games } from '../../ui/lobby/page/start.js';
import type { LoadedGame } from './games.js';

/** By name. The page loads `main.js`. */
export type Scripts = ReadonlyMap<string, string>;

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** The page and the models must share one runtime, wherever those were generated. */
const sharedPackages: Plugin = {
  name: 'shared-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^(ruleloom|xstate|zod)(\/|$)/ }, ({ path, kind, pluginData }) =>
      pluginData === 'asked'
        ? null
        : bundler.resolve(path, { kind, resolveDir: HERE, pluginData: 'asked' }),
    );
  },
};

/** The source text of one of the page's `Games`. Naming its type also puts the page in `dist/`. */
function entryOf({ name, folder }: LoadedGame & { name: Games[number][0] }): string {
  // Its `index.ts` would bring the schemas, and zod's try of `eval` breaks the page's policy.
  return `[${JSON.stringify(name)}, () => import(${JSON.stringify(resolve(folder, 'model.ts'))})]`;
}

export async function bundleScripts(games: readonly LoadedGame[]): Promise<Scripts> {
  const contents = `import { start } from '../../ui/lobby/page/start.js';
    start([${games.map(entryOf).join(', ')}]);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: HERE, loader: 'ts' },
    conditions: import.meta.url.endsWith('.ts') ? ['ruleloom-source'] : [],
    define: { 'process.env.NODE_ENV': '"production"' },
    nodePaths: [resolve('node_modules')],
    plugins: [sharedPackages],
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    entryNames: 'main',
    chunkNames: '[hash]',
    outdir: join(HERE, 'page'),
    write: false,
    logLevel: 'silent',
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}
