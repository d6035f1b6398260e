// `ruleloom init`, short of packing and installing, which test/package/ does.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runInit } from '../../cli/init.js';
import { manifest, publicSource, TARBALL } from '../../cli/init/dependency.js';
import { projectFor } from '../../cli/init/template.js';
import { folderWith } from '../support/models.js';

function init(folder) {
  const lines = [];
  for (const method of ['log', 'error'])
    vi.spyOn(console, method).mockImplementation((line) => lines.push(line));
  onTestFinished(() => vi.restoreAllMocks());
  return { code: runInit(folder), printed: lines.join('\n') };
}

test('it keeps what is there, and says what package.json lacks', () => {
  const files = {
    'index.html': 'mine',
    'package.json': '\uFEFF{ "scripts": { "start": "x" }, "devDependencies": { "ruleloom": "1" } }',
  };
  const folder = folderWith(files);
  const { code, printed } = init(folder);
  expect(code).toBe(0);
  for (const [path, text] of Object.entries(files))
    expect(readFileSync(join(folder, path), 'utf8')).toBe(text);
  expect(printed).toMatch(/^kept .*index.html/m);
  expect(printed).toMatch(/^wrote .*library.ump/m);
  expect(printed).toContain('npm pkg set "scripts.dev=ruleloom dev"');
  expect(printed).not.toMatch(/scripts.start|dependencies.ruleloom|vendor/);
});

test('a second run writes nothing', () => {
  const folder = folderWith({ [TARBALL]: '' });
  expect(init(folder).printed).toMatch(/^wrote .*package.json/m);
  expect(init(folder).printed).not.toMatch(/wrote|npm pkg/);
});

test('a file in place of the folder is an error', () => {
  const { code, printed } = init(join(folderWith({ taken: '' }), 'taken'));
  expect([code, printed]).toEqual([1, expect.stringContaining('a file stands where a folder')]);
});

test.each([
  [`https://example.com/ruleloom/-/ruleloom-${manifest.version}.tgz`, `^${manifest.version}`],
  ['https://example.com/build.tgz', 'https://example.com/build.tgz'],
  ['git+ssh://git@example.com/a/b.git#123', 'git+ssh://git@example.com/a/b.git#123'],
  ['git+file:///clone#123', null],
  ['file:../ruleloom.tgz', null],
])('installed from %s, a project depends on %s', (resolved, source) => {
  const lock = JSON.stringify({ packages: { 'node_modules/ruleloom': { resolved } } });
  const folder = folderWith({ 'node_modules/.package-lock.json': lock });
  expect(publicSource(join(folder, 'node_modules/ruleloom'))).toBe(source);
});

test.each([
  ['My Café!', 'my-cafe'],
  ['図書館', 'library'],
  ['Ruleloom', 'ruleloom-project'],
])('the project in %s is named %s', (folder, name) => {
  expect(projectFor(folder, '1').name).toBe(name);
});
