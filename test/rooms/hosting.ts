// Starts servers and clients on this computer, and ends them after each test.

import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRoom, joinRoom } from 'ruleloom/client';
import { createRoomServer } from 'ruleloom/server';
import { io } from 'socket.io-client';
import { onTestFinished, vi } from 'vitest';
import { storeAt } from '../../rooms/server/store/address.js';
import { foldLog } from '../../rooms/server/store/format.js';

export function until(check) {
  return vi.waitFor(check, { timeout: 30_000, interval: 2 });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ruleloom-rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Stands between clients and a server, so that their address outlasts a restart, and so that
 * connections can be cut or fall silent. `swallow` is given each chunk from the server.
 */
export async function startWire() {
  const pairs = new Set();
  const wire = {
    target: null,
    swallow: () => false,
    cut: () => pairs.forEach((pair) => pair.end()),
    silence: () => pairs.forEach((pair) => (pair.isSilent = true)),
  };
  const server = createServer({ noDelay: true }, (near) => {
    if (wire.target === null) return near.destroy();
    const far = connect({ port: wire.target, host: '127.0.0.1', noDelay: true });
    const pair = { end: () => [near.destroy(), far.destroy(), pairs.delete(pair)] };
    pairs.add(pair);
    near.on('data', (chunk) => pair.isSilent || far.write(chunk));
    far.on('data', (chunk) => pair.isSilent || wire.swallow(String(chunk)) || near.write(chunk));
    near.on('error', () => {}).on('close', () => pair.isSilent || far.end());
    far.on('error', () => {}).on('close', () => pair.isSilent || near.end());
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => [wire.cut(), server.close()]);
  return Object.assign(wire, { url: `http://127.0.0.1:${server.address().port}` });
}

/** Hosts a generated module as the game `game`. `host.store` may be spied on. */
export async function startHost(generated, options = {}) {
  const database = options.database ?? join(temporaryFolder(), 'rooms.db');
  const wire = await startWire();
  const { url } = wire;
  let server;
  const host = {
    url,
    wire,
    database,
    troubles: [],
    async start(module = generated) {
      host.store = storeAt(database, () => {});
      server = createRoomServer({
        games: { game: module },
        onTrouble: (trouble) => host.troubles.push(trouble),
        ...options,
        store: host.store,
      });
      host.directUrl = await server.listen(0);
      wire.target = Number(new URL(host.directUrl).port);
    },
    async stop() {
      wire.target = null;
      await server.close();
    },
    async restart(module) {
      await host.stop();
      await host.start(module);
    },
    create: async (settings) => (await createRoom({ url, game: 'game', settings })).code,
    async join(code, name, more = {}) {
      const room = await joinRoom(more.model ?? generated.model, { url, code, name, ...more });
      onTestFinished(room.close);
      return room;
    },
    /** A new room with these players in it. */
    async seat(names, settings) {
      const code = await host.create(settings);
      const rooms = [];
      for (const name of names) rooms.push(await host.join(code, name));
      return rooms;
    },
    raw: (auth, more) => connectRaw(url, auth, more),
    stored: async (code) => foldLog(await host.store.load(code)),
  };
  await host.start();
  onTestFinished(() => host.stop());
  return host;
}

/** A plain Socket.IO client, once it has a view or has been turned away with `error`. */
export function connectRaw(url, auth, options = {}) {
  const socket = io(url, { auth, forceNew: true, reconnection: false, ...options });
  onTestFinished(() => socket.disconnect());
  const client = { socket, received: [] };
  socket.onAny((name, message) => client.received.push([name, message]));
  return new Promise((resolve) => {
    socket.on('welcome', (welcome) => (client.welcome = welcome));
    socket.on('connect_error', (error) => resolve(Object.assign(client, { error })));
    socket.once('view', ({ view }) => {
      const idOf = (name) => view.entities.find((entity) => entity.class === name).id;
      const move = (message) => socket.emitWithAck('move', message);
      resolve(Object.assign(client, { view, idOf, move }));
    });
  });
}

export function memoryStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}
