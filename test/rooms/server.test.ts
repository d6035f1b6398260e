// A server as plain HTTP and Socket.IO clients meet it.

import { readFileSync } from 'node:fs';
import { createRoom, describeRoom, listRooms } from 'ruleloom/client';
import { createRoomServer } from 'ruleloom/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { SocketGuest } from '../../rooms/server/socket-guest.js';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';
import { PARLOUR, PORCH, VAULT } from './models.js';

const parlour = await build(PARLOUR);
const porch = await build(PORCH);
const vault = await build(VAULT);

const post = (url, body, headers) =>
  fetch(`${url}/api/rooms`, {
    method: 'POST',
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

describe('HTTP', () => {
  test('makes a room, and has a page for it and a version', async () => {
    const { url } = await startHost(parlour);
    const response = await post(url, { game: 'game', settings: { seats: 2 } });
    const body = await response.json();
    expect([response.status, body]).toEqual([201, { code: expect.stringMatching(/^\w{6}$/) }]);
    const page = await fetch(`${url}/room/${body.code}`);
    expect([page.status, page.headers.get('content-type')]).toEqual([
      200,
      'text/html; charset=utf-8',
    ]);
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: 'ok', version });
    expect((await fetch(`${url}/healthz`, { method: 'DELETE' })).status).toBe(405);
    expect((await fetch(`${url}/elsewhere`)).status).toBe(404);
  });

  test('refuses a bad body or bad settings, names the cause, and stores nothing', async () => {
    const host = await startHost(parlour);
    const withSettings = (settings) => ({ game: 'game', settings });
    for (const [body, status, reason] of [
      ['{', 400, 'must be JSON'],
      ['null', 400, 'must be an object'],
      [{ game: 'constructor' }, 400, 'There is no game "constructor"'],
      [withSettings([]), 400, 'at settings'],
      [withSettings({ seats: 'two' }), 400, 'In the settings, at seats'],
      [withSettings({ seats: 0 }), 400, 'A parlour needs a seat'],
      [withSettings({ pot: 5 }), 400, 'no setting "pot"'],
      [withSettings({ number: 5 }), 400, 'no setting "number"'],
      [withSettings({ guests: [] }), 400, 'no setting "guests"'],
      ['{"game":"game","settings":{"__proto__":{}}}', 400, 'no setting "__proto__"'],
      [withSettings({ rake: 5 }), 400, 'The house sets the rake'],
      [withSettings({ seats: 'x'.repeat(300_000) }), 413, 'at most 262144 bytes'],
    ]) {
      const response = await post(host.url, body);
      expect([response.status, (await response.json()).error]).toEqual([
        status,
        expect.stringContaining(reason),
      ]);
    }
    expect(await host.store.list()).toEqual([]);
    expect(host.troubles).toEqual([]);
  });

  test('lists the public rooms that are open, and describes any by its code', async () => {
    const host = await startHost(parlour);
    const { url } = host;
    const [ann] = await host.seat(['Ann'], { isPublic: true });
    const hidden = await host.create();
    const open = { code: ann.code, game: 'game', players: 1, isOpen: true, reason: null };
    expect(await listRooms({ url })).toEqual([open]);
    expect(await describeRoom({ url, code: hidden.toLowerCase() })).toMatchObject({ isOpen: true });
    await ann.world.send(ann.root, 'start');
    expect(await listRooms({ url })).toEqual([]);
    expect(await describeRoom({ url, code: ann.code })).toEqual({
      ...open,
      isOpen: false,
      reason: 'The game has begun',
    });
    await expect(describeRoom({ url, code: 'AAAA' })).rejects.toMatchObject({
      code: 'room-not-found',
    });
    await expect(createRoom({ url, game: 'chess' })).rejects.toMatchObject({ code: 'bad-request' });
  });

  test('lets in the pages of its own origin and of the listed ones only', async () => {
    const host = await startHost(porch, { origins: ['https://friend.example/'] });
    const from = (origin) => post(host.url, { game: 'game' }, { origin });
    const friend = await from('https://friend.example');
    expect(friend.headers.get('access-control-allow-origin')).toBe('https://friend.example');
    expect((await from(host.url)).status).toBe(201);
    expect((await from('https://stranger.example')).status).toBe(403);
    const auth = { code: (await friend.json()).code, name: 'Ann' };
    const dial = (origin) =>
      host.raw(auth, { transports: ['websocket'], extraHeaders: { origin } });
    expect((await dial('https://stranger.example')).error).toBeDefined();
    expect((await dial('https://friend.example')).welcome).toBeDefined();
  });

  test('when full, takes a new room only in place of one that was abandoned', async () => {
    const clock = new SimulatedClock();
    const host = await startHost(porch, { clock, limits: { rooms: 2 } });
    const [ann] = await host.seat(['Ann']);
    await host.create();
    await expect(host.create()).rejects.toMatchObject({ code: 'unavailable' });
    clock.increment(8 * 24 * 3600_000);
    const code = await host.create();
    expect((await host.store.list()).map((room) => room.code).sort()).toEqual(
      [ann.code, code].sort(),
    );
  });
});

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

describe('messages', () => {
  async function twoRaw(options) {
    const host = await startHost(parlour, options);
    const code = await host.create();
    const ann = await host.raw({ code, name: 'Ann' });
    const bob = await host.raw({ code, name: 'Bob' });
    const rootNow = async () => (await host.stored(code)).world.entities[0].values;
    return { host, code, ann, bob, entity: bob.idOf('Parlour'), rootNow };
  }

  test("the sender is the connection's, whatever a message says", async () => {
    const { ann, bob, entity, rootNow } = await twoRaw();
    await bob.move({ entity, event: 'start' });
    const before = await rootNow();
    const annId = bob.view.entities.find(({ values }) => values.name === 'Ann').id;
    const pass = { entity, event: 'pass' };
    expect((await bob.move(pass)).refusal).toMatchObject({
      kind: 'sender',
      message: 'It is not your turn',
    });
    for (const forged of [
      { ...pass, sender: annId },
      { ...pass, ...ann.welcome },
      { ...pass, args: { $sender: annId } },
      { entity: annId, event: 'confide', args: { text: 'forged' } },
    ]) {
      expect((await bob.move(forged)).ok).toBe(false);
    }
    expect(await rootNow()).toEqual(before);
  });

  test("a client cannot send the server's events, or one without a by", async () => {
    const { bob, entity, rootNow } = await twoRaw();
    const before = await rootNow();
    const guest = bob.view.viewer;
    for (const [event, args] of [
      ['join', { name: 'Twin' }],
      ['leave', { guest }],
      ['presence', { guest, online: false }],
    ]) {
      const { refusal } = await bob.move({ entity, event, args });
      expect(refusal.message).toBe(`Only the server sends ${event}`);
    }
    expect((await bob.move({ entity, event: 'rig' })).ok).toBe(false);
    expect(await rootNow()).toEqual(before);
  });

  test('a malformed message is answered, and harms nothing', async () => {
    const { host, bob, entity, rootNow } = await twoRaw();
    const add = { entity, event: 'add' };
    const deep = JSON.parse('['.repeat(500) + ']'.repeat(500));
    for (const message of [
      ...[null, 7, 'add', [], {}, Buffer.from('add')],
      ...[{ entity: '1' }, { entity: 1.5 }, { entity: 404 }].map((part) => ({ ...add, ...part })),
      ...['constructor', '$after', ''].map((event) => ({ entity, event })),
      ...[null, [], {}, { amount: 1, more: 1 }].map((args) => ({ ...add, args })),
      ...['1', 1.5, null, deep, Buffer.from('1')].map((amount) => ({ ...add, args: { amount } })),
      { ...add, args: { amount: 1 }, id: 'first' },
    ]) {
      expect(await bob.move(message)).toMatchObject({ ok: false, refusal: { kind: 'type' } });
      bob.socket.emit('move', message).emit('ask', message).emit('error', message);
    }
    expect((await bob.socket.emitWithAck('shout')).refusal.message).toBe(
      'There is no such message',
    );
    expect(await bob.move({ ...add, args: { amount: 1 } })).toMatchObject({ ok: true });
    expect((await rootNow()).pot).toBe(1);
    expect(host.troubles).toEqual([]);
  });

  test("arguments meet the model's schema", async () => {
    const strict = {
      safeParse: () => ({ error: { issues: [{ path: ['amount'], message: 'No' }] } }),
    };
    const { Parlour } = parlour.schemas;
    const schemas = { Parlour: { ...Parlour, events: { add: strict } } };
    const [ann] = await (await startHost({ ...parlour, schemas })).seat(['Ann']);
    const { refusal } = await ann.world.send(ann.root, 'add', { amount: 1 });
    expect(refusal.message).toBe('In the arguments of add, at amount: No');
  });

  test('simultaneous moves are all judged in turn', async () => {
    const { host, ann, bob, entity, rootNow } = await twoRaw();
    const append = host.store.append.bind(host.store);
    vi.spyOn(host.store, 'append').mockImplementation(async (...entry) => {
      await new Promise(setImmediate);
      return append(...entry);
    });
    const both = (event, args) =>
      [ann, bob].map((one) => one.move({ entity: one.idOf('Parlour'), event, args }));
    const adds = Array.from({ length: 20 }, () => both('add', { amount: 1 })).flat();
    const starts = await Promise.all(both('start'));
    expect((await Promise.all(adds)).filter(({ ok }) => ok)).toHaveLength(40);
    expect(starts.map(({ ok }) => ok).sort()).toEqual([false, true]);
    expect((await rootNow()).pot).toBe(40);
    await bob.move({ entity, event: 'pass' });
    const sequences = bob.received.slice(1).map(([, { sequence }]) => sequence);
    expect(sequences).toEqual(sequences.map((_, at) => at));
  });

  test('a move that is sent again counts once, even after a restart', async () => {
    const { host, code, bob, entity, rootNow } = await twoRaw();
    const add = (number) => ({
      entity,
      event: 'add',
      args: { amount: 1 },
      id: { series: 's', number },
    });
    const answers = await Promise.all([1, 1, 2, 1].map((number) => bob.move(add(number))));
    expect(answers.map(({ ok }) => ok)).toEqual([true, true, true, false]);
    await host.restart();
    const again = await host.raw({ code, ...bob.welcome }, { transports: ['websocket'] });
    expect((await again.move(add(2))).ok).toBe(true);
    expect((await rootNow()).pot).toBe(2);
  });

  test('a move counts once, though another page has played from the seat meanwhile', async () => {
    const { host, code, bob, entity, rootNow } = await twoRaw();
    const add = (series) => ({
      entity,
      event: 'add',
      args: { amount: 1 },
      id: { series, number: 1 },
    });
    await bob.move(add('asleep'));
    await bob.move(add('awake'));
    await host.restart();
    const again = await host.raw({ code, ...bob.welcome }, { transports: ['websocket'] });
    expect((await again.move(add('asleep'))).ok).toBe(true);
    expect((await rootNow()).pot).toBe(2);
  });

  test("an error in the model's code refuses the move without its text, and is logged", async () => {
    const { host, code, bob, entity, rootNow } = await twoRaw();
    const { refusal } = await bob.move({ entity, event: 'stumble', args: { steps: 9 } });
    expect(refusal.message).toBe('Something went wrong in the rules, so nothing was changed');
    expect(host.troubles).toMatchObject([
      { room: code, error: { message: 'the cellar key is 4711' } },
    ]);
    expect((await rootNow()).pot).toBe(0);
  });

  test('too many messages are refused, and one too large ends the connection', async () => {
    const { ann, bob, entity } = await twoRaw({ limits: { messagesPerSecond: 1 } });
    const add = () => bob.move({ entity, event: 'add', args: { amount: 1 } });
    const answers = await Promise.all(Array.from({ length: 200 }, add));
    expect(answers.slice(0, 4).every(({ ok }) => ok)).toBe(true);
    expect(answers.map(({ refusal }) => refusal?.message)).toContain(
      'You are sending too fast. Wait a moment',
    );
    ann.socket.emit('move', 'x'.repeat(300_000));
    await until(() => expect(ann.socket.connected).toBe(false));
  });

  test('no byte to another player, and no playerId in the database, gives a secret away', async () => {
    const host = await startHost(parlour);
    const code = await host.create();
    let bytes = '';
    const bob = await host.raw({ code, name: 'Bob' }, { transports: ['websocket'] });
    bob.socket.io.engine.on('packet', ({ data }) => (bytes += data));
    const ann = await host.join(code, 'Ann');
    const { sequence } = await bob.move({ entity: bob.idOf('Parlour'), event: 'start' });
    await ann.world.send(ann.me, 'confide', { text: 'swordfish' });
    await ann.world.send(ann.me, 'draw');
    expect((await bob.socket.emitWithAck('time')).sequence).toBe(sequence);
    bob.socket.emit('sync');
    await bob.move({ entity: bob.idOf('Parlour'), event: 'stumble', args: { steps: 9 } });
    expect(bytes).toMatch(/"view".*Ann/);
    const { world, seats } = await host.stored(code);
    const secrets = [
      'swordfish',
      '"Card"',
      'cellar',
      world.chance.seed,
      ann.playerId,
      seats[1].key,
    ];
    expect(secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
    await host.stop();
    const file = readFileSync(host.database, 'latin1');
    expect([file.includes('swordfish'), file.includes(ann.playerId)]).toEqual([true, false]);
  });
});

describe('a model that cannot be hosted', () => {
  const ROOM = 'use lib:room.ump; class A { isA Room; ';
  test.each([
    ['class A {}', 'none of its classes is a Room'],
    [`${ROOM} } class B { isA A; }`, 'A (model.ump:1) and B (model.ump:1) are each a Room'],
    [`${ROOM} }`, 'needs an event join(String name)'],
    [`${ROOM} s { S { join(Integer n) -> S; } } }`, 'A.join (model.ump:1) must have the form'],
  ])('%s', async (source, reason) => {
    const games = { game: await build(source, { typeCheck: false }) };
    expect(() => createRoomServer({ games, database: ':memory:' })).toThrow(reason);
  });
});
