// What `npm start` runs: serves the site on `HOST` and `PORT`.

import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Bundle } from './bundle.js';
import { serverOf } from './server.js';

const host = process.env['HOST']?.trim() || '127.0.0.1';
const port = process.env['PORT']?.trim() || '3000';

function fail(message: string, code: number): never {
  console.error(message);
  process.exit(code);
}

function explain({ code, message }: NodeJS.ErrnoException): string {
  return code === 'EADDRINUSE'
    ? `Port ${port} is taken. Stop what is using it, or set PORT to another (0 picks a free one).`
    : `Cannot listen on HOST ${host} and PORT ${port}: ${message}`;
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}/`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}/`;
}

if (!/^\d+$/.test(port) || Number(port) > 65535) {
  fail(`PORT must be a number from 0 to 65535, not "${port}".`, 2);
}

const bundle = new Bundle(fileURLToPath(new URL('.', import.meta.url)));
await bundle.files().catch((error: unknown) => fail(String(error), 1));

const server = serverOf(bundle);
server.on('error', (error) => fail(explain(error), 1));
server.listen(Number(port), host, () => {
  console.log(`Quoridor is at ${urlOf(server.address() as AddressInfo)}`);
});
