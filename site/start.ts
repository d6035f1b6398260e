// What `npm start` runs: serves the site on `HOST` and `PORT`, with its rooms in `DATABASE_URL`.

import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { DatabaseError, type RoomServer } from 'ruleloom/server';
import { SettingFault, settingsIn } from '../rooms/server/settings.js';
import { Bundle } from './bundle.js';
import { serverOf } from './server.js';

const host = process.env['HOST']?.trim() || '127.0.0.1';
const port = process.env['PORT']?.trim() || '3000';
const database = process.env['DATABASE_URL']?.trim() || join(import.meta.dirname, '.data/rooms.db');

function fail(message: string, code: number): never {
  console.error(message);
  process.exit(code);
}

function explain(error: NodeJS.ErrnoException): string {
  const { code, message } = error;
  if (error instanceof DatabaseError) return message;
  return code === 'EADDRINUSE'
    ? `Port ${port} is taken. Stop what is using it, or set PORT to another (0 picks a free one).`
    : `Cannot listen on HOST ${host} and PORT ${port}: ${message}`;
}

function open(bundle: Bundle): RoomServer {
  try {
    return serverOf(bundle, database, undefined, settingsIn(process.env));
  } catch (error) {
    if (error instanceof SettingFault) fail(error.message, 2);
    if (error instanceof DatabaseError) fail(error.message, 1);
    throw error;
  }
}

/** The addresses by which other devices can reach a server that listens on all of them. */
function networkLinks(url: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${new URL(url).port}/`);
}

if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`PORT must be a number from 0 to 65535, not "${port}".`, 2);
}

const bundle = new Bundle(import.meta.dirname);
const server = open(bundle);
const url = await server
  .listen(Number(port), host)
  .catch((error: unknown) => fail(explain(error as Error), 1));
await bundle.files().catch((error: unknown) => fail(String(error), 1));

// A second signal ends the process at once.
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void server.close().finally(() => process.exit()));
}
console.log(`Ruleloom is at ${url}/`);
for (const link of networkLinks(url)) console.log(`Phones on your network can open ${link}`);
