// An HTTP server that bounds its connections: how many, how slow, and how far ahead of its answers.

import { createServer, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { peerOf } from './addresses.js';
import type { Gate } from './gate.js';
import type { Limits } from './limits.js';

/** Requests that one connection has sent without reading the answers. Browsers send one. */
const MOST_UNANSWERED = 100;

/** Counts what each address has open. */
export class Tally {
  readonly #counts = new Map<string, number>();

  of(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  add(address: string, change: 1 | -1): void {
    const count = this.of(address) + change;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}

/** In milliseconds. */
export function patienceOf({ handshakeSeconds }: Required<Limits>): number {
  return Math.max(1, Math.ceil(handshakeSeconds * 1000));
}

export interface BoundedServer {
  readonly http: Server;
  readonly dropConnections: () => void;
}

export function boundedServer(
  answer: RequestListener,
  options: { readonly limits: Required<Limits>; readonly gate: Gate; readonly isProxied: boolean },
): BoundedServer {
  const { limits, gate, isProxied } = options;
  const patience = patienceOf(limits);
  /** With the number of requests that each has under way. */
  const connections = new Map<Socket, { unanswered: number }>();
  const tally = new Tally();

  const connectionsCheckingInterval = Math.min(patience, 5000);
  const http = createServer({ connectionsCheckingInterval }, (request, response) => {
    const connection = connections.get(request.socket);
    if (!connection || ++connection.unanswered > MOST_UNANSWERED) return request.socket.destroy();
    response.once('close', () => connection.unanswered--);
    return answer(request, response);
  });
  http.headersTimeout = patience;
  http.requestTimeout = Math.max(http.requestTimeout, patience);
  // A page that is slow to be made, or a stream of events, is left alone.
  http.setTimeout(patience, (socket) => {
    if (socket.writableLength > 0 || !connections.get(socket)?.unanswered) socket.destroy();
  });

  function excess(address: string): keyof Limits | null {
    if (connections.size >= limits.connections) return 'connections';
    // Behind a proxy, only a request tells whose it is.
    const hasTooMany = !isProxied && tally.of(address) >= limits.connectionsPerAddress;
    return hasTooMany ? 'connectionsPerAddress' : null;
  }

  http.on('connection', (socket) => {
    const address = peerOf(socket);
    const limit = excess(address);
    if (limit) {
      gate.report(limit, address);
      return void socket.destroy();
    }
    connections.set(socket, { unanswered: 0 });
    tally.add(address, 1);
    socket.once('close', () => {
      connections.delete(socket);
      tally.add(address, -1);
    });
  });
  return { http, dropConnections: () => connections.forEach((_, socket) => socket.destroy()) };
}
