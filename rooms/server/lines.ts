// Lets Engine.IO sessions begin, within the limits on handshakes and connections.

import { STATUS_CODES, ServerResponse, type IncomingMessage } from 'node:http';
import type { Server } from 'socket.io';
import { sendFault } from './answers.js';
import { Tally } from './connections.js';
import { RequestFault, TooMany } from './faults.js';
import type { Gate } from './gate.js';
import type { Limits } from './limits.js';
import { Line, type Session } from './line.js';

/** In seconds. Nobody knows when a connection will end. */
const WAIT_FOR_A_PLACE = 10;

/** For an upgrade, Engine.IO gives a middleware only an imitation of a response. */
function refuse(request: IncomingMessage, response: ServerResponse, fault: RequestFault): void {
  if (response instanceof ServerResponse) return sendFault(response, fault);
  const head = [`HTTP/1.1 ${fault.status} ${STATUS_CODES[fault.status]}`, 'Connection: close'];
  if (fault instanceof TooMany) head.push(`Retry-After: ${fault.retryAfter}`);
  const { socket } = request;
  socket.on('error', () => {}).end(`${head.join('\r\n')}\r\n\r\n`, () => socket.destroy());
}

export class Lines {
  readonly #limits: Required<Limits>;
  readonly #gate: Gate;
  readonly #bySessionId = new Map<string, Line>();
  readonly #addresses = new WeakMap<IncomingMessage, string>();
  readonly #tally = new Tally();

  constructor({ engine }: Server, limits: Required<Limits>, gate: Gate) {
    this.#limits = limits;
    this.#gate = gate;
    engine.use((request: IncomingMessage, response: ServerResponse, next: () => void) => {
      // Of several, Engine.IO goes by the last.
      const id = new URL(request.url!, 'http://any').searchParams.getAll('sid').at(-1);
      const fault = id ? null : this.#faultInHandshake(request);
      if (fault) return refuse(request, response, fault);
      if (id) this.#bySessionId.get(id)?.carry(request, response);
      next();
    });
    engine.on('connection', (session: Session) => this.#add(session));
  }

  /** As it was at the handshake. */
  addressOf({ request }: Session): string {
    return this.#addresses.get(request)!;
  }

  #faultInHandshake(request: IncomingMessage): RequestFault | null {
    const address = this.#gate.addressOf(request);
    this.#addresses.set(request, address);
    // A session that polls needs no connection of its own, so sessions are counted too.
    if (this.#bySessionId.size >= this.#limits.connections) {
      this.#gate.report('connections', address);
      return new RequestFault(503, 'This server has as many connections as it can hold');
    }
    if (this.#tally.of(address) >= this.#limits.connectionsPerAddress) {
      this.#gate.report('connectionsPerAddress', address);
      return new TooMany('Too many connections are open from your network', WAIT_FOR_A_PLACE);
    }
    return this.#gate.count('attemptsPerMinute', address);
  }

  #add(session: Session): void {
    const id = session.transport.sid;
    const address = this.addressOf(session);
    const report = (limit: keyof Limits): void => this.#gate.report(limit, address);
    this.#bySessionId.set(id, new Line(session, this.#limits, report));
    this.#tally.add(address, 1);
    session.once('close', () => {
      this.#bySessionId.delete(id);
      this.#tally.add(address, -1);
    });
  }
}
