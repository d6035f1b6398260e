// `ruleloom check --against`, as a user runs it.

import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createRoom, joinRoom } from 'ruleloom/client';
import { createRoomServer } from 'ruleloom/server';
import { expect, onTestFinished, test } from 'vitest';
import { compare } from '../../cli/check/compare.js';
import { FROM_SOURCE, ROOT } from '../dev/support.js';
import { build, folderWith } from '../support/models.js';
import { lacksPostgres, startPostgres } from '../support/postgres.js';
import { NIM, RENAMED, WITHOUT_MOTTO } from './nim.js';
import { firstShop, sources, version } from './shop.js';

const stored = JSON.stringify(firstShop(await version('first')).world.snapshot());
const cwd = folderWith({ ...sources.third, 'bare.ump': sources.bare, 'shop.json': stored });

function check(...args) {
  const command = [...FROM_SOURCE, join(ROOT, 'cli/main.ts'), 'check', ...args];
  return spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
}

test('it exits 0 for what opens, and writes nothing', () => {
  const before = readdirSync(cwd);
  const { status, stdout } = check('model.ump', '--against', 'shop.json');
  expect([status, stdout.split('\n', 2)]).toEqual([
    0,
    ['model.ump: no errors', 'shop.json: opens'],
  ]);
  expect(readdirSync(cwd)).toEqual(before);
});

test('it exits 1 for what would be refused, with one line of JSON', () => {
  const { status, stdout } = check('bare.ump', '--json', '--against', 'shop.json', 'none.json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).against).toMatchObject([
    { against: 'shop.json', kind: 'snapshot', opens: false },
    { against: 'none.json', kind: null, obstacles: [{ kind: 'unreadable' }] },
  ]);
});

test.skipIf(lacksPostgres)('rooms in PostgreSQL are compared too', async () => {
  const [nim, renamed, lossy] = await Promise.all(
    [NIM, RENAMED, WITHOUT_MOTTO].map((one) => build(one)),
  );
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  const database = await postgres.database();
  const server = createRoomServer({ games: { nim }, database });
  const url = await server.listen(0);
  const { code } = await createRoom({ url, game: 'nim' });
  (await joinRoom(nim.model, { url, code, name: 'Ann' })).close();
  await server.close();

  expect(await compare(renamed, database)).toMatchObject({ opens: true, rooms: { compared: 1 } });
  expect((await compare(lossy, database)).obstacles).toMatchObject([{ places: [`room ${code}`] }]);
});

test('it needs one model', () => {
  expect(check('--against', 'shop.json').status).toBe(2);
});
