// Prints the gzipped size of each way to embed Ruleloom. With --parts, also where the bytes are.

import { build } from 'esbuild';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as buildWithVite } from 'vite';
import { FOR_BROWSERS } from '../../generator/bundle/browser.js';
import { bundleOf } from '../../generator/bundle/bundle.js';
import { buildKit } from '../../generator/bundle/kit.js';
import { compile } from '../../generator/compile.js';
import { gameFile, games, workerFile } from '../../scripts/game-files.js';

const ROOT = join(import.meta.dirname, '../..');
const MODEL = `export { model } from './generated/library/index.js';`;
const PAGES = [
  ...games().map((game) => [`\`<rl-${game}>\``, `import 'ruleloom/games/${game}';`]),
  ['The lending library, with no element', MODEL],
  ['The same, with `<rl-table>`', `${MODEL} export { TableElement } from 'ruleloom/ui';`],
  ['The same, with `<rl-app>`', `${MODEL} export { AppElement } from 'ruleloom/ui';`],
  ['The same, with every general element', `${MODEL} import 'ruleloom/ui/register';`],
];

const gzipped = (contents) => gzipSync(contents, { level: 9 }).length;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const kB = (bytes) => (bytes === 0 ? '' : `${(bytes / 1000).toFixed(1)} kB`);

/** Each folder's or package's share of `bytes`, by how much of the minified text is its. */
function partsOf(outputs, bytes) {
  const parts = new Map();
  for (const [path, { bytesInOutput }] of outputs.flatMap(({ inputs }) => Object.entries(inputs))) {
    const [, part = path] = /(?:.*node_modules\/)?([^/]+(\/[^/]+(?=\/))?)/.exec(path);
    parts.set(part, (parts.get(part) ?? 0) + bytesInOutput);
  }
  const scale = bytes / sum([...parts.values()]);
  return [...parts]
    .filter(([, size]) => size * scale >= 500)
    .sort(([, a], [, b]) => b - a)
    .map(([part, size]) => `${part} ${kB(size * scale)}`)
    .join(', ');
}

async function measure(contents) {
  const { outputFiles, metafile } = await build({
    ...FOR_BROWSERS,
    absWorkingDir: ROOT,
    stdin: { contents, resolveDir: ROOT },
    format: 'esm',
    splitting: true,
    outdir: 'out',
  });
  const sizes = new Map(
    outputFiles.map(({ path, contents }) => [`out/${basename(path)}`, gzipped(contents)]),
  );
  // esbuild also writes the chunks of modules that it then drops, which no page would fetch.
  const reached = (follows) => {
    const names = new Set(['out/stdin.js']);
    for (const name of names)
      for (const { path } of metafile.outputs[name].imports.filter(follows)) names.add(path);
    return [...names];
  };
  const sizeOf = (names) => sum(names.map((name) => sizes.get(name)));
  const first = reached(({ kind }) => kind === 'import-statement');
  const outputs = first.map((name) => metafile.outputs[name]);
  return {
    atFirst: sizeOf(first),
    later: sizeOf(reached(() => true)) - sizeOf(first),
    parts: partsOf(outputs, sizeOf(first)),
  };
}

/** Vite keeps all that loads at first in one file, where esbuild makes several. */
async function firstWithVite(game) {
  const { output } = await buildWithVite({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    resolve: { conditions: ['ruleloom-source', 'module', 'browser', 'production'] },
    worker: { format: 'es' },
    build: { write: false, rollupOptions: { input: join(ROOT, `ui/games/${game}/index.ts`) } },
  });
  const first = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of first)
    for (const one of output) if (imports.includes(one.fileName)) first.add(one);
  return sum([...first].map(({ code }) => gzipped(code)));
}

console.log('| With Vite | At first |\n| --- | --- |');
for (const game of games()) console.log(`| \`<rl-${game}>\` | ${kB(await firstWithVite(game))} |`);

console.log('\n| With esbuild | At first | On demand |\n| --- | --- | --- |');
for (const [name, script] of PAGES) {
  const { atFirst, later, parts } = await measure(script);
  console.log(`| ${name} | ${kB(atFirst)} | ${kB(later)} |`);
  if (process.argv.includes('--parts')) console.log(`  About: ${parts}`);
}

console.log('\n| With none | One file |\n| --- | --- |');
for (const game of games()) {
  console.log(`| \`dist/browser/${game}.js\` | ${kB(gzipped(await gameFile(game)))} |`);
  const worker = await workerFile(game);
  if (worker) console.log(`| \`${game}.worker.js\`, on demand | ${kB(gzipped(worker))} |`);
}
const library = compile(join(ROOT, 'models/library'), join(ROOT, 'generated/library'), []);
const { text } = await bundleOf(library, await buildKit());
console.log(`| The lending library's \`bundle.js\` | ${kB(gzipped(text))} |`);
