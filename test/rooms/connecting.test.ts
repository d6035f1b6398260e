// How a plain Socket.IO client gets a seat, or is turned away.

import { describeRoom } from 'ruleloom/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SocketGuest } from '../../rooms/server/socket-guest.js';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';
import { PARLOUR, PORCH, VAULT } from './models.js';

const parlour = await build(PARLOUR);
const porch = await build(PORCH);
const vault = await build(VAULT);

describe('connecting', () => {
  test('welcomes a newcomer with a secret, whatever the case of the code', async () => {
    const host = await startHost(parlour);
    const code = await host.create();
    const ann = await host.raw({ code: ` ${code.toLowerCase()} `, name: ' Ann \t Lee ' });
    expect(ann.welcome).toEqual({ playerId: expect.stringMatching(/^[\w-]{43}$/) });
    const me = ann.view.entities.find(({ id }) => id === ann.view.viewer);
    expect(me.values).toMatchObject({ name: 'Ann Lee', online: true });
  });

  test('room-not-found comes before all else', async () => {
    const host = await startHost(parlour);
    for (const auth of [{ code: 'AAAAAA', name: '' }, { code: 7, name: 'Ann' }, {}, undefined]) {
      expect((await host.raw(auth)).error.data.code).toBe('room-not-found');
    }
  });

  test("join-closed carries the model's reason, and a known player still comes back", async () => {
    const host = await startHost(parlour);
    const code = await host.create({ seats: 1 });
    const ann = await host.raw({ code, name: 'Ann' });
    const full = await host.raw({ code, name: 'Bob' });
    expect(full.error).toMatchObject({
      message: 'All 1 seats are taken',
      data: { code: 'join-closed' },
    });
    await ann.move({ entity: ann.idOf('Parlour'), event: 'start' });
    const { error } = await host.raw({ code, name: 'Bob', playerId: 'made-up' });
    expect(error).toMatchObject({ message: 'The game has begun', data: { code: 'join-closed' } });
    ann.socket.disconnect();
    expect((await host.raw({ code, name: 'Other', ...ann.welcome })).welcome).toEqual(ann.welcome);
  });

  test('join-closed does not name a state that the model gave no reason for', async () => {
    const host = await startHost(porch);
    const [ann] = await host.seat(['Ann']);
    await ann.world.send(ann.root, 'shut');
    const { error } = await host.raw({ code: ann.code, name: 'Bob' });
    expect(error.message).toBe('This room is not taking new players');
  });

  test('the reasons of join and leave are given unless they read a secret', async () => {
    const host = await startHost(vault);
    const [ann, bob] = await host.seat(['Ann', 'Bob']);
    const reasonFor = async (name) => (await host.raw({ code: ann.code, name })).error.message;
    expect(await reasonFor('Ann')).toBe('Ann is one of the 2 here');
    expect(await reasonFor('Maximilian')).toBe('Maximilian is too long');
    expect(await reasonFor('Cy')).toBe('This room is not taking new players');
    expect((await describeRoom({ url: host.url, code: ann.code })).reason).not.toContain('4711');
    expect((await ann.leave()).reason).toBe('You know 4711');
    expect((await bob.leave()).reason).toBe('You cannot leave now');
  });

  test('of the objects that join creates, the player is the one with a name', async () => {
    const source = PORCH.replace('{ $world', '{ $world.create(Coat); $world') + 'class Coat {}';
    const host = await startHost(await build(source, { typeCheck: false }));
    const [{ me }] = await host.seat(['Ann']);
    expect(me.name).toBe('Ann');
  });

  test('a bad name, or a full room, seats nobody', async () => {
    const host = await startHost(porch, { limits: { playersPerRoom: 1 } });
    const code = await host.create();
    for (const name of [undefined, ' ', 7, {}, 'x'.repeat(65), 'a\0b', 'a\u202Eb']) {
      const { error } = await host.raw({ code, name });
      expect([error.data.code, error.message]).toEqual([
        'join-closed',
        expect.stringMatching(/name/),
      ]);
    }
    expect((await host.raw({ code, name: '🂡'.repeat(64) })).welcome).toBeDefined();
    expect((await host.raw({ code, name: 'Bob' })).error.message).toBe('This room is full');
  });

  test.each(['polling', 'websocket'])('a live client on %s keeps its seat', async (transport) => {
    const host = await startHost(parlour, { probeTimeout: 600_000 });
    const code = await host.create();
    const ann = await host.raw({ code, name: 'Ann' }, { transports: [transport] });
    await ann.move({ entity: ann.idOf('Parlour'), event: 'start' });
    const { error } = await host.raw({ code, name: 'Ann', ...ann.welcome });
    expect(error.data.code).toBe('player-online');
    expect(await ann.move({ entity: ann.idOf('Parlour'), event: 'pass' })).toMatchObject({
      ok: true,
    });
  });

  test('a connection that has fallen silent gives way, to only one of two claimants', async () => {
    const host = await startHost(parlour, { probeTimeout: 1000 });
    const code = await host.create();
    const ann = await host.raw({ code, name: 'Ann' }, { transports: ['websocket'] });
    host.wire.silence();
    const claim = () => host.raw({ code, ...ann.welcome }, { transports: ['websocket'] });
    const claims = await Promise.all([claim(), claim()]);
    expect(claims.map(({ error }) => error?.data.code).sort()).toEqual([
      'player-online',
      undefined,
    ]);
    expect((await host.stored(code)).seats).toMatchObject([{ isOnline: true }]);
  });

  test('a claimant is not locked out by their own earlier try, which has died too', async () => {
    const host = await startHost(parlour, { probeTimeout: 1000 });
    const code = await host.create();
    const options = { transports: ['websocket'] };
    const ann = await host.raw({ code, name: 'Ann' }, options);
    host.wire.silence();
    const probe = vi.spyOn(SocketGuest.prototype, 'probe');
    onTestFinished(() => probe.mockRestore());
    void host.raw({ code, ...ann.welcome }, options);
    await until(() => expect(probe).toHaveBeenCalled());
    host.wire.silence();
    expect((await host.raw({ code, ...ann.welcome }, options)).welcome).toEqual(ann.welcome);
  });

  test('a newcomer who is gone before any welcome leaves no seat behind', async () => {
    const host = await startHost(parlour);
    const [ann] = await host.seat(['Ann']);
    const append = host.store.append.bind(host.store);
    vi.spyOn(host.store, 'append').mockImplementationOnce(async (...entry) => {
      host.wire.cut();
      await until(() => expect(ann.connection).toBe('reconnecting'));
      // One round trip, so that the server has seen the cut too.
      await fetch(`${host.url}/healthz`).catch(() => fetch(`${host.url}/healthz`));
      return append(...entry);
    });
    void host.raw({ code: ann.code, name: 'Ghost' }, { transports: ['websocket'] });
    await until(async () => {
      const { world, seats } = await host.stored(ann.code);
      expect([world.next.id, world.entities.length, seats.length]).toEqual([4, 2, 1]);
    });
  });
});
