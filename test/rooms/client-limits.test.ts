// What a client makes of a server that has reached a limit.

import { createServer } from 'node:http';
import { describeRoom } from 'ruleloom/client';
import { Server } from 'socket.io';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '../../rooms/client/session.js';
import { build } from '../support/models.js';
import { startHost, until } from './hosting.js';
import { PORCH } from './models.js';

const porch = await build(PORCH, { typeCheck: false });

test('an error has the wait that the server named', async () => {
  const host = await startHost(porch, { limits: { wrongCodesPerMinute: 0.1 } });
  const lookUp = () => describeRoom({ url: host.url, code: 'AAAAAA' }).catch((error) => error);
  expect((await lookUp()).retryAfter).toBe(undefined);
  for (const error of [await lookUp(), await host.join('AAAAAA', 'Ann').catch((one) => one)]) {
    expect(error.code).toBe('unavailable');
    expect(error.retryAfter).toBeGreaterThan(400);
  }
});

test('a refused handshake is not taken for a server that is down', async () => {
  const host = await startHost(porch, { limits: { attemptsPerMinute: 1 } });
  await expect(host.join(await host.create(), 'Ann')).rejects.toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('from your network'),
  });
});

test('a client that has lost its line waits as long as it is told', async () => {
  const http = createServer();
  const denial = Object.assign(new Error('Later'), {
    data: { code: 'unavailable', retryAfter: 777 },
  });
  const server = new Server(http).use((_, next) => next(denial));
  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const timeouts = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timeouts.mockRestore());

  const handlers = {};
  const socket = {
    on: (name, handler) => (handlers[name] = handler),
    off: () => socket,
    disconnect() {},
  };
  const line = { socket, playerId: 'p', first: { now: 0, sequence: 0 } };
  const address = { origin: `http://127.0.0.1:${http.address().port}`, code: 'A', version: '' };
  const session = new Session(address, line, { connected() {} });
  onTestFinished(() => session.stop());
  session.start(line);
  handlers.disconnect();
  const seconds = () => timeouts.mock.calls.map(([, wait]) => Math.floor(wait / 1000));
  await until(() => expect(seconds()).toContain(777));
});
