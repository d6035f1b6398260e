// Serves the page, and lets in only this computer's programs and the pages of known origins.

import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { DEV_HOST, SOCKET_PATHS } from '../../ui/inspector/page/protocol.js';
import { PageFiles } from './page-files.js';
import type { Relay } from './relay.js';

const MEBIBYTE = 2 ** 20;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const PLAIN = 'text/plain; charset=utf-8';

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
]);

interface Answer {
  readonly status: number;
  readonly body: string | Uint8Array;
  readonly headers?: Record<string, string>;
}

interface Door {
  readonly sockets: WebSocketServer;
  readonly admit: (socket: WebSocket, query: URLSearchParams) => void;
}

function doorOf(largestMessage: number, admit: Door['admit']): Door {
  return { sockets: new WebSocketServer({ noServer: true, maxPayload: largestMessage }), admit };
}

function policyFor(origins: readonly string[]): string {
  return [
    "default-src 'self'",
    // XState 4's inspector has a server of its own, to which the page connects.
    "connect-src 'self' ws://localhost:* ws://127.0.0.1:*",
    ["frame-ancestors 'self'", ...origins].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "object-src 'none'",
  ].join('; ');
}

function partsOf({ url = '/' }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = '', ...rest] = url.split('?');
  return { path, query: new URLSearchParams(rest.join('?')) };
}

export class DevServer {
  readonly #origins: readonly string[];
  readonly #files: PageFiles;
  readonly #doors: ReadonlyMap<string, Door>;
  readonly #http: Server;

  constructor(relay: Relay, origins: readonly string[]) {
    this.#origins = origins;
    this.#files = new PageFiles(origins);
    this.#doors = new Map([
      // Run files pass through these two.
      [SOCKET_PATHS.page, doorOf(256 * MEBIBYTE, (socket) => relay.admitPage(socket))],
      [
        SOCKET_PATHS.world,
        doorOf(256 * MEBIBYTE, (socket, query) => relay.admitWorld(socket, query.get('name'))),
      ],
      [SOCKET_PATHS.xstate, doorOf(16 * MEBIBYTE, (socket) => relay.admitActors(socket))],
    ]);
    const always = {
      'Cache-Control': 'no-cache',
      'Content-Security-Policy': policyFor(origins),
      'Content-Type': PLAIN,
      'X-Content-Type-Options': 'nosniff',
    };
    this.#http = createServer((request, response) => {
      void this.#answer(request).then(({ status, body, headers }) => {
        response.writeHead(status, { ...always, ...headers }).end(body);
      });
    });
    this.#http.on('upgrade', (request, stream, head) => this.#upgrade(request, stream, head));
  }

  /** Gives the page's address. */
  async listen(port: number): Promise<string> {
    await once(this.#http.listen(port, DEV_HOST), 'listening');
    return `http://${DEV_HOST}:${(this.#http.address() as AddressInfo).port}/`;
  }

  close(): void {
    for (const { sockets } of this.#doors.values())
      for (const socket of sockets.clients) socket.terminate();
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /** A site may point its own name at this computer, so the name asked for is checked too. */
  #objectionTo({ headers }: IncomingMessage): string | null {
    const host = headers.host?.toLowerCase() ?? '';
    if (!LOOPBACK.test(host) && !this.#origins.some((one) => new URL(one).host === host)) {
      return `Open this page as localhost or ${DEV_HOST}, or name its origin with --origin.`;
    }
    // Only browsers send an origin, and they always do for a WebSocket.
    const { origin } = headers;
    if (origin === undefined || origin === `http://${host}` || this.#origins.includes(origin))
      return null;
    return 'Pages of another origin are let in only if --origin names it.';
  }

  async #answer(request: IncomingMessage): Promise<Answer> {
    const objection = this.#objectionTo(request);
    if (objection) return { status: 403, body: objection };
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      const headers = { Allow: 'GET, HEAD' };
      return { status: 405, body: 'Only GET and HEAD are served.', headers };
    }
    const name = partsOf(request).path.slice(1) || 'index.html';
    try {
      const body = await this.#files.get(name);
      if (body === undefined) return { status: 404, body: 'There is no such page.' };
      return { status: 200, body, headers: { 'Content-Type': TYPES.get(extname(name)) ?? PLAIN } };
    } catch (error) {
      console.error(`The page could not be built: ${(error as Error).message}`);
      return { status: 500, body: 'The page could not be built. The terminal says why.' };
    }
  }

  #upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { path, query } = partsOf(request);
    const door = this.#doors.get(path);
    const objection = this.#objectionTo(request);
    if (objection || !door) {
      const status = objection ? 403 : 404;
      const reply = `HTTP/1.1 ${status} ${STATUS_CODES[status]!}\r\nConnection: close\r\n\r\n`;
      stream.on('error', () => undefined).end(reply + (objection ?? ''), () => stream.destroy());
      return;
    }
    door.sockets.handleUpgrade(request, stream, head, (socket) => {
      // A broken frame, or one that is too large, closes its own socket and nothing else.
      socket.on('error', () => undefined);
      door.admit(socket, query);
    });
  }
}
