import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../support/models.js';

const MAIN = [
  '--import=tsx',
  '--conditions=ruleloom-source',
  join(import.meta.dirname, '../../cli/main.ts'),
];

function ruleloom(cwd, ...args) {
  return spawnSync(process.execPath, [...MAIN, ...args], { cwd, encoding: 'utf8' });
}

test.each([[['--help']], [['generate', '--help']], [['check', '--help']]])(
  '%j prints the usage',
  (args) => {
    expect(ruleloom('.', ...args)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Usage: ruleloom'),
    });
  },
);

test.each([[[]], [['generat']], [['generate', '--nonsense']], [['generate', '--out']]])(
  '%j is wrong usage',
  (args) => {
    expect(ruleloom('.', ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/usage/i),
    });
  },
);

test('generate takes the folders in models/, and removes the output of one that has gone', () => {
  const folder = folderWith({
    'models/my shop/a.ump': 'use lib:named.ump; class Shop { isA Named; }',
    'models/my shop/parts/b.ump': 'class Shop { 1 -- * Item; } class Item {}',
    'models/zoo/zoo.ump': 'class Zoo {}',
    'models/lib/named.ump': 'class Named { name; }',
  });
  expect(ruleloom(folder, 'generate').status).toBe(0);
  expect(readdirSync(join(folder, 'generated'))).toEqual(['my shop', 'zoo']);
  expect(readdirSync(join(folder, 'generated/my shop/entities'))).toEqual([
    'Item.ts',
    'Named.ts',
    'Shop.ts',
  ]);
  rmSync(join(folder, 'models/zoo'), { recursive: true });
  expect(ruleloom(folder, 'generate').stdout).toMatch(
    /my shop: up to date\n.*zoo: removed 5 files/,
  );
  expect(readdirSync(join(folder, 'generated'))).toEqual(['my shop']);
});

test('a faulty model exits with 1, shows its faults, and does not hold up the others', () => {
  const folder = folderWith({ 'bad.ump': 'class A {\n  Strng name;\n}', 'good.ump': 'class B {}' });
  const { status, stderr } = ruleloom(
    folder,
    'generate',
    'bad.ump',
    'nowhere.ump',
    'good.ump',
    '--out',
    'out',
  );
  expect(status).toBe(1);
  expect(stderr).toContain(
    [
      'bad.ump:2:3: error [unknown-type] There is no class or type called `Strng`.',
      '  2 |   Strng name;',
      '    |   ^^^^^',
      '  Did you mean `String`?',
    ].join('\n'),
  );
  expect(stderr).toContain('nowhere.ump: error [missing-model]');
  expect(readdirSync(join(folder, 'out'))).toEqual(['good']);
});

test('with no model, generate says where to put one', () => {
  expect(ruleloom(folderWith(), 'generate')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('[no-models]'),
  });
});

test('check --json prints a line for each model, in order, and writes nothing', () => {
  const folder = folderWith({
    'z.ump': `use lib:base.ump;
      class Door { isA Base; Integer width; 1 -- 2..* Hinge; sm { Shut { open -> Open; } Open { Ajar {} } } }
      class Hinge {}`,
    'a.ump': 'class A {\n  name;\n  [name.size > 0]\n}',
    'shared/base.ump': 'class Base {}',
  });
  const { status, stdout } = ruleloom(
    folder,
    'check',
    'z.ump',
    'a.ump',
    '--json',
    '--lib',
    'shared',
  );
  const [z, a] = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, z.model, z.diagnostics, a.model]).toEqual([1, 'z.ump', [], 'a.ump']);
  expect(z.classes.Door).toEqual({
    parent: 'Base',
    attributes: ['width'],
    ends: [{ role: 'hinges', type: 'Hinge', min: 2, max: null }],
    states: ['Shut', 'Open', 'Ajar'],
    events: ['open'],
  });
  expect(a.diagnostics).toMatchObject([
    { severity: 'error', code: 'type-error', file: 'a.ump', line: 3, column: 9 },
  ]);
  expect(existsSync(join(folder, 'generated'))).toBe(false);
});

test('generate --watch follows edits, a broken model, and files that are added', async () => {
  const folder = folderWith({ 'shop.ump': 'class Shop {}' });
  const child = spawn(process.execPath, [...MAIN, 'generate', 'shop.ump', '--watch'], {
    cwd: folder,
  });
  onTestFinished(() => child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const until = (check) => vi.waitFor(check, { timeout: 45_000 });
  const shop = () => readFileSync(join(folder, 'generated/shop/entities/Shop.ts'), 'utf8');

  await until(() => expect(output).toContain('Watching'));
  writeFileSync(join(folder, 'shop.ump'), 'use extra.ump; class Shop { owner; }');
  await until(() => expect(output).toContain('[missing-file]'));
  expect(shop()).not.toContain('owner');
  writeFileSync(join(folder, 'extra.ump'), 'class Shop { street; }');
  await until(() => expect(shop()).toMatch(/street[^]*owner/));
});
