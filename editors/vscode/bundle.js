// Bundles the extension into dist/, with its licence and those of the packages in it.

import { build } from 'esbuild';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const { metafile } = await build({
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.cjs',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node22',
  external: ['vscode'],
  metafile: true,
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  ),
);
const notices = [...packages].sort().map((folder) => {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (!licence) throw new Error(`${folder} has no licence to pass on.`);
  return `${basename(folder)}\n\n${readFileSync(join(folder, licence), 'utf8')}`;
});
writeFileSync('dist/NOTICES.txt', notices.join('\n\n'));
copyFileSync('../../LICENSE', 'LICENSE.txt');
