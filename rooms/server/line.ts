// One Engine.IO session, by websocket or by polling. It is dropped if it sends a flood, or does not
// read what it is sent. Its client then dials again, and starts from a fresh view.

import type { EventEmitter } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import { WebSocketServer, type ServerOptions, type WebSocket } from 'ws';
import { Allowance } from './allowance.js';
import type { Limits } from './limits.js';

export type Session = Socket['conn'];

/** What a waiting packet takes beside its text. */
const PACKET_BYTES = 100;
/** A client has a poll, a post and an upgrade under way at most, and some that are just ending. */
const MOST_REQUESTS = 8;

/** So far past `messagesPerSecond` that even refusing each message is too much. */
function floodAllowance({ messagesPerSecond }: Limits): Allowance {
  const perSecond = Math.max(10 * messagesPerSecond, 1000);
  return new Allowance({ perSecond, burst: 4 * perSecond });
}

export class Line {
  readonly #session: Session;
  readonly #report: (limit: keyof Limits) => void;
  /** The connections that carry it just now. */
  readonly #carriers = new Set<{ readonly socket: Duplex }>();
  #waiting = 0;
  #largest = 0;

  constructor(session: Session, limits: Required<Limits>, report: (limit: keyof Limits) => void) {
    this.#session = session;
    this.#report = report;
    if (session.transport.name === 'websocket') this.#carriers.add(session.request);
    const flood = floodAllowance(limits);
    session.on('packet', () => flood.spend() || this.#drop('messagesPerSecond'));
    session.on('packetCreate', ({ data = '' }: { data?: string }) => {
      const size = data.length + PACKET_BYTES;
      this.#waiting += size;
      this.#largest = Math.max(this.#largest, size);
      // One view may be of any size.
      if (this.#waiting - this.#largest > limits.backlogBytes) this.#drop('backlogBytes');
    });
    // A websocket takes the next batch once the last is written; polling, on the next poll.
    session.on('flush', () => (this.#waiting = this.#largest = 0));
  }

  /** A client that polls on ever new connections, and reads none, would leave a batch in each. */
  carry(request: IncomingMessage, response: EventEmitter): void {
    this.#carriers.add(request);
    response.once('close', () => this.#carriers.delete(request));
    if (this.#carriers.size > MOST_REQUESTS) this.#drop('backlogBytes');
  }

  #drop(limit: keyof Limits): void {
    if (this.#session.readyState === 'closed') return;
    this.#report(limit);
    // Closing by the protocol would wait for the client to read all that is queued.
    for (const { socket } of this.#carriers) socket.destroy();
    this.#session.close(true);
  }
}

/** Bounds the frames that Engine.IO never counts: a websocket's own pings, and an upgrade's probes. */
export function boundedWebSockets(limits: Limits): new () => WebSocketServer {
  function bound(websocket: WebSocket): void {
    const flood = floodAllowance(limits);
    const count = (): unknown => flood.spend() || websocket.terminate();
    websocket.on('message', count).on('ping', count).on('pong', count);
    websocket.on('ping', (data) => websocket.bufferedAmount === 0 && websocket.pong(data));
  }
  return class extends WebSocketServer {
    constructor(options?: ServerOptions) {
      super({ ...options, autoPong: false });
    }

    override handleUpgrade(...args: Parameters<WebSocketServer['handleUpgrade']>): void {
      const [request, socket, head, take] = args;
      super.handleUpgrade(request, socket, head, (websocket) => {
        take(websocket, request);
        bound(websocket);
      });
    }
  };
}
