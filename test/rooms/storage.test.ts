// What is stored of a room: through restarts, failures, damage and changes of the model.

import Database from 'libsql';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRoomServer } from 'ruleloom/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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
      [garbled.code]: expect.stringMatching(
        /^It is damaged, and is left as it is. Entry 3 (?!.*secret)/,
      ),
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

  test('that can still be read leaves players their views, and the reasons of the rules', async () => {
    const host = await startHost(parlour);
    const ann = await host.raw({ code: await host.create(), name: 'Ann' });
    const send = (amount) =>
      ann.move({ entity: ann.idOf('Parlour'), event: 'add', args: { amount } });
    const append = vi.spyOn(host.store, 'append').mockRejectedValue(new Error('disk full'));
    await send(1);
    ann.socket.emit('sync');
    expect((await send(0)).refusal.message).toBe('Add something');
    expect(ann.received.map(([name]) => name)).toEqual(['welcome', 'view', 'view']);
    expect(append).toHaveBeenCalledOnce();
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

  test('does not refuse a move that it took before, when that is sent again', async () => {
    const host = await startHost(parlour);
    const ann = await host.raw({ code: await host.create(), name: 'Ann' });
    const move = { entity: ann.idOf('Parlour'), event: 'add', args: { amount: 1 } };
    const send = (number) => ann.move({ ...move, id: { series: 'abcdefgh', number } });
    await send(1);
    vi.spyOn(host.store, 'append').mockRejectedValue(new Error('disk gone'));
    vi.spyOn(host.store, 'load').mockRejectedValue(new Error('disk gone'));
    expect([(await send(2)).ok, (await send(3)).ok]).toEqual([false, false]);
    await expect(send(1)).rejects.toThrow('disconnected');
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

describe('a value that JSON cannot store', () => {
  const SPOIL = '{ note = { at: new Date(0) }; }';
  const SOURCE = `use lib:room.ump;
    class Desk {
      isA Room;
      lazy Object note;
      Integer knocks = 0;
      1 <@>- * Clerk clerks;
      door {
        Open {
          join(String name) / { $world.create(Clerk, { name, desk: this }); };
          presence(Clerk clerk, Boolean online) [!online] / ${SPOIL};
          knock by clerks / { knocks++; };
          move by clerks / ${SPOIL};
          timer by clerks -> Waiting;
          activity by clerks -> Working;
        }
        Waiting { after(1) / ${SPOIL} -> Open; knock by clerks / { knocks++; }; }
        Working { do { await null; note = [NaN]; } knock by clerks / { knocks++; }; }
      }
    }
    class Clerk { name; }`;
  let desk;

  test.each(['move', 'timer', 'activity', 'presence'])(
    'harms only the step of a %s',
    async (kind) => {
      const clock = new SimulatedClock();
      const host = await startHost((desk ??= await load(SOURCE)), { clock });
      const [ann, bob] = await host.seat(['Ann', 'Bob']);
      if (kind === 'presence') bob.close();
      else await ann.world.send(ann.root, kind);
      clock.increment(1000);
      await until(() => expect(host.troubles).not.toEqual([]));
      expect((await ann.world.send(ann.root, 'knock')).ok).toBe(true);
      expect((await valuesIn(host, ann.code))[0]).toMatchObject({ note: null, knocks: 1 });
      expect(host.troubles).toMatchObject([
        { event: 'model-failed', error: { message: expect.stringContaining('JSON cannot store') } },
      ]);
    },
  );
});

test('a player whose arrival ends the room is told so, and not let in', async () => {
  const ending = PARLOUR.replace('rig /', 'when(guests.length == 2) -> Final; rig /');
  const host = await startHost(await load(ending));
  const [ann] = await host.seat(['Ann']);
  await expect(host.join(ann.code, 'Bob')).rejects.toMatchObject({ code: 'room-not-found' });
});

describe('SQLite', () => {
  test('refuses a second server, until the first has gone', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const second = createRoomServer({ games: { game: parlour }, database: host.database });
    await expect(second.listen(0)).rejects.toMatchObject({
      name: 'DatabaseError',
      message: expect.stringContaining('another server is using it'),
    });
    await host.restart();
    expect((await add(ann, 1)).ok).toBe(true);
  });

  test('when it is full, refuses moves and rooms, and goes on once there is space', async () => {
    const exec = vi.spyOn(Database.prototype, 'exec');
    onTestFinished(() => exec.mockRestore());
    const host = await startHost(parlour);
    const [connection] = exec.mock.contexts;
    const [ann, bob] = await host.seat(['Ann', 'Bob']);
    // It cannot be set lower than the size that the file has.
    connection.exec('PRAGMA max_page_count = 1');
    let made = 0;
    while (made < 500 && (await add(ann, 1)).ok) made++;
    const text = 'x'.repeat(50_000);
    expect((await ann.world.send(ann.me, 'confide', { text })).refusal.message).toContain('store');
    const creations = await Promise.allSettled(Array.from({ length: 15 }, () => host.create()));
    expect(creations.findLast(({ reason }) => reason).reason.code).toBe('unavailable');
    expect(host.troubles[0].error.code).toBe('SQLITE_FULL');
    expect([ann.root.pot, (await valuesIn(host, ann.code))[0].pot]).toEqual([made, made]);
    connection.exec('PRAGMA max_page_count = 1000');
    await add(bob, 1000);
    expect([bob.root.pot, ann.me.secret]).toEqual([made + 1000, '']);
  });

  test('that is too full to fold in its log still closes, and loses nothing', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    await add(ann, 3);
    const exec = vi.spyOn(Database.prototype, 'exec').mockImplementationOnce(() => {
      throw new Error('database or disk is full');
    });
    onTestFinished(() => exec.mockRestore());
    await host.restart();
    expect(exec.mock.calls[0][0]).toContain('wal_checkpoint');
    expect((await valuesIn(host, ann.code))[0].pot).toBe(3);
  });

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
