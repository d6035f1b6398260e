// A worker that answers as `serveBots` would, or misbehaves as the asked bot's name says.

import { parentPort, threadId } from 'node:worker_threads';

parentPort.on('message', ({ kind, id, bot, position }) => {
  if (kind !== 'choose') return;
  if (bot === 'crashing') throw new Error('Out of ideas');
  if (bot === 'hanging') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  const move = { entity: position.root, event: 'resign', args: {}, reason: `thread ${threadId}` };
  parentPort.postMessage({ kind: 'move', id, move });
});
parentPort.postMessage({ kind: 'ready' });
