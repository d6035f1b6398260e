// A guest at the end of a Socket.IO connection.

import type { Socket } from 'socket.io';
import type { Clock } from '../../runtime/clock.js';
import type { MoveOutcome, View, ViewUpdate } from '../../runtime/view/view.js';
import type { Dismissal, ServerMessages } from '../protocol.js';
import type { Guest } from './guest.js';
import type { Limits } from './limits.js';

/** Nothing is assumed of what a client sends. */
export type GuestSocket = Socket<Record<string, (...args: unknown[]) => void>, ServerMessages>;

/** How long a connection has to answer a probe, in milliseconds. */
export const PROBE_TIMEOUT = 2000;

export interface GuestOptions {
  readonly clock: Clock;
  readonly limits: Limits;
  readonly probeTimeout: number;
}

export class SocketGuest implements Guest {
  readonly #socket: GuestSocket;
  readonly #options: GuestOptions;
  /** A room admits a guest before Socket.IO has accepted it, until when nothing can be sent. */
  #held: (() => void)[] | null = [];
  readonly #answers = new Set<Promise<void>>();
  readonly #endListeners = new Set<() => void>();
  #sequence = -1;
  #isConnected = true;
  #isDismissed = false;

  constructor(socket: GuestSocket, options: GuestOptions) {
    this.#socket = socket;
    this.#options = options;
    // Until it is accepted, a socket tells nothing of its connection's end.
    socket.conn.once('close', this.#end);
    socket.once('disconnect', this.#end);
    if (socket.conn.readyState !== 'open') this.#end();
  }

  get isConnected(): boolean {
    return this.#isConnected;
  }

  get isAccepted(): boolean {
    return this.#held === null;
  }

  get stamp(): { sequence: number; now: number } {
    return { sequence: this.#sequence, now: Math.floor(this.#options.clock.now()) };
  }

  accept(): void {
    const held = this.#held ?? [];
    this.#held = null;
    for (const send of held) send();
  }

  /** For one that was turned away, whose connection may be used for another try. */
  abandon(): void {
    this.#end();
  }

  /** Calls `listener` once the connection has ended, which may be now. */
  onEnd(listener: () => void): void {
    if (this.#isConnected) this.#endListeners.add(listener);
    else listener();
  }

  /**
   * Every Engine.IO client answers a ping by itself, whatever program it is part of. The server has
   * no public way to send one out of turn, and takes the answer as it does any other.
   */
  probe(): Promise<boolean> {
    const { conn } = this.#socket;
    return new Promise((resolve) => {
      const settle = (isAlive: boolean): void => {
        clearTimeout(timeout);
        conn.off('heartbeat', onPong);
        this.#endListeners.delete(onSilence);
        resolve(isAlive);
      };
      const onPong = (): void => settle(true);
      const onSilence = (): void => settle(false);
      // If this process was the busy one, the answer is waiting to be read.
      const timeout = setTimeout(() => setImmediate(onSilence), this.#options.probeTimeout);
      conn.on('heartbeat', onPong);
      this.onEnd(onSilence);
      (conn as unknown as { sendPacket(type: 'ping'): void }).sendPacket('ping');
    });
  }

  welcome(playerId: string): void {
    this.#send(() => this.#socket.emit('welcome', { playerId }));
  }

  show(view: View): void {
    this.#sequence++;
    const message = { ...this.stamp, view, messageBytes: this.#options.limits.messageBytes };
    this.#send(() => this.#socket.emit('view', message));
  }

  update(update: ViewUpdate): void {
    this.#sequence++;
    const message = { ...this.stamp, update };
    this.#send(() => this.#socket.emit('update', message));
  }

  answer(outcome: MoveOutcome | Promise<MoveOutcome>, reply: (answer: unknown) => void): void {
    const answered = Promise.resolve(outcome).then((settled) => {
      this.#answers.delete(answered);
      reply({ ...settled, sequence: this.#sequence });
    });
    this.#answers.add(answered);
  }

  /** The move that cost a player their seat is still answered. */
  dismiss(reason: Dismissal): void {
    if (this.#isDismissed) return;
    this.#isDismissed = true;
    void Promise.all(this.#answers).then(() =>
      this.#send(() => {
        this.#socket.emit('dismissed', { reason });
        this.#socket.disconnect(true);
      }),
    );
  }

  drop(): void {
    this.#socket.conn.close();
    this.#end();
  }

  #send(emit: () => void): void {
    if (this.#held) this.#held.push(emit);
    else emit();
  }

  readonly #end = (): void => {
    this.#socket.conn.off('close', this.#end);
    this.#isConnected = false;
    for (const listener of this.#endListeners) listener();
    this.#endListeners.clear();
  };
}
