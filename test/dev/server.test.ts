// Whom the server lets in, and what it passes on. It has no model.

import { createInspector } from '@statelyai/inspect';
import { build } from 'esbuild';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { createActor, createMachine } from 'xstate';
import { Backlog } from '../../cli/dev/backlog.js';
import { Relay } from '../../cli/dev/relay.js';
import { DevServer } from '../../cli/dev/server.js';
import { createWorld } from '../../generated/quoridor/index.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { attachToDev } from '../../ui/inspector/attach-node.js';
import { connectPage, FROM_SOURCE, ROOT, startNode, until } from './support.js';

const FRIEND = 'https://app.example';
let dev;

async function serve(port = 0) {
  const server = new DevServer(new Relay(), [FRIEND]);
  const url = await server.listen(port);
  const socketUrl = (path) => url.replace('http', 'ws') + path;
  return { url, socketUrl, port: Number(new URL(url).port), close: () => server.close() };
}

beforeAll(async () => (dev = await serve()));
afterAll(() => dev.close());

async function get(path, headers = {}, method = 'GET') {
  const sent = request({ host: '127.0.0.1', port: dev.port, path, headers, method }).end();
  const [response] = await once(sent, 'response');
  return response.resume();
}

function opens(path, headers) {
  const socket = new WebSocket(dev.socketUrl(path), { headers });
  return new Promise((resolve) => {
    socket.on('open', () => (socket.close(), resolve(true))).on('error', () => resolve(false));
  });
}

async function pageOf(server) {
  const page = await connectPage(server);
  onTestFinished(page.close);
  return page;
}

test('it serves its own files alone, under a strict policy', async () => {
  const { statusCode, headers } = await get('/?xstate4=ws://localhost:8888');
  expect(statusCode).toBe(200);
  expect(headers['content-security-policy'].split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "connect-src 'self' ws://localhost:* ws://127.0.0.1:*",
      `frame-ancestors 'self' ${FRIEND}`,
    ]),
  );
  for (const path of ['/package.json', '/../package.json', '/%2e%2e/cli/main.ts', '//', '/%'])
    expect((await get(path)).statusCode, path).toBe(404);
  expect((await get('/', {}, 'POST')).statusCode).toBe(405);
});

test('other hosts and origins are turned away, from pages and sockets alike', async () => {
  const own = `localhost:${dev.port}`;
  for (const [headers, isLetIn] of [
    [{}, true],
    [{ Host: own, Origin: `http://${own}` }, true],
    [{ Origin: FRIEND }, true],
    [{ Origin: 'https://other.example' }, false],
    [{ Origin: `${FRIEND}.other.example` }, false],
    [{ Origin: 'http://localhost:1' }, false],
    [{ Origin: 'null' }, false],
    [{ Host: 'other.example', Origin: 'http://other.example' }, false],
    [{ Host: 'localhost.other.example' }, false],
  ]) {
    const found = [
      (await get('/', headers)).statusCode === 200,
      ...(await Promise.all(['page', 'world', 'xstate'].map((path) => opens(path, headers)))),
    ];
    expect(found, JSON.stringify(headers)).toEqual(Array(4).fill(isLetIn));
  }
  expect(await opens('nowhere')).toBe(false);
});

test('an attached world answers each page, whatever others send, and goes when closed', async () => {
  const probe = new WorldProbe(createWorld());
  const attachment = attachToDev(probe, { name: 'A & B', url: dev.url });
  const pages = [await pageOf(dev), await pageOf(dev)];
  const [one, other] = await Promise.all(pages.map((page) => page.probe('A & B')));

  const [{ id }] = pages[0].worlds;
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const call = (rest) => `{"type":"probe","id":"${id}","message":{"call":"1",${rest}}}`;
  for (const path of ['page', 'world', 'xstate']) {
    const socket = new WebSocket(dev.socketUrl(path));
    await once(socket, 'open');
    for (const text of [
      ...['', 'null', '7', '{', '[]', '{"type":"probe"}', '{"reply":"1"}', deep, Buffer.of(255)],
      call('"method":"constructor","args":[]'),
      call('"method":"read","args":[{}]'),
    ])
      socket.send(text);
    // Text that is no UTF-8 is a broken frame.
    socket.send(Buffer.of(255), { binary: false });
    await once(socket, 'close');
  }

  let notices = 0;
  other.subscribe(() => notices++);
  await one.clock({ kind: 'pause' });
  await until(() => expect(notices).toBeGreaterThan(0));
  expect(await other.status()).toMatchObject({ origin: 'live', clock: { paused: true } });
  await one.importRun((await other.exportRun()) + ' '.repeat(20 * 2 ** 20));
  expect(await other.status()).toMatchObject({ origin: 'run' });
  expect(pages[0].actorMessages).toEqual([]);

  attachment.close();
  probe.dispose();
  await until(() => expect(pages[1].worlds).toEqual([]));
});

test('a world attaches again when the server is back', async () => {
  const first = await serve();
  const probe = new WorldProbe(createWorld());
  onTestFinished(attachToDev(probe, { name: 'Patient', url: first.url }).close);
  await (await pageOf(first)).probe('Patient');
  first.close();
  const second = await serve(first.port);
  onTestFinished(second.close);
  expect(await (await (await pageOf(second)).probe('Patient')).status()).toHaveProperty('counts');
});

test('attaching refuses a wrong address, and does not break a bundle for browsers', async () => {
  expect(() => attachToDev(null, { name: 'A', url: 'localhost:1' })).toThrow(/not "localhost:1"/);
  const { warnings, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['ui/inspector/attach-node.ts'],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(warnings).toEqual([]);
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('/ws/'))).toEqual([
    'node_modules/ws/browser.js',
  ]);
});

test("XState's messages reach the pages that are open, and those that open later", async () => {
  const early = await pageOf(dev);
  // `createWebSocketInspector` cannot load under Vitest, so the page's test runs it in a program.
  const socket = new WebSocket(dev.socketUrl('xstate'));
  await once(socket, 'open');
  const inspector = createInspector({ send: (event) => socket.send(JSON.stringify(event)) });
  const lamp = createMachine({ initial: 'off', states: { off: { on: { flip: 'on' } }, on: {} } });
  createActor(lamp, { inspect: inspector.inspect }).start().send({ type: 'flip' });
  await until(() => expect(early.actorMessages.at(-1)?.snapshot?.value).toBe('on'));
  expect(early.actorMessages[0].type).toBe('@xstate.actor');
  const late = await pageOf(dev);
  await until(() => expect(late.actorMessages).toEqual(early.actorMessages));
});

test('programs whose actors share ids have a channel each, also in the backlog', async () => {
  const own = await serve();
  onTestFinished(own.close);
  const early = await pageOf(own);
  for (const name of ['one', 'other']) {
    const socket = new WebSocket(own.socketUrl('xstate'));
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: '@xstate.actor', sessionId: 'x:0', name }));
    await until(() => expect(early.actorMessages.at(-1)?.name).toBe(name));
  }
  const channels = [];
  const late = new WebSocket(own.socketUrl('page'));
  late.on('message', (data) => channels.push(...[JSON.parse(data).channel ?? []].flat()));
  await until(() => expect(channels).toEqual([0, 1]));
});

test("the backlog is bounded, but keeps each actor's announcement and present state", () => {
  const backlog = new Backlog();
  const add = (kind, sessionId, n) =>
    backlog.add(JSON.stringify({ type: `@xstate.${kind}`, sessionId, n }), 0);
  add('actor', 'quiet', 0);
  add('snapshot', 'quiet', 1);
  add('snapshot', 'quiet', 2);
  for (let n = 3; n < 6003; n++) add('snapshot', 'busy', n);
  const kept = backlog.messages.map(({ text }) => JSON.parse(text).n);
  expect([kept.length, ...kept.slice(0, 3)]).toEqual([5002, 0, 2, 1003]);
  for (let n = 0; n < 40; n++) add('event', 'busy', 'x'.repeat(2 ** 20));
  expect(backlog.messages.length).toBeLessThan(40);
});

test.each([
  [[], 'eighty', /PORT must be a number from 0 to 65535, not "eighty"/],
  [['--origin', 'http://a;b'], '0', /such as http:\/\/localhost:5173/],
])('dev %j on PORT %s is wrong usage', async (args, PORT, message) => {
  const command = [...FROM_SOURCE, join(ROOT, 'cli/main.ts'), 'dev', ...args];
  const started = startNode(command, { env: { ...process.env, PORT } });
  expect(await started.exited).toBe(2);
  expect(started.output).toMatch(message);
});

test('a port that is taken gets a clear message', async () => {
  const command = [...FROM_SOURCE, join(ROOT, 'cli/main.ts'), 'dev'];
  const started = startNode(command, { env: { ...process.env, PORT: String(dev.port) } });
  expect(await started.exited).toBe(1);
  expect(started.output).toBe(
    `Port ${dev.port} is taken. Stop what is using it, or set PORT to another (0 picks a free one).\n`,
  );
});
