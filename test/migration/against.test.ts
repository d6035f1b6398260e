// `ruleloom check --against`, without the command around it.

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { comparisonText } from '../../cli/check/against.js';
import { compare } from '../../cli/check/compare.js';
import { nameOf } from '../../cli/check/stored.js';
import * as checkers from '../../generated/checkers/index.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { build, folderWith } from '../support/models.js';
import { NIM, RENAMED, WITHOUT_MOTTO } from './nim.js';
import { firstShop, version } from './shop.js';
import { startHost } from '../rooms/hosting.js';

const [first, second, bare] = await Promise.all(['first', 'second', 'bare'].map(version));
let probe;
const snapshot = firstShop(first, (empty) => (probe = new WorldProbe(empty))).world.snapshot();
const text = JSON.stringify(snapshot, null, 1);
const run = await probe.exportRun();
const save = (changes) => JSON.stringify({ format: 1, app: 'model', snapshot, ...changes });

function compared(model, content) {
  return compare(model, join(folderWith({ stored: content }), 'stored'));
}

test.each([
  ['snapshot', text],
  ['snapshot', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['save', save()],
  ['run', run],
])('a %s is told by its content, with what would run and be defaulted', async (kind, content) => {
  expect(await compared(second, content)).toMatchObject({
    kind,
    opens: true,
    migrations: ['names, addresses and cents'],
    defaulted: ['Order.postage'],
    obstacles: [],
    draft: null,
  });
});

test('what is renamed and in the way is listed, with a function to start from', async () => {
  const comparison = await compared(bare, text);
  expect(comparison.renamed).toEqual([
    { from: 'Client', to: 'Customer' },
    { from: 'Order.price', to: 'Order.cents' },
    { from: 'Order.status.Sent', to: 'Order.status.Shipped' },
  ]);
  expect(comparison).toMatchObject({ opens: false, defaulted: [] });
  const printed = comparisonText(comparison);
  for (const line of [
    'stored: would be refused',
    'in the way  The town of 2 objects such as Customer#2 cannot be kept',
    "for (const one of data.all('Customer')) {",
    "one.drop('town');",
    "if (one.isIn('status', 'Held')) one.moveTo('status', TODO);",
  ]) {
    expect(printed).toContain(line);
  }
  const { obstacles } = await compared(bare, run);
  expect(obstacles.find(({ kind }) => kind === 'state').places).toEqual(['moment 7', 'moment 8']);
});

test.each([
  ['it is empty', ''],
  ['it is cut short after line 2, column 9', text.slice(0, 11)],
  ['it is not JSON from line 2, column 12', text.replace('1', 'one')],
  ['it is no snapshot, browser save, run file or rooms database', '{"name":"x"}'],
  ['its format is 2, from a newer Ruleloom', text.replace('1', '2')],
  ['The save has the format 2. This version reads 1', save({ format: 2 })],
  ['in Order#5, ', text.replace('"price": 2', '"price": "x"')],
  ['in moment 5, ', run.replace('"price":2', '"price":"x"')],
])('a bad file says: %s', async (message, content) => {
  expect(await compared(first, content)).toMatchObject({
    opens: false,
    obstacles: [{ kind: 'unreadable', message: expect.stringContaining(message) }],
  });
});

test('the rooms of a running server are compared, and named where they do not fit', async () => {
  const [nim, renamed, lossy] = await Promise.all(
    [NIM, RENAMED, WITHOUT_MOTTO].map((source) => build(source, { typeCheck: false })),
  );
  const host = await startHost(nim);
  const [{ code }] = await host.seat(['Ann', 'Bob']);
  await host.create();
  expect(await compare(renamed, host.database)).toMatchObject({
    kind: 'rooms',
    opens: true,
    rooms: { compared: 2, others: 0 },
    renamed: expect.arrayContaining([{ from: 'Player', to: 'Rival' }]),
  });
  expect(await compare(lossy, host.database)).toMatchObject({
    opens: false,
    obstacles: [{ kind: 'member', places: [`room ${code}`] }],
  });
});

test('a database of an earlier release is not upgraded, and other games are passed over', async () => {
  const fixture = join(import.meta.dirname, '../rooms/fixtures/lobbies-1.db');
  const copy = join(folderWith(), 'rooms.db');
  copyFileSync(fixture, copy);
  expect(await compare(checkers, copy)).toMatchObject({
    opens: true,
    rooms: { compared: 3, others: 3 },
  });
  expect(readFileSync(copy).equals(readFileSync(fixture))).toBe(true);
});

test("an address's password is never printed", () => {
  expect(nameOf('postgres://ann:p@ss@db.example/rooms?password=x')).toBe(
    'postgres://db.example/rooms',
  );
  for (const odd of [
    'postgres://ann:p/ss@db',
    ' "postgres://a:b@db"',
    'postgres://db?password=a@b',
  ]) {
    expect(nameOf(odd)).toBe('PostgreSQL');
  }
});
