// Two processes that serve the same rooms.

import pg from 'pg';
import { describeRoom, listRooms } from 'ruleloom/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SocketGuest } from '../../rooms/server/socket-guest.js';
import { build } from '../support/models.js';
import { lacksPostgres } from '../support/postgres.js';
import { until } from './hosting.js';
import { nim, PARLOUR } from './models.js';
import { startProcesses, usePostgres } from './processes.js';

const load = (source) => build(source, { typeCheck: false });
const parlour = await load(PARLOUR);

const add = ({ world, root }, amount) => world.send(root, 'add', { amount });
const presenceFor = ({ root }) => root.guests.map(({ online }) => online);
const valuesIn = async (host, code) =>
  (await host.stored(code)).world.entities.map(({ values }) => values);

function spyOn(object, name) {
  const spy = vi.spyOn(object, name);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe.skipIf(lacksPostgres)('two processes', () => {
  const postgres = usePostgres();
  const start = (options) => startProcesses(postgres, parlour, options);

  test("judge everyone's moves once, keep secrets, and pass on no playerId", async () => {
    const { one, other, seatBoth } = await start();
    const sent = spyOn(other.store.peers, 'send');
    const [ann, bob] = await seatBoth();
    const moves = Array.from({ length: 10 }, () => [add(ann, 1), add(bob, 100)]).flat();
    expect((await Promise.all(moves)).every(({ ok }) => ok)).toBe(true);
    expect((await add(bob, 0)).refusal.message).toBe('Add something');
    const text = 'ü'.repeat(50_000);
    await bob.world.send(bob.me, 'confide', { text });
    await add(ann, 1);
    await until(() => expect([ann.root.pot, bob.root.pot]).toEqual([1011, 1011]));
    expect([bob.me.secret, ann.root.guests[1].secret]).toEqual([text, undefined]);
    expect(sent.mock.calls.join()).toContain('Bob');
    expect(sent.mock.calls.join()).not.toContain(bob.playerId);
    bob.close();
    await until(() => expect(presenceFor(ann)).toEqual([true, false]));
    expect([...one.troubles, ...other.troubles]).toEqual([]);
  });

  test('give a seat to one connection, and know the moves that it made elsewhere', async () => {
    const { one, other, seatBoth } = await start();
    const [ann] = await seatBoth();
    const first = await other.raw({ code: ann.code, name: 'Cy' });
    const id = { series: 'abcdefgh', number: 1 };
    const move = { entity: first.idOf('Parlour'), event: 'add', args: { amount: 5 }, id };
    await first.move(move);
    const auth = { code: ann.code, ...first.welcome };
    expect((await one.raw(auth)).error.data.code).toBe('player-online');
    const asAnn = { code: ann.code, playerId: ann.playerId };
    expect((await other.raw(asAnn)).error.data.code).toBe('player-online');
    spyOn(SocketGuest.prototype, 'probe').mockResolvedValueOnce(false);
    expect(await (await one.raw(auth)).move(move)).toMatchObject({ ok: true });
    await until(() => expect(first.received.at(-1)).toEqual(['dismissed', { reason: 'replaced' }]));
    await add(ann, 1);
    expect([ann.root.pot, presenceFor(ann)]).toEqual([6, [true, true, true]]);
  });

  test('list, describe, count and end the same rooms', async () => {
    const { other, seatBoth } = await start({ limits: { rooms: 1 } });
    const [ann, bob] = await seatBoth({ isPublic: true });
    const { url } = other;
    const info = { code: ann.code, game: 'game', players: 2, isOpen: true, reason: null };
    expect([await listRooms({ url }), await describeRoom({ url, code: ann.code })]).toEqual([
      [info],
      info,
    ]);
    await expect(other.create()).rejects.toMatchObject({ code: 'unavailable' });
    expect((await bob.world.send(bob.root, 'demolish')).ok).toBe(true);
    await until(() => expect([ann.ending, bob.ending]).toEqual(['ended', 'ended']));
    expect([await listRooms({ url }), (await other.create()).length]).toEqual([[], 6]);
  });

  test('mark the guests of a dead process offline', async () => {
    const { other, clock, seatBoth, kill } = await start();
    const [ann] = await seatBoth();
    await kill(other);
    expect(presenceFor(ann)).toEqual([true, true]);
    clock.increment(1000);
    await until(() => expect(presenceFor(ann)).toEqual([true, false]));
  });

  test('carry on the rooms and timers of a dead keeper, visited or not', async () => {
    const { one, other, clock, seatBoth, kill, start: startAnother } = await start();
    await startAnother();
    const [ann, bob] = await seatBoth();
    const [cy] = await one.seat(['Cy']);
    for (const { world, root } of [ann, cy]) await world.send(root, 'start');
    await kill(one);
    const pending = add(bob, 3);
    clock.increment(1000);
    expect([(await pending).ok, bob.root.pot, presenceFor(bob)]).toEqual([true, 3, [false, true]]);
    await until(async () => expect((await valuesIn(other, cy.code))[1].online).toBe(false));
    clock.increment(59_000);
    await until(async () => expect((await valuesIn(other, cy.code))[0].history).toBe('late '));
    await until(() => expect([bob.root.history, bob.root.pot]).toEqual(['late ', 3]));
  });

  test("let a computer player move once, also after its keeper's death", async () => {
    const player = vi.fn(({ options }) => options.find(({ event }) => event === 'take') ?? null);
    const generated = await load(nim());
    const { one, other, clock, kill } = await startProcesses(postgres, generated, {
      computers: { game: player },
    });
    const code = await one.create();
    await describeRoom({ url: one.url, code });
    const ann = await other.join(code, 'Ann');
    await ann.world.send(ann.root, 'addComputer', { strength: 'Easy' });
    await ann.world.send(ann.root, 'ready');
    clock.increment(10_000);
    await until(() => expect(ann.root.phase).toBe('Playing'));
    await ann.world.send(ann.root, 'take', { count: 3 });
    await kill(one);
    await until(() => {
      clock.increment(100);
      expect(ann.root.turns).toBe(2);
    });
    const moves = player.mock.results.filter(({ value }) => value !== null);
    expect([ann.root.stones, moves.length]).toEqual([6, 1]);
  });

  test('only delay a move whose answer is lost between them', async () => {
    const { one, clock, seatBoth } = await start();
    const [ann, bob] = await seatBoth();
    const send = spyOn(one.store.peers, 'send').mockImplementationOnce(() => {});
    const pending = add(bob, 5);
    await until(() => expect(send).toHaveBeenCalled());
    await add(ann, 1);
    for (let beat = 0; beat < 6; beat++) clock.increment(1000);
    expect([(await pending).ok, bob.root.pot]).toEqual([true, 6]);
  });

  test('take nothing from a keeper that was thought dead, and send its guests on', async () => {
    const { one, other, sql } = await start();
    const [ann] = await one.seat(['Ann']);
    await sql('UPDATE ruleloom_rooms SET keeper = 0');
    const bob = await other.join(ann.code, 'Bob');
    await add(bob, 1);
    expect([(await add(ann, 10)).ok, ann.root.pot]).toEqual([true, 11]);
    await until(() => expect([bob.root.pot, presenceFor(bob)]).toEqual([11, [true, true]]));
  });

  test('never refuse a move whose commit was not confirmed, but find out', async () => {
    const { one, seatBoth } = await start();
    const [ann, bob] = await seatBoth();
    const append = one.store.append.bind(one.store);
    const { query } = pg.Client.prototype;
    spyOn(one.store, 'append').mockImplementationOnce((...entry) => {
      const spy = spyOn(pg.Client.prototype, 'query').mockImplementation(function (...args) {
        if (args[0] !== 'COMMIT') return query.apply(this, args);
        spy.mockRestore();
        // The database stays out of reach for a moment longer.
        spyOn(one.store, 'load').mockRejectedValueOnce(new Error('down'));
        return query.apply(this, args).then(() => Promise.reject(new Error('cut')));
      });
      return append(...entry);
    });
    expect([(await add(bob, 5)).ok, bob.root.pot]).toEqual([true, 5]);
    await until(() => expect(ann.root.pot).toBe(5));
    expect(one.troubles).toMatchObject([{ error: { message: 'A commit was not confirmed: cut' } }]);
  });

  test('of two versions share no room, and the newer gets it once the older has gone', async () => {
    const { one, kill, start: startAnother } = await start();
    const [ann] = await one.seat(['Ann']);
    const newer = await startAnother(
      await load(PARLOUR.replace('name;', 'name; Integer age = 0;')),
    );
    await expect(newer.join(ann.code, 'Bob')).rejects.toMatchObject({ code: 'unavailable' });
    await kill(one);
    expect((await newer.join(ann.code, 'Bob')).root.guests.map(({ age }) => age)).toEqual([0, 0]);
  });

  test('hand a room on when one of them shuts down, with the move that was under way', async () => {
    const { one, other, seatBoth } = await start();
    const [ann, bob] = await seatBoth();
    const append = one.store.append.bind(one.store);
    let stopped;
    spyOn(one.store, 'append').mockImplementationOnce((...entry) => {
      stopped = one.stop();
      return append(...entry);
    });
    expect((await add(ann, 5)).ok).toBe(true);
    await stopped;
    one.wire.target = other.wire.target;
    await until(() => expect([ann.connection, presenceFor(ann)]).toEqual(['online', [true, true]]));
    await add(ann, 1);
    await until(() => expect(bob.root.pot).toBe(6));
  });
});
