// Bundles the page of `ruleloom dev` into dist/page/, with the licences of all that it holds. Users
// could not bundle it themselves, since they never install XState 4.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tsImport } from 'tsx/esm/api';

/** @param {string} folder A package's. */
function noticeOf(folder) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const { name, version, license, repository } =
    /** @type {{ name: string, version: string, license: string, repository?: string | { url: string } }} */ (
      manifest
    );
  const source = typeof repository === 'object' ? repository.url : repository;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const heading = `${name} ${version} (${license})${source ? `\nSource: ${source}` : ''}`;
  return [heading, ...texts].join('\n\n');
}

/** @param {string} dist */
export async function buildPage(dist = join(dirname(import.meta.dirname), 'dist')) {
  /** @type {unknown} */
  const loaded = await tsImport('../cli/dev/page-bundle.ts', import.meta.url);
  const { bundlePage, PAGE_FOLDER } = /** @type {typeof import('../cli/dev/page-bundle.js')} */ (
    loaded
  );
  const { files, packages } = await bundlePage({ minify: true });
  const folder = join(dist, PAGE_FOLDER);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) writeFileSync(join(folder, name), contents);
  const notices = ['The scripts in this folder include these packages.', ...packages.map(noticeOf)];
  writeFileSync(join(folder, 'licences.txt'), `${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`);
}
