import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runDiagram } from '../../cli/diagram.js';
import { sheetsOf } from '../../ui/diagram/sheets.js';
import { folderWith } from '../support/models.js';
import { described } from './described.js';
import { AWKWARD, PLAYER, SCHOOL } from './models.js';

const ROOT = join(import.meta.dirname, '../..');
const LAMP = 'class Lamp { light { Off { flip -> On; } On { flip -> Off; } } } class Shade {}';

afterEach(() => vi.restoreAllMocks());

async function diagram(files, flags = {}, models = ['shop.ump']) {
  const folder = folderWith(files);
  const said = [];
  for (const stream of ['log', 'error'])
    vi.spyOn(console, stream).mockImplementation((line) => said.push(line));
  const status = await runDiagram(
    models.map((model) => join(folder, model)),
    { out: join(folder, 'out'), ...flags },
  );
  const out = join(folder, 'out/shop');
  const names = existsSync(out) ? readdirSync(out).sort() : [];
  return {
    status,
    said: said.join('\n'),
    names,
    read: (name) => readFileSync(join(out, name), 'utf8'),
  };
}

test('the command draws the folders in models/ into diagrams/', () => {
  const cwd = folderWith({ 'models/shop/a.ump': 'use lib:lamp.ump;', 'more/lamp.ump': LAMP });
  const main = [
    '--import=tsx',
    '--conditions=ruleloom-source',
    join(ROOT, 'cli/main.ts'),
    'diagram',
  ];
  const run = (...args) =>
    spawnSync(process.execPath, [...main, ...args], { cwd, encoding: 'utf8' });
  expect(run('--lib', 'more')).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(cwd, 'diagrams/shop')).sort()).toEqual([
    'Lamp.light.mmd',
    'Lamp.light.svg',
    'classes.mmd',
    'classes.svg',
  ]);
  expect(run('--format', 'png')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('svg, mermaid'),
  });
});

test('--format, --kind and --class narrow what is drawn', async () => {
  const files = { 'shop.ump': LAMP };
  expect((await diagram(files, { format: 'svg', kind: 'states' })).names).toEqual([
    'Lamp.light.svg',
  ]);
  const { names, read } = await diagram(files, { format: 'mermaid', class: ['Shade'] });
  expect(names).toEqual(['classes.mmd']);
  expect(read('classes.mmd')).not.toContain('Lamp');
});

test.each([
  ['a missing model', {}, {}, 'missing-model'],
  ['a broken model', { 'shop.ump': 'class Lamp { 1 -- ; }' }, {}, 'shop.ump:1:'],
  ['a misspelt class', { 'shop.ump': LAMP }, { class: ['Lamb'] }, 'Did you mean Lamp?'],
  ['a file in the place of the folder', { 'shop.ump': LAMP, out: '' }, {}, 'cannot be written'],
])('%s is a fault, and nothing is written', async (_, files, flags, message) => {
  expect(await diagram(files, flags)).toMatchObject({
    status: 1,
    names: [],
    said: expect.stringContaining(message),
  });
});

test("two models of one name do not overwrite each other's diagrams", async () => {
  const files = { 'a/shop.ump': LAMP, 'b/shop.ump': 'class Other {}' };
  const { status, said, read } = await diagram(files, { format: 'mermaid' }, Object.keys(files));
  expect([status, said]).toEqual([1, expect.stringContaining('same-model-name')]);
  expect(read('classes.mmd')).toContain('Lamp');
});

test("it replaces its own files, and never someone else's", async () => {
  const [, old] = sheetsOf(described(LAMP.replaceAll('flip', 'old')));
  const files = {
    'shop.ump': LAMP,
    'out/shop/classes.mmd': 'mine',
    'out/shop/Lamp.light.mmd': old.mermaid(),
  };
  const { status, said, read } = await diagram(files, { format: 'mermaid' });
  expect([status, said]).toEqual([1, expect.stringContaining('did not write the file')]);
  expect(read('classes.mmd')).toBe('mine');
  expect(read('Lamp.light.mmd')).toContain('flip');
});

test.each([
  ['player', PLAYER],
  ['school', SCHOOL],
  ['awkward', AWKWARD],
])('the Mermaid of the %s model', async (name, text) => {
  const all = sheetsOf(described(text)).map((sheet) => sheet.mermaid());
  await expect(all.join('\n')).toMatchFileSnapshot(`__snapshots__/${name}.mmd`);
});

test("the manual's pictures are those of its model", async () => {
  const page = readFileSync(join(ROOT, 'docs/diagrams.md'), 'utf8');
  const model = { ...described(/```umple\n([^]*?)```/.exec(page)[1]), name: 'shop' };
  for (const sheet of sheetsOf(model)) {
    await expect(await sheet.svg()).toMatchFileSnapshot(
      join(ROOT, `docs/diagrams/${sheet.name}.svg`),
    );
  }
});
