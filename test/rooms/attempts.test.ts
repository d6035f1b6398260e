// What one address may try, and who counts as one address.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { clientOf, networkOf } from '../../rooms/server/addresses.js';
import { Allowances } from '../../rooms/server/allowance.js';
import { DEFAULT_LIMITS, limitsOf } from '../../rooms/server/limits.js';
import { build } from '../support/models.js';
import { startHost } from './hosting.js';
import { PORCH } from './models.js';

const porch = await build(PORCH, { typeCheck: false });

const from = (address) => ({ 'x-forwarded-for': address });
const lookUp = (host, code, headers) => fetch(`${host.url}/api/rooms/${code}`, { headers });
const statusOf = async (response) => (await response).status;

/** Stops the time that allowances go by, and gives the way to move it on. */
function stopTime() {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return (seconds) => (now += seconds * 1000);
}

describe('guessing codes', () => {
  test('stops after a hundred, however many are under way, and earns ten a minute', async () => {
    const pass = stopTime();
    const host = await startHost(porch);
    const code = await host.create();
    const guesses = Array.from({ length: 110 }, () => statusOf(lookUp(host, 'AAAAAA')));
    expect((await Promise.all(guesses)).filter((status) => status === 404)).toHaveLength(100);
    const [right, wrong] = [await lookUp(host, code), await lookUp(host, 'AAAAAA')];
    expect([right.status, right.headers.get('retry-after')]).toEqual([429, '6']);
    expect(await right.text()).toBe(await wrong.text());
    pass(6.1);
    expect(await statusOf(lookUp(host, code))).toBe(200);
  });

  test('counts sockets too, tells a guesser nothing, and lets a player come back', async () => {
    stopTime();
    const host = await startHost(porch, { limits: { wrongCodesPerMinute: 0.2 } });
    const code = await host.create();
    const ann = await host.raw({ code, name: 'Ann' });
    expect((await host.raw({ code: 'AAAAAA' })).error.data.code).toBe('room-not-found');
    expect(await statusOf(lookUp(host, 'AAAAAA'))).toBe(404);
    const extras = [{}, { playerId: 'made-up' }, { ticket: 't'.repeat(32), version: 'other' }];
    const tries = ['AAAAAA', code].flatMap((one) =>
      extras.map((extra) => host.raw({ code: one, name: 'Eve', ...extra })),
    );
    const denials = (await Promise.all(tries)).map(({ error }) => error.data);
    expect(denials[0]).toMatchObject({ code: 'unavailable', retryAfter: 300 });
    expect(denials).toEqual(denials.map(() => denials[0]));
    await host.restart();
    for (let guess = 0; guess < 2; guess++) await lookUp(host, 'AAAAAA');
    expect(await statusOf(lookUp(host, code))).toBe(429);
    expect((await host.raw({ code, ...ann.welcome })).welcome).toEqual(ann.welcome);
  });

  test.each([
    [0, 429],
    [1, 404],
  ])('with %i trusted proxies, another forwarded address gets %i', async (proxies, status) => {
    const limits = { wrongCodesPerMinute: 0.1 };
    const host = await startHost(porch, { limits, trustedProxies: proxies });
    await lookUp(host, 'AAAAAA', from('2001:db8::1'));
    expect(await statusOf(lookUp(host, 'AAAAAA', from('192.0.2.7, 2001:db8::2')))).toBe(429);
    expect(await statusOf(lookUp(host, 'AAAAAA', from('2001:db8:0:1::1')))).toBe(status);
  });
});

test('making rooms, and every other attempt, is refused past its limit', async () => {
  stopTime();
  const host = await startHost(porch, { limits: { createsPerHour: 2, attemptsPerMinute: 4 } });
  const create = () => fetch(`${host.url}/api/rooms`, { method: 'POST', body: '{"game":"game"}' });
  expect([await statusOf(create()), await statusOf(create())]).toEqual([201, 201]);
  expect((await create()).headers.get('retry-after')).toBe('1800');
  const { error } = await host.raw({ code: 'AAAAAA' });
  expect(error.message).toBe(
    'Too many requests have come from your network. Try again in 15 seconds',
  );
  for (const path of ['api/rooms', 'socket.io/?EIO=4&transport=polling']) {
    const { status, headers } = await fetch(`${host.url}/${path}`);
    expect([status, headers.get('retry-after')]).toEqual([429, '15']);
  }
  const upgrade = await host.raw({}, { transports: ['websocket'] });
  expect(upgrade.error.description.message).toContain('429');
  expect(await statusOf(fetch(`${host.url}/healthz`))).toBe(200);
});

test('a party behind one router trips nothing, though all mistype and the server restarts', async () => {
  stopTime();
  const host = await startHost(porch);
  const code = await host.create();
  const arrive = async (_, index) => {
    for (let typo = 0; typo < 3; typo++) await lookUp(host, 'AAAAAA');
    return host.raw({ code, name: `Guest ${index}` }, { transports: ['websocket'] });
  };
  const party = await Promise.all(Array.from({ length: 20 }, arrive));
  await host.restart();
  const again = await Promise.all(
    party.map(({ welcome }) => host.raw({ code, ...welcome }, { transports: ['websocket'] })),
  );
  expect(again.filter(({ welcome }) => welcome)).toHaveLength(20);
});

test('every limit may be Infinity, and none may be nonsense', async () => {
  const limits = Object.fromEntries(Object.keys(DEFAULT_LIMITS).map((name) => [name, Infinity]));
  const [ann] = await (await startHost(porch, { limits })).seat(['Ann']);
  expect((await ann.world.send(ann.root, 'shut')).ok).toBe(true);
  expect(() => limitsOf({ rooms: NaN })).toThrow('limits.rooms must be a number');
});

describe('an address', () => {
  test.each([
    ['192.0.2.7:4711', '192.0.2.7'],
    ['::ffff:192.0.2.7', '192.0.2.7'],
    ['[2001:DB8:0:0:1:2:3:4]:443', '2001:db8:0:0::/64'],
    ['2001:db8::5:6:7:8:9', '2001:db8:0:5::/64'],
    ['fe80::1%eth0', 'fe80:0:0:0::/64'],
    ['::', '0:0:0:0::/64'],
    ['"><script>', null],
  ])('%s counts as %s', (text, network) => expect(networkOf(text)).toBe(network));

  test('is the one that the outermost trusted proxy saw', () => {
    const socket = { remoteAddress: '127.0.0.1' };
    const headers = from('192.0.2.1, 192.0.2.2, 192.0.2.3');
    const found = [0, 1, 2, 9].map((proxies) => clientOf({ socket, headers }, proxies));
    expect(found).toEqual(['127.0.0.1', '192.0.2.3', '192.0.2.2', '192.0.2.1']);
    expect(clientOf({ socket, headers: {} }, 1)).toBe('127.0.0.1');
  });

  test('is forgotten once many others have come, unless it keeps trying', () => {
    const table = new Allowances({ perSecond: 0, burst: 1 }, 10);
    for (const key of ['quiet', 'busy']) table.of(key).spend();
    for (let other = 0; other < 20; other++) {
      table.of(String(other));
      expect(table.of('busy').spend()).toBe(false);
    }
    expect(table.of('quiet').spend()).toBe(true);
  });
});
