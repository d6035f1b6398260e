// The one contract that both stores keep.

import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readRooms, storeAt } from '../../rooms/server/store/address.js';
import { lacksPostgres, startPostgres } from '../support/postgres.js';
import { temporaryFolder } from './hosting.js';

const entry = (sequence, more) => ({
  sequence,
  text: `#${sequence}`,
  isSnapshot: sequence === 0,
  time: 1_800_000_000_000 + sequence,
  wakeAt: null,
  listedPlayers: null,
  ...more,
});
const textsIn = async (store, code) => (await store.load(code)).entries.map(({ text }) => text);

async function open(address, games = ['go']) {
  const store = storeAt(address, () => {});
  onTestFinished(() => store.close());
  await store.open(games);
  return store;
}

async function withRooms(address, rooms) {
  const store = await open(address);
  for (const [code, { game = 'go', ...first }] of Object.entries(rooms)) {
    await store.create(code, game, entry(0, first), Infinity);
    await store.claim(code);
  }
  return store;
}

function keepsTheContract(newAddress) {
  test('gives back what it took, in order, after it is opened again', async () => {
    const address = await newAddress();
    const store = await withRooms(address, { A: {}, B: {} });
    const text = JSON.stringify(`'; DROP TABLE rooms; -- \0 \ud800 🂡 ${'é'.repeat(300_000)}`);
    await store.append('A', entry(1, { text, wakeAt: Number.MAX_SAFE_INTEGER, listedPlayers: 0 }));
    await store.close();
    const again = await open(address);
    expect([await textsIn(again, 'A'), await textsIn(again, 'B')]).toEqual([['#0', text], ['#0']]);
    expect(await again.claim('A')).toEqual({
      game: 'go',
      sequence: 1,
      changedAt: entry(1).time,
      keeper: null,
      wakeAt: Number.MAX_SAFE_INTEGER,
      listedPlayers: 0,
    });
    expect(await again.list()).toContainEqual({ code: 'A', game: 'go', changedAt: entry(1).time });
    expect([await again.load('C'), await again.claim('C')]).toEqual([null, null]);
  });

  test('takes each sequence once, even at the same moment or after a snapshot', async () => {
    const store = await withRooms(await newAddress(), { A: {} });
    const rivals = ['x', 'y', 'z'].map((text) => store.append('A', entry(1, { text })));
    const winners = (await Promise.allSettled(rivals)).map(({ status }) => status === 'fulfilled');
    expect(await textsIn(store, 'A')).toEqual(['#0', ...[...'xyz'].filter((_, at) => winners[at])]);
    expect(winners.filter(Boolean)).toHaveLength(1);
    await store.append('A', entry(2, { isSnapshot: true, original: 'as it was' }));
    for (const sequence of [1, 2, 4]) {
      const late = entry(sequence, { isSnapshot: true });
      await expect(store.append('A', late)).rejects.toThrow('does not follow');
    }
    expect(await store.load('A')).toEqual({ sequence: 2, entries: [{ sequence: 2, text: '#2' }] });
  });

  test('judges each of many writes at once by itself', async () => {
    const store = await withRooms(await newAddress(), { A: {}, B: {}, C: {}, D: {} });
    const outcomes = await Promise.allSettled([
      store.append('A', entry(1, { isSnapshot: true })),
      store.append('B', entry(2)),
      store.append('C', entry(1, { text: null })),
      store.append('D', entry(1)),
    ]);
    expect(outcomes.map(({ status }) => status === 'fulfilled')).toEqual([
      true,
      false,
      false,
      true,
    ]);
    await Promise.all([
      store.append('B', entry(1, { isSnapshot: true })),
      store.append('D', entry(2)),
    ]);
    const texts = await Promise.all([...'ABCD'].map((code) => textsIn(store, code)));
    expect(texts).toEqual([['#1'], ['#1'], ['#0'], ['#0', '#1', '#2']]);
  });

  test('makes no room twice, and none past the limit', async () => {
    const store = await withRooms(await newAddress(), { A: {}, X: { game: 'chess' } });
    expect(await store.create('A', 'go', entry(0, { text: 'other' }), 3)).toBe('taken');
    const made = await Promise.all(
      [...'BCDE'].map((code) => store.create(code, 'go', entry(0), 3)),
    );
    expect(made.sort()).toEqual(['created', 'created', 'full', 'full']);
    expect([await textsIn(store, 'A'), await store.count()]).toEqual([['#0'], 3]);
  });

  test('tells which hosted rooms are due, listed and still', async () => {
    const store = await withRooms(await newAddress(), {
      A: { time: 3, wakeAt: 20, listedPlayers: 1 },
      B: { time: 4, wakeAt: 10, listedPlayers: 0 },
      C: { time: 2 },
      X: { time: 1, wakeAt: 0, listedPlayers: 1, game: 'chess' },
    });
    expect([await store.due(19), await store.due(20)]).toEqual([['B'], ['B', 'A']]);
    expect(await store.still(4)).toEqual(['C', 'A']);
    expect(await store.listed(1)).toEqual([{ code: 'B', game: 'go', players: 0 }]);
    expect(await store.claim('X')).toBeNull();
    await store.note('A', 7, { wakeAt: null, listedPlayers: null });
    await store.note('B', 0, { wakeAt: null, listedPlayers: null });
    expect([await store.due(20), (await store.listed(9)).length]).toEqual([['A'], 1]);
  });

  test('removes a room whole, unless it has gone on', async () => {
    const store = await withRooms(await newAddress(), { A: {} });
    await store.append('A', entry(1, { original: 'as it was' }));
    await expect(store.remove('A', 0)).rejects.toThrow('is not the last');
    await store.remove('A', 1);
    await store.remove('A', 1);
    await expect(store.append('A', entry(2))).rejects.toThrow('does not follow');
    await store.create('A', 'go', entry(0), 1);
    await store.claim('A');
    await store.append('A', entry(1, { original: 'again' }));
    expect(await textsIn(store, 'A')).toEqual(['#0', '#1']);
  });

  test('can be read while it is in use, and refuses all once it is closed', async () => {
    const address = await newAddress();
    await expect(readRooms(address)).rejects.toMatchObject({ name: 'DatabaseError' });
    const store = await withRooms(address, { A: {} });
    const reader = await readRooms(address);
    expect([await reader.list(), await textsIn(reader, 'A')]).toEqual([await store.list(), ['#0']]);
    await reader.close();
    await store.close();
    await expect(store.append('A', entry(1))).rejects.toThrow('closed');
  });
}

describe('SQLite', () => keepsTheContract(() => join(temporaryFolder(), 'new/folder/rooms.db')));

describe.skipIf(lacksPostgres)('PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres?.close());
  keepsTheContract(() => postgres.database());

  test('gives a room to one living process, and takes nothing from any other', async () => {
    const address = await postgres.database();
    const stores = await Promise.all([open(address), open(address), open(address)]);
    await stores[0].create('A', 'go', entry(0, { wakeAt: 0 }), 1);
    const claims = await Promise.all(stores.map((store) => store.claim('A')));
    const [keeper, ...rivals] = stores.filter((_, at) => claims[at].keeper === null);
    const other = stores.find((store) => store !== keeper);
    expect([rivals, (await other.claim('A')).keeper]).toEqual([[], keeper.peers.self]);
    await expect(other.append('A', entry(1))).rejects.toThrow('another keeper');
    await expect(other.remove('A', 0)).rejects.toThrow('another keeper');
    await other.release('A');
    expect([await other.due(0), await keeper.peers.kept()]).toEqual([[], new Set('A')]);
    await keeper.close();
    await expect.poll(() => other.due(0), { timeout: 30_000 }).toEqual(['A']);
    expect((await other.claim('A')).keeper).toBeNull();
  });

  test('carries messages of every size around the limit of NOTIFY', async () => {
    const address = await postgres.database();
    const [one, other] = await Promise.all([open(address), open(address)]);
    const heard = [];
    other.peers.onMessage((from, text) => heard.push([from, text.length]));
    const sizes = [...Array.from({ length: 200 }, (_, at) => 7800 + at), 1_000_000];
    one.peers.send(other.peers.self + 1, 'for somebody else');
    for (const size of sizes) one.peers.send(other.peers.self, 'x'.repeat(size));
    await expect
      .poll(() => heard.toSorted((a, b) => a[1] - b[1]), { timeout: 30_000 })
      .toEqual(sizes.map((size) => [one.peers.self, size]));
  });
});
