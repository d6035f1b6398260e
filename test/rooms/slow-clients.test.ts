// Connections that are too many, too slow or too eager, as real clients of a server of the test's own.

import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';

const board = await build(
  `use lib:room.ump;
  class Board {
    isA Room;
    String text = "";
    1 <@>- * Reader readers;
    status {
      Open {
        join(String name) / { $world.create(Reader, { name, board: this }); };
        presence(Reader reader, Boolean online) / { reader.online = online; };
        fill(Integer size) by readers / { text = (text[0] == "a" ? "b" : "a").repeat(size); };
      }
    }
  }
  class Reader { name; Boolean online = false; }`,
  { typeCheck: false },
);

const PATH = '/socket.io/?EIO=4&transport=';

async function hostWith(limits, more) {
  const reached = [];
  const log = { write: (line) => reached.push(JSON.parse(line).limit) };
  const host = await startHost(board, { limits, log, ...more });
  return Object.assign(host, { reached });
}

async function plainConnection({ directUrl }) {
  const socket = connect(Number(new URL(directUrl).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  const closed = new Promise((resolve) => socket.once('close', resolve));
  await once(socket, 'connect');
  return Object.assign(socket, { ended: closed });
}

async function websocketTo({ directUrl }) {
  const websocket = new WebSocket(`${directUrl}${PATH}websocket`).on('error', () => {});
  onTestFinished(() => websocket.terminate());
  await once(websocket, 'message');
  return websocket;
}

async function pollingSession({ directUrl }, headers) {
  const response = await fetch(`${directUrl}${PATH}polling`, { headers });
  const sid = /"sid":"([^"]+)/.exec(await response.text())?.[1];
  return { status: response.status, path: `${PATH}polling&sid=${sid}` };
}

describe('a client that stops reading', () => {
  const joining = (code) => `40${JSON.stringify({ code, name: 'Slow' })}`;

  async function joinByPolling(host, code) {
    const { path } = await pollingSession(host);
    await fetch(host.directUrl + path, { method: 'POST', body: joining(code) });
    return path;
  }

  async function fillUntilDropped(host, ann) {
    await until(() => expect(ann.root.readers[1]?.online).toBe(true));
    // The kernel holds a few megabytes first.
    for (let move = 0; move < 100 && ann.root.readers[1].online; move++) {
      await ann.world.send(ann.root, 'fill', { size: 500_000 });
    }
    expect([ann.root.readers[1].online, host.reached]).toEqual([false, ['backlogBytes']]);
    expect(ann.connection).toBe('online');
  }

  test('is dropped from a websocket, while a view larger than the limit is not', async () => {
    const host = await hostWith({ backlogBytes: 100_000 });
    const [ann] = await host.seat(['Ann']);
    const slow = await websocketTo(host);
    slow.send(joining(ann.code));
    slow.pause();
    await fillUntilDropped(host, ann);
    expect((await host.join(ann.code, 'Bob')).root.text).toHaveLength(500_000);
  });

  test('is dropped from polling', async () => {
    const host = await hostWith({ backlogBytes: 100_000 });
    const [ann] = await host.seat(['Ann']);
    const path = await joinByPolling(host, ann.code);
    await fillUntilDropped(host, ann);
    expect((await fetch(host.directUrl + path)).status).toBe(400);
  });

  test('is dropped if it keeps polling, and reads no answer', async () => {
    const host = await hostWith({ backlogBytes: Infinity });
    const [ann] = await host.seat(['Ann']);
    const path = await joinByPolling(host, ann.code);
    // More than the kernel takes, so each answer stays in the server.
    await ann.world.send(ann.root, 'fill', { size: 8_000_000 });
    for (let poll = 0; poll < 20 && host.reached.length === 0; poll++) {
      const connection = await plainConnection(host);
      connection.write(`GET ${path} HTTP/1.1\r\nHost: a\r\n\r\n`);
      await Promise.race([once(connection, 'readable').catch(() => {}), connection.ended]);
      await fetch(host.directUrl + path, { method: 'POST', body: '42["sync"]' }).catch(() => {});
    }
    await until(() => expect(ann.root.readers[1].online).toBe(false));
    expect(host.reached).toEqual(['backlogBytes']);
  });
});

describe('a client that sends too much', () => {
  test('has only so much waiting for a slow store', async () => {
    const host = await hostWith({ backlogBytes: 10_000 });
    const ann = await host.raw({ code: await host.create(), name: 'Ann' });
    const append = host.store.append.bind(host.store);
    let resume;
    const resumed = new Promise((resolve) => (resume = resolve));
    vi.spyOn(host.store, 'append').mockImplementationOnce((...entry) =>
      resumed.then(() => append(...entry)),
    );
    const fill = () => ann.move({ entity: ann.idOf('Board'), event: 'fill', args: { size: 1 } });
    const moves = Array.from({ length: 30 }, fill);
    expect((await moves.at(-1)).refusal.message).toContain('too fast');
    resume();
    expect((await Promise.all(moves)).filter(({ ok }) => ok)).toHaveLength(10);
    expect((await fill()).ok).toBe(true);
  });

  test.each([
    ['heartbeats', (websocket) => websocket.send('3')],
    ["a websocket's own pings", (websocket) => websocket.ping()],
  ])('is dropped for a flood of %s', async (_, send) => {
    const spy = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => spy.mockRestore());
    const websocket = await websocketTo(await hostWith({ messagesPerSecond: 1 }));
    websocket.ping();
    await once(websocket, 'pong');
    for (let count = 0; count < 4100; count++) send(websocket);
    // The server would end a silent one too, but by the protocol.
    expect((await once(websocket, 'close'))[0]).toBe(1006);
  });

  test('gets one seat for one connection', async () => {
    const host = await hostWith();
    const [ann] = await host.seat(['Ann']);
    const { path } = await pollingSession(host);
    const body = ['A', 'B', 'C'].map((name) => `40${JSON.stringify({ code: ann.code, name })}`);
    await fetch(host.directUrl + path, { method: 'POST', body: body.join('\x1e') });
    await host.join(ann.code, 'Bob');
    expect((await host.stored(ann.code)).seats).toHaveLength(3);
  });
});

describe('connections', () => {
  test.each(['connections', 'connectionsPerAddress'])('stop at %s', async (limit) => {
    const host = await hostWith({ [limit]: 2 });
    const first = await plainConnection(host);
    await plainConnection(host);
    await (await plainConnection(host)).resume().ended;
    expect(host.reached).toEqual([limit]);
    first.destroy();
    await until(async () => expect((await fetch(`${host.directUrl}/healthz`)).ok).toBe(true));
  });

  test('are counted for each client of a proxy, also while they only poll', async () => {
    const host = await hostWith({ connectionsPerAddress: 1 }, { trustedProxies: 1 });
    const open = (address) => pollingSession(host, { 'x-forwarded-for': address });
    const first = await open('192.0.2.1');
    expect([(await open('192.0.2.1')).status, (await open('192.0.2.2')).status]).toEqual([
      429, 200,
    ]);
    await fetch(host.directUrl + first.path, { method: 'POST', body: '1' });
    expect((await open('192.0.2.1')).status).toBe(200);
  });

  test('end if they never finish a request, or never join', async () => {
    const host = await hostWith({ handshakeSeconds: 0.2 });
    const silent = await plainConnection(host);
    const dripping = await plainConnection(host);
    dripping.write('GET / HTTP/1.1\r\nHost: ');
    const drip = setInterval(() => dripping.write('a'), 20);
    onTestFinished(() => clearInterval(drip));
    // On a busy computer, the time may run out before it has even opened.
    const idle = new WebSocket(`${host.directUrl}${PATH}websocket`).on('error', () => {});
    const closed = new Promise((resolve) => idle.once('close', resolve));
    await Promise.all([silent.resume().ended, dripping.resume().ended, closed]);
    expect([silent.destroyed, dripping.destroyed, idle.readyState]).toEqual([true, true, 3]);
  });

  test('end if they ask for ever more pages ahead of the answers', async () => {
    const pages = vi.fn();
    const eager = await plainConnection(await hostWith({}, { pages }));
    eager.write('GET / HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(500));
    await eager.resume().ended;
    expect(pages.mock.calls.length).toBeLessThanOrEqual(100);
  });
});
