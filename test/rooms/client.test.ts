// `joinRoom` against a real server, through lost messages, cut lines and restarts.

import { build as bundle } from 'esbuild';
import { hasSeat, joinRoom } from 'ruleloom/client';
import { observe } from 'ruleloom/runtime';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { build } from '../support/models.js';
import { memoryStorage, startHost, until } from './hosting.js';
import { PARLOUR, PORCH } from './models.js';

const load = (source) => build(source, { typeCheck: false });
const parlour = await load(PARLOUR);

const add = ({ world, root }, amount) => world.send(root, 'add', { amount });
const namesIn = ({ root }) => root.guests.map(({ name }) => name);

/** Loses the next chunk from the server that matches. */
function loseNext(wire, pattern, then = () => {}) {
  const lost = vi.fn(then);
  wire.swallow = (chunk) => lost.mock.calls.length === 0 && pattern.test(chunk) && (lost(), true);
  return lost;
}

describe('a replica', () => {
  test('has the step by the time send resolves, and a refusal with its reason', async () => {
    const [ann, bob] = await (await startHost(parlour)).seat(['Ann', 'Bob']);
    expect([bob.me.name, namesIn(bob), bob.connection]).toEqual(['Bob', ['Ann', 'Bob'], 'online']);
    expect(await bob.world.ask(bob.root, 'start')).toMatchObject({ ok: true });
    expect(bob.root.phase).toBe('Gathering');
    expect(await bob.world.send(bob.root, 'start')).toEqual({ ok: true, value: true });
    expect(bob.root.phase).toBe('Playing');
    const { refusal } = await bob.world.send(bob.root, 'pass');
    expect(refusal).toMatchObject({ message: 'It is not your turn', entity: bob.root });
    await until(() => expect(ann.root.toMove).toBe(ann.me));
  });

  test('refuses a move that is too large for the server, and stays online', async () => {
    const [{ world, me }] = await (await startHost(parlour)).seat(['Ann']);
    const confide = (length) => world.send(me, 'confide', { text: 'é'.repeat(length) });
    expect((await confide(140_000)).refusal.message).toContain('too long to send');
    expect([(await confide(130_000)).ok, me.secret.length]).toEqual([true, 130_000]);
  });

  test("has the server's time", async () => {
    const clock = new SimulatedClock();
    clock.set(5e12);
    const [ann] = await (await startHost(parlour, { clock })).seat(['Ann']);
    expect(Math.round(ann.world.now / 1e6)).toBe(5e6);
  });

  test('repairs a gap between updates', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const bob = await host.join(ann.code, 'Bob', { url: host.directUrl });
    await until(() => expect(namesIn(ann)).toHaveLength(2));
    const lost = loseNext(host.wire, /"pot":1\b/);
    await add(bob, 1);
    await until(() => expect(lost).toHaveBeenCalled());
    await bob.world.send(bob.root, 'start');
    await until(() => expect(ann.root.phase).toBe('Playing'));
    expect([ann.root.pot, ann.connection]).toEqual([1, 'online']);
  });

  test('keeps sending moves in order while offline, and is told of its connection', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const told = [];
    const observed = [];
    ann.onConnection((connection) => told.push(connection));
    observe(() => observed.push(ann.connection)).track(() => ann.connection);
    await host.stop();
    await until(() => expect(ann.connection).toBe('reconnecting'));
    const sent = ['start', 'pass', 'start'].map((event) => ann.world.send(ann.root, event));
    await host.start();
    expect((await Promise.all(sent)).map(({ ok }) => ok)).toEqual([true, true, false]);
    ann.close();
    expect(told).toEqual(['reconnecting', 'online', 'closed']);
    expect(observed).toEqual(told);
    expect((await add(ann, 1)).refusal.message).toBe('The connection to the room is closed');
  });

  test.each(['cut', 'restart'])('counts a move once when a %s loses its answer', async (fault) => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const lost = loseNext(host.wire, /"pot":5/, () => {
      host.wire.cut();
      return fault === 'restart' && host.restart();
    });
    expect((await add(ann, 5)).ok).toBe(true);
    expect([lost.mock.calls.length, ann.root.pot]).toEqual([1, 5]);
  });

  test('is outdated once the server has another model, but not for a comment', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    await host.restart(await load(`// Now with a comment.\n${PARLOUR}`));
    expect((await add(ann, 1)).ok).toBe(true);
    const later = await load(PARLOUR.replace('autounique number;', '$& Integer tips = 3;'));
    await host.restart(later);
    await until(() => expect(ann.connection).toBe('outdated'));
    await expect(host.join(ann.code, 'Bob')).rejects.toMatchObject({ code: 'outdated' });
    const reloaded = await host.join(ann.code, 'Ann', { model: later, playerId: ann.playerId });
    expect([reloaded.root.pot, reloaded.root.tips]).toEqual([1, 3]);
    const { error } = await host.raw({ code: ann.code, name: 'Cy', version: '0' });
    expect(error.data.code).toBe('outdated');
  });
});

describe('a seat', () => {
  test('is made once when the welcome is lost', async () => {
    const host = await startHost(parlour);
    const code = await host.create({ seats: 1 });
    const lost = loseNext(host.wire, /welcome/, host.wire.cut);
    const ann = await host.join(code, 'Ann');
    expect([lost.mock.calls.length, namesIn(ann)]).toEqual([1, ['Ann']]);
  });

  test('is offline after close, and comes back from storage without a name', async () => {
    const host = await startHost(parlour);
    const [bob] = await host.seat(['Bob']);
    const place = { url: host.url, code: bob.code, storage: memoryStorage() };
    expect(hasSeat(place)).toBe(false);
    const ann = await host.join(bob.code, 'Ann', place);
    await expect(host.join(bob.code, undefined, place)).rejects.toMatchObject({
      code: 'player-online',
    });
    ann.close();
    await until(() => expect(bob.root.guests.map(({ online }) => online)).toEqual([true, false]));
    expect(hasSeat(place)).toBe(true);
    const again = await host.join(bob.code, undefined, place);
    expect([again.playerId, again.me.online]).toEqual([ann.playerId, true]);
    expect(await again.leave()).toEqual({ ok: true, reason: null });
    expect([again.connection, again.ending, hasSeat(place)]).toEqual(['closed', 'left', false]);
    await until(() => expect(namesIn(bob)).toEqual(['Bob']));
  });

  test('is kept if the model refuses to let its player leave', async () => {
    const [ann] = await (await startHost(parlour)).seat(['Ann']);
    await ann.world.send(ann.root, 'start');
    expect(await ann.leave()).toEqual({ ok: false, reason: 'Stay until the end' });
    expect((await add(ann, 1)).ok).toBe(true);
  });

  test('can be given up in a model without leave', async () => {
    const host = await startHost(await load(PORCH));
    const [{ code, playerId, leave }] = await host.seat(['Ann']);
    expect((await leave()).ok).toBe(true);
    await expect(host.join(code, undefined, { playerId })).rejects.toMatchObject({
      code: 'join-closed',
    });
  });

  test('is lost when the model deletes its player, online or not', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const bob = await host.join(ann.code, 'Bob', { url: host.directUrl });
    const cy = await host.join(ann.code, 'Cy', { url: host.directUrl });
    const expel = (name) =>
      cy.world.send(cy.root, 'expel', { guest: cy.root.guests.find((one) => one.name === name) });
    const { target } = host.wire;
    host.wire.target = null;
    host.wire.cut();
    await expel('Ann');
    host.wire.target = target;
    await expel('Bob');
    expect((await expel('Cy')).ok).toBe(true);
    await until(() =>
      expect([ann, bob, cy].map(({ ending }) => ending)).toEqual(Array(3).fill('removed')),
    );
    expect((await host.stored(ann.code)).seats).toEqual([]);
  });

  test('ends with the room, when the model deletes the root', async () => {
    const host = await startHost(parlour);
    const [ann, bob] = await host.seat(['Ann', 'Bob']);
    expect((await ann.world.send(ann.root, 'demolish')).ok).toBe(true);
    await until(() => expect([ann.ending, bob.ending]).toEqual(['ended', 'ended']));
    expect(await host.store.list()).toEqual([]);
    await expect(host.join(ann.code, 'Cy')).rejects.toMatchObject({ code: 'room-not-found' });
  });

  test('cannot be had from a server that is not there', async () => {
    const host = await startHost(parlour);
    await host.stop();
    await expect(host.join('BCDFGH', 'Ann')).rejects.toMatchObject({ code: 'unreachable' });
    await expect(joinRoom(parlour.model, { code: 'BCDFGH' })).rejects.toThrow('url must be');
  });
});

describe('in a page', () => {
  function openBrowser() {
    const page = { document: new EventTarget(), window: new EventTarget() };
    onTestFinished(() => vi.unstubAllGlobals());
    for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
    vi.stubGlobal('localStorage', memoryStorage());
    const useTab = (storage = memoryStorage()) => (
      vi.stubGlobal('sessionStorage', storage),
      storage
    );
    return { ...page, useTab };
  }

  test('two tabs are two players, each through a reload, and after the tab is closed', async () => {
    const host = await startHost(parlour);
    const code = await host.create();
    const { useTab } = openBrowser();
    const annsTab = useTab();
    const ann = await host.join(code, 'Ann');
    useTab();
    const bob = await host.join(code, 'Bob');
    await bob.world.send(bob.root, 'start');
    for (const room of [ann, bob]) room.close();
    useTab(annsTab);
    expect((await host.join(code)).playerId).toBe(ann.playerId);
    useTab();
    await expect(host.join(code, 'Cy')).rejects.toMatchObject({ code: 'join-closed' });
    await expect(host.join(code, 'Ann')).rejects.toMatchObject({ code: 'player-online' });
    expect((await host.join(code)).playerId).toBe(bob.playerId);
  });

  test('waking finds out that the line is dead, and dials again', async () => {
    const host = await startHost(parlour, { probeTimeout: 10 });
    const { document, window, useTab } = openBrowser();
    useTab();
    const [ann] = await host.seat(['Ann']);
    host.wire.silence();
    const sent = add(ann, 1);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    document.dispatchEvent(new Event('visibilitychange'));
    vi.advanceTimersByTime(3000);
    vi.useRealTimers();
    expect(ann.connection).toBe('reconnecting');
    window.dispatchEvent(new Event('online'));
    await sent;
    expect([ann.root.pot, ann.connection]).toEqual([1, 'online']);
  });

  test('the client pulls in nothing of the server', async () => {
    const { metafile } = await bundle({
      entryPoints: ['rooms/client/index.ts'],
      bundle: true,
      platform: 'browser',
      metafile: true,
      write: false,
    });
    const inputs = Object.keys(metafile.inputs);
    expect(inputs).toContain('rooms/client/session.ts');
    expect(
      inputs.filter((file) => /rooms\/server|libsql|\/(socket|engine)\.io\//.test(file)),
    ).toEqual([]);
  });
});

test('a request that is over a limit is unavailable, since it can be tried again later', async () => {
  const host = await startHost(parlour, { limits: { createsPerHour: 1 } });
  await host.create();
  await expect(host.create()).rejects.toMatchObject({ name: 'JoinError', code: 'unavailable' });
});
