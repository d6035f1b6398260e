// What is stored of a room: through restarts, failures, damage and changes of the model.

import Database from 'libsql';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { SqliteStore } from '../../rooms/server/store/sqlite.js';
import { build } from '../support/models.js';
import { startHost, temporaryFolder, until } from './hosting.js';
import { PARLOUR } from './models.js';

const load = (source) => build(source, { typeCheck: false });
const parlour = await load(PARLOUR);

const add = ({ world, root }, amount) => world.send(root, 'add', { amount });
const valuesIn = async (host, code) =>
  (await host.stored(code)).world.entities.map(({ values }) => values);

function inDatabase(file, work) {
  const database = new Database(file);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

describe('a restart', () => {
  test('fires overdue timers in order and marks everyone offline, with no visitor', async () => {
    const clock = new SimulatedClock();
    const host = await startHost(parlour, { clock });
    const [ann] = await host.seat(['Ann']);
    const [bob] = await host.seat(['Bob'], { roundSeconds: 500 });
    for (const { world, root } of [ann, bob]) await world.send(root, 'start');
    await host.stop();
    for (const room of [ann, bob]) room.close();
    clock.increment(100_000);
    await host.start();
    expect(await valuesIn(host, ann.code)).toMatchObject([
      { history: 'late over ' },
      { online: false },
    ]);
    expect(await valuesIn(host, bob.code)).toMatchObject([{ phase: 'Playing' }, { online: false }]);
    clock.increment(400_000);
    await until(async () => expect((await valuesIn(host, bob.code))[0].phase).toBe('Cooling'));
  });

  test('keeps a long room in few entries, and its chance goes on', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    await ann.world.send(ann.me, 'draw');
    for (let move = 0; move < 120; move++) await add(ann, 1);
    const { sequence, entries } = await host.store.load(ann.code);
    expect([sequence, entries.length]).toEqual([122, 22]);
    const [card] = ann.me.cards;
    await host.restart();
    await ann.world.send(ann.me, 'draw');
    expect([ann.root.pot, ann.me.cards[0]]).toEqual([120, card]);
    const { chance } = (await host.stored(ann.code)).world;
    const other = (await host.stored(await host.create())).world.chance;
    expect(chance).toEqual({ seed: expect.stringMatching(/^[\da-f]{32}$/), draws: 2 });
    expect(other.seed).not.toBe(chance.seed);
  });

  test('reports each damaged room, leaves it as it is, and opens the others', async () => {
    const host = await startHost(parlour);
    const rooms = [];
    for (let count = 0; count < 4; count++) rooms.push(...(await host.seat(['Ann'])));
    for (const room of rooms) await Promise.all([add(room, 1), add(room, 1)]);
    const [garbled, gapped, newer, sound] = rooms;
    await host.stop();
    inDatabase(host.database, (database) =>
      database.exec(`
        UPDATE entries SET text = '{"secret' WHERE room = '${garbled.code}' AND sequence = 3;
        DELETE FROM entries WHERE room = '${gapped.code}' AND sequence = 2;
        UPDATE entries SET text = '{"format":2}' WHERE room = '${newer.code}' AND sequence = 3`),
    );
    await host.start();
    expect(Object.fromEntries(host.troubles.map(({ room, message }) => [room, message]))).toEqual({
      [garbled.code]: 'It is damaged, and is left as it is. Entry 3 is not JSON',
      [gapped.code]: expect.stringContaining('Entry 2 is missing'),
      [newer.code]: expect.stringContaining('from a newer Ruleloom'),
    });
    const { error } = await host.raw({ code: garbled.code, name: 'Bob' });
    expect([error.data.code, error.message]).toEqual(['unavailable', 'This room is damaged']);
    expect((await host.store.load(garbled.code)).sequence).toBe(3);
    expect((await add(sound, 1)).ok).toBe(true);
  });

  test('under a model that drops something, says so and keeps the original aside', async () => {
    const host = await startHost(parlour, { acceptLosses: true });
    const [ann] = await host.seat(['Ann'], { isPublic: true });
    const later = await load(PARLOUR.replace('Boolean isPublic = false;', ''));
    await host.restart(later);
    expect(host.troubles).toMatchObject([{ message: expect.stringContaining('isPublic') }]);
    const again = await host.join(ann.code, undefined, { model: later, playerId: ann.playerId });
    await add(again, 2);
    await host.restart(later);
    expect([(await valuesIn(host, ann.code))[0].pot, host.troubles.length]).toEqual([2, 1]);
    const kept = inDatabase(host.database, (one) =>
      one.prepare('SELECT text FROM originals').all(),
    );
    expect(kept).toMatchObject([{ text: expect.stringContaining('"isPublic":true') }]);
  });

  test('opens a database that the first release wrote', async () => {
    const database = join(temporaryFolder(), 'rooms.db');
    const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
    copyFileSync(fixture('format-1.db'), database);
    const { code, playerId, now, cards } = JSON.parse(
      readFileSync(fixture('format-1.json'), 'utf8'),
    );
    const clock = new SimulatedClock();
    clock.set(now + 65_000);
    const host = await startHost(parlour, { database, clock });
    const { root, me } = await host.join(code, undefined, { playerId });
    expect([root.pot, root.seats, root.phase, root.toMove.name]).toEqual([7, 3, 'Cooling', 'Bob']);
    expect(root.guests.map(({ name, secret, online }) => [name, secret, online])).toEqual([
      ['Ann', 'swordfish', true],
      ['Bob', undefined, false],
    ]);
    expect(me.cards.map(({ $id, value }) => [$id, value])).toEqual(cards);
    expect(host.troubles).toEqual([]);
  });
});

describe('a failing store', () => {
  test('refuses the move, nobody hears of it, and play goes on', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const bob = await host.raw({ code: ann.code, name: 'Bob' });
    const append = vi.spyOn(host.store, 'append').mockRejectedValue(new Error('disk full'));
    const read = vi.spyOn(host.store, 'load');
    expect((await add(ann, 5)).refusal.message).toContain('could not store');
    expect((await host.raw({ code: ann.code, name: 'Cy' })).error.data.code).toBe('unavailable');
    read.mockRejectedValue(new Error('disk gone'));
    expect((await add(ann, 5)).ok).toBe(false);
    append.mockRestore();
    read.mockRestore();
    expect((await add(ann, 1)).ok).toBe(true);
    await bob.socket.emitWithAck('time');
    expect([ann.root.pot, ann.root.guests.length, (await valuesIn(host, ann.code))[0].pot]).toEqual(
      [1, 2, 1],
    );
    expect(bob.received.map(([name]) => name)).toEqual(['welcome', 'view', 'update']);
    expect(host.troubles[0]).toMatchObject({ room: ann.code, error: { message: 'disk full' } });
  });

  test('that kept the move after all has the last word', async () => {
    const host = await startHost(parlour);
    const [ann, bob] = await host.seat(['Ann', 'Bob']);
    const append = host.store.append.bind(host.store);
    vi.spyOn(host.store, 'append').mockImplementationOnce(async (...entry) => {
      await append(...entry);
      throw new Error('timed out');
    });
    expect([(await add(ann, 5)).ok, ann.root.pot]).toEqual([true, 5]);
    await until(() => expect(bob.root.pot).toBe(5));
  });

  test('delays a timer, which then fires once', async () => {
    const clock = new SimulatedClock();
    const host = await startHost(parlour, { clock });
    const [ann] = await host.seat(['Ann']);
    await ann.world.send(ann.root, 'start');
    vi.spyOn(host.store, 'append').mockRejectedValueOnce(new Error('disk full'));
    clock.increment(60_000);
    await until(() => expect(host.troubles).toHaveLength(1));
    expect(ann.root.phase).toBe('Playing');
    clock.increment(1000);
    await until(() => expect([ann.root.phase, ann.root.history]).toEqual(['Cooling', 'late ']));
  });

  test('is waited for: nothing is sent before the step is stored', async () => {
    const host = await startHost(parlour);
    const code = await host.create();
    const ann = await host.raw({ code, name: 'Ann' });
    const append = host.store.append.bind(host.store);
    let heardEarly;
    vi.spyOn(host.store, 'append').mockImplementationOnce(async (...entry) => {
      await ann.socket.emitWithAck('time');
      heardEarly = ann.received.slice(2);
      return append(...entry);
    });
    await ann.move({ entity: ann.idOf('Parlour'), event: 'start' });
    expect([heardEarly, ann.received.length]).toEqual([[], 3]);
  });
});

describe('SQLite', () => {
  test('refuses a file that it cannot read, and leaves it alone', async () => {
    const [text, foreign, newer] = ['text', 'foreign', 'newer'].map((name) =>
      join(temporaryFolder(), name),
    );
    writeFileSync(text, 'Dear diary. '.repeat(100));
    inDatabase(foreign, (database) => database.exec('CREATE TABLE accounts (id)'));
    await new SqliteStore(newer).close();
    inDatabase(newer, (database) => database.exec('PRAGMA user_version = 99'));
    for (const [file, reason] of [
      [text, 'not a database'],
      [foreign, "another program's database"],
      [newer, 'its format is 99'],
    ]) {
      const before = readFileSync(file);
      expect(() => new SqliteStore(file)).toThrow(new RegExp(`${file}: .*${reason}`));
      expect(readFileSync(file).equals(before)).toBe(true);
    }
    expect(() => new SqliteStore('mysql://ann:hunter2@db/rooms')).toThrow(
      /^Rooms cannot be kept at a mysql:\/\/ address. Give a file's path, or a postgres:\/\/ address.$/,
    );
  });
});
