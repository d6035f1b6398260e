// A server as plain HTTP clients meet it, and the models that it will not host.

import { readFileSync } from 'node:fs';
import { createRoom, describeRoom, listRooms } from 'ruleloom/client';
import { createRoomServer } from 'ruleloom/server';
import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { LENIENT_POLICY, STRICT_POLICY } from '../../rooms/server/headers.js';
import { build } from '../support/models.js';
import { startHost } from './hosting.js';
import { PARLOUR, PORCH } from './models.js';

const parlour = await build(PARLOUR, { typeCheck: false });
const porch = await build(PORCH, { typeCheck: false });

const CSP = 'content-security-policy';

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

  test.each([
    [{}, STRICT_POLICY],
    [{ pages: (_, response) => response.end() }, LENIENT_POLICY],
    [{ pages: (_, response) => response.writeHead(200, { [CSP]: 'own' }).end() }, 'own'],
    [{ contentSecurityPolicy: 'img-src *' }, 'img-src *'],
    [{ contentSecurityPolicy: false }, null],
  ])('gives a page its policy, with %o', async (options, policy) => {
    const { headers } = await fetch((await startHost(porch, options)).url);
    expect(headers.get(CSP)).toBe(policy);
    expect(headers.get('referrer-policy')).toBe('strict-origin-when-cross-origin');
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
