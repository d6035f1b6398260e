// Starts `ruleloom dev` on a free port, and talks to it as its page does.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { vi } from 'vitest';
import { WebSocket } from 'ws';
import { connectProbe } from '../../runtime/probe/remote.js';
import { Channel } from '../../ui/inspector/page/channel.js';

export const ROOT = join(import.meta.dirname, '../..');

/** Node's arguments for running TypeScript from any folder. */
export const FROM_SOURCE = [
  `--import=${new URL('../../node_modules/tsx/dist/loader.mjs', import.meta.url)}`,
  '--conditions=ruleloom-source',
];

/** Waits until `check` stops throwing. */
export function until(check) {
  return vi.waitFor(check, { timeout: 90_000, interval: 20 });
}

/** Runs Node. `stop` gives the exit code. */
export function startNode(args, options) {
  const child = spawn(process.execPath, args, options);
  const exited = once(child, 'close').then(([code]) => code);
  const started = {
    child,
    exited,
    /** All that it has printed, on both streams. */
    output: '',
    stop: (signal = 'SIGINT') => (child.kill(signal), exited),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (started.output += text));
  return started;
}

/**
 * Runs `ruleloom dev ...args` in a new folder that has these `files` and no `node_modules`, and
 * waits until it listens. Call `close()` afterwards.
 */
export async function startDev({
  files = {},
  args = [],
  port = 0,
  command = [...FROM_SOURCE, join(ROOT, 'cli/main.ts')],
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'dev-test-'));
  const write = (path, text) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  const env = { ...process.env, PORT: String(port) };
  const dev = startNode([...command, 'dev', ...args], { cwd: folder, env });
  const close = async () => {
    await dev.stop();
    rmSync(folder, { recursive: true, force: true });
  };
  const addressIn = () => /http:\S+/.exec(dev.output)?.[0];
  await until(() => {
    if (!addressIn() && dev.child.exitCode === null) throw new Error(dev.output);
  });
  const url = addressIn();
  if (!url) {
    await close();
    throw new Error(`ruleloom dev exited with ${dev.child.exitCode}: ${dev.output}`);
  }
  const socketUrl = (path) => url.replace('http', 'ws') + path;
  return Object.assign(dev, { url, folder, write, close, socketUrl });
}

/** What a page is told: `worlds`, `builds` and `actorMessages`. `probe(name)` gives a world's. */
export async function connectPage(dev) {
  const socket = new WebSocket(dev.socketUrl('page'));
  const remotes = new Map();
  const page = {
    socket,
    worlds: [],
    builds: [],
    actorMessages: [],
    close: () => socket.terminate(),
    async probe(name) {
      const { id } = await until(
        () =>
          page.worlds.find((world) => world.name === name) ?? Promise.reject(new Error(dev.output)),
      );
      if (!remotes.has(id)) {
        const send = (message) => socket.send(JSON.stringify({ type: 'probe', id, message }));
        const channel = new Channel(send);
        remotes.set(id, { channel, probe: connectProbe(channel) });
      }
      return remotes.get(id).probe;
    },
  };
  socket.on('message', (data) => {
    const { type, ...message } = JSON.parse(data);
    if (type === 'probe') remotes.get(message.id)?.channel.receive(message.message);
    else if (type === 'xstate') page.actorMessages.push(JSON.parse(message.text));
    else Object.assign(page, message);
  });
  await once(socket, 'open');
  return page;
}
