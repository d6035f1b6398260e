import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/models.js';

const MAIN = join(import.meta.dirname, '../../cli/main.ts');

function verify(cwd, ...args) {
  const line = ['--import=tsx', '--conditions=ruleloom-source', MAIN, 'verify', ...args];
  return spawnSync(process.execPath, line, { cwd, encoding: 'utf8' });
}

const NIM = `class Game {
  Integer stones = 5;
  status {
    Playing {
      take(Integer count in [2, 3]) [count <= stones] / { stones -= count; };
      when(stones == 0) -> Over;
    }
    end Over {}
  }
}`;

test("prints a line for each of each model's scenarios, saves the runs, and exits with 1", () => {
  const folder = folderWith({
    'nim.ump': NIM,
    'set.ump': NIM,
    // Its generated code has never been written.
    'set.verify.ts': `import { Game } from './generated/set/index.js';
      export const three = { setUp: (world: any) => world.create(Game, { stones: 2 }) };
      export const slip = { allways: {} };`,
    'broken.ump': 'class A { Strng name; }',
  });
  const { status, stdout, stderr } = verify(folder, 'nim.ump', 'set.ump', 'broken.ump', '--json');
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const file = join('.ruleloom', 'runs', 'nim-1-dead-end.json');
  const run = { steps: ['Game#1: take(2)', 'Game#1: take(2)'], file };
  expect(lines).toMatchObject([
    {
      model: 'nim.ump',
      complete: true,
      positions: 5,
      faults: [{ kind: 'dead-end', source: 'nim.ump:4', run }],
    },
    { model: 'set.ump', scenario: 'slip', error: expect.stringContaining('no field "allways"') },
    { model: 'set.ump', scenario: 'three', complete: true, positions: 2, faults: [] },
    { model: 'broken.ump', error: expect.stringContaining('there are errors') },
  ]);
  expect(stderr).toContain('unknown-type');
  expect(status).toBe(1);
  expect(JSON.parse(readFileSync(join(folder, file), 'utf8')).moments).toHaveLength(2);
  expect(existsSync(join(folder, 'generated'))).toBe(false);
});

test('exits with 0 for a sound model, and with 2 for wrong usage', () => {
  const folder = folderWith({ 'nim.ump': NIM.replace('[2, 3]', '[1, 2]') });
  expect(verify(folder, 'nim.ump', '--root', 'Game')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/no faults\n {2}6 positions[^]*The search was complete\./),
  });
  expect(verify(folder, 'nim.ump', '--steps', 'many').status).toBe(2);
});
