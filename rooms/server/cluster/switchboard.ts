// All of a process's tunnels. What they send to one process in one task goes as one message.

import { randomBytes } from 'node:crypto';
import { setImmediate as nextTask } from 'node:timers/promises';
import type { Peers } from '../store/store.js';
import type { ToDoor, ToKeeper } from './calls.js';
import { Tunnel, type Message, type Methods } from './tunnel.js';

/** A tunnel's id alone hangs up. */
type Packet = readonly [id: string, number?: number, message?: Message];

interface Line {
  readonly peer: number;
  readonly tunnel: Pick<ToDoor, 'receive' | 'beat' | 'close'>;
}

export class Switchboard {
  readonly #peers: Peers;
  readonly #onCall: (tunnel: ToDoor) => void;
  readonly #lines = new Map<string, Line>();
  readonly #outgoing = new Map<number, Packet[]>();
  #isClosed = false;

  constructor(peers: Peers, onCall: (tunnel: ToDoor) => void) {
    this.#peers = peers;
    this.#onCall = onCall;
    peers.onMessage((from, text) => {
      for (const packet of JSON.parse(text) as Packet[]) this.#receive(from, packet);
    });
  }

  dial(keeper: number): ToKeeper {
    const tunnel: ToKeeper = this.#connect(keeper, randomBytes(9).toString('base64url'));
    if (this.#isClosed) tunnel.close();
    return tunnel;
  }

  beat(): void {
    for (const { tunnel } of this.#lines.values()) tunnel.beat();
  }

  /** Their lines would fall silent anyway, but this is sooner. */
  async hangUpOnTheDead(): Promise<void> {
    const lines = [...this.#lines.values()];
    if (lines.length === 0) return;
    const alive = await this.#peers.alive();
    for (const { peer, tunnel } of lines) if (!alive.has(peer)) tunnel.close();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    // The answers to the last moves go first.
    await nextTask();
    for (const { tunnel } of this.#lines.values()) tunnel.close();
    this.#flush();
  }

  #connect<Near extends Methods<Near>, Far extends Methods<Far>>(
    peer: number,
    id: string,
  ): Tunnel<Near, Far> {
    const tunnel = new Tunnel<Near, Far>({
      send: (number, message) => this.#send(peer, [id, number, message]),
      hangUp: () => {
        if (this.#lines.delete(id)) this.#send(peer, [id]);
      },
    });
    this.#lines.set(id, { peer, tunnel });
    return tunnel;
  }

  #receive(from: number, [id, number, message]: Packet): void {
    const isCall = number === 0 && message && 'method' in message && message.method === 'admit';
    if (isCall && !this.#isClosed) this.#onCall(this.#connect(from, id));
    const tunnel = this.#lines.get(id)?.tunnel;
    if (number === undefined || !message) {
      this.#lines.delete(id);
      tunnel?.close();
    } else if (tunnel) tunnel.receive(number, message);
    else this.#send(from, [id]);
  }

  #send(peer: number, packet: Packet): void {
    if (this.#outgoing.size === 0) setImmediate(() => this.#flush());
    const packets = this.#outgoing.get(peer);
    if (packets) packets.push(packet);
    else this.#outgoing.set(peer, [packet]);
  }

  #flush(): void {
    for (const [peer, packets] of this.#outgoing) this.#peers.send(peer, JSON.stringify(packets));
    this.#outgoing.clear();
  }
}
