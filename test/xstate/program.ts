// A Node program with an actor of each version. Each line of its input is an event for one of them.

import { createWebSocketInspector } from '@statelyai/inspect';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { WebSocketServer } from 'ws';
import { createActor, createMachine } from 'xstate';
import { config4, config5 } from './machines.js';

const require4 = createRequire(new URL('../../ui/inspector/xstate4/', import.meta.url));
const xstate4 = require4('xstate');
const guards = { isReady: () => true };

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  console.log(`port ${server.address().port}`);
});
require4('@xstate/inspect/lib/server').inspect({ server });
const { inspect } = createWebSocketInspector({ url: process.argv[2] });

const running = {
  player: xstate4.interpret(xstate4.createMachine(config4, { guards }), { devTools: true }).start(),
  five: createActor(createMachine(config5, { guards }), { id: 'five', inspect }).start(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, type] = line.split(' ');
  running[name].send({ type });
}
