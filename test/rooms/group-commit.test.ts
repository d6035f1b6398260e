// SQLite's writes share transactions, and wait for a locked file.

import Database from 'libsql';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SqliteStore } from '../../rooms/server/store/sqlite.js';
import { temporaryFolder } from './hosting.js';

const CODES = ['A', 'B', 'C'];

function entry(sequence) {
  return { sequence, text: '{}', isSnapshot: false, time: 0, wakeAt: null, listedPlayers: null };
}

/** `other` is another program's connection, which sees only what is committed. */
async function openStore() {
  const path = join(temporaryFolder(), 'rooms.db');
  const store = new SqliteStore(path);
  const other = new Database(path);
  onTestFinished(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    other.close();
    return store.close();
  });
  await store.open(['game']);
  await Promise.all(CODES.map((code) => store.create(code, 'game', entry(0), 10)));
  const select = other.prepare('SELECT sequence FROM rooms ORDER BY code');
  return { store, other, stored: () => select.all().map(({ sequence }) => sequence) };
}

const outcomesOf = async (writes) => (await Promise.allSettled(writes)).map(({ status }) => status);

test('writes of one turn share a commit, and none resolves before it', async () => {
  const { store, stored } = await openStore();
  const exec = vi.spyOn(Database.prototype, 'exec');
  const seen = await Promise.all(CODES.map((code) => store.append(code, entry(1)).then(stored)));
  expect(seen).toEqual(CODES.map(() => [1, 1, 1]));
  expect(exec.mock.calls.flat()).toEqual(['BEGIN IMMEDIATE', 'COMMIT']);
});

test('reading and closing come after the writes that are waiting', async () => {
  const { store, stored } = await openStore();
  const [, log] = await Promise.all([store.append('A', entry(1)), store.load('A')]);
  expect(log.sequence).toBe(1);
  await Promise.all([store.append('B', entry(1)), store.close()]);
  expect(stored()).toEqual([1, 1, 0]);
});

test('a locked file is waited for, for two seconds, while the server goes on', async () => {
  const { store, other, stored } = await openStore();
  vi.useFakeTimers();
  other.exec('BEGIN IMMEDIATE');
  const patient = store.append('A', entry(1));
  await vi.advanceTimersByTimeAsync(1000);
  other.exec('COMMIT');
  await vi.advanceTimersByTimeAsync(100);
  await patient;

  other.exec('BEGIN IMMEDIATE');
  const outcomes = outcomesOf([store.append('B', entry(1)), store.append('C', entry(1))]);
  await vi.advanceTimersByTimeAsync(2100);
  other.exec('COMMIT');
  expect(await outcomes).toEqual(['rejected', 'rejected']);
  expect(stored()).toEqual([1, 0, 0]);
});
