// Keeps one player connected: hands on views and updates in order, repairs gaps, and dials again.

import type { View, ViewUpdate } from '../../runtime/view/view.js';
import type { Dismissal, UpdateMessage, ViewMessage } from '../protocol.js';
import { dial, type Line, type RoomSocket } from './dial.js';
import { JoinError } from './errors.js';
import { Outbox } from './outbox.js';
import { ServerTime } from './server-time.js';
import { onWaking } from './waking.js';

/** All in milliseconds. */
const FIRST_WAIT = 100;
const LONGEST_WAIT = 3000;
const WAKING_PATIENCE = 3000;
const SYNC_PATIENCE = 10_000;

export interface Address {
  readonly origin: string;
  readonly code: string;
  readonly version: string;
}

export interface SessionListener {
  reset(view: View): void;
  apply(update: ViewUpdate): void;
  connected(isOnline: boolean): void;
  refused(reason: Dismissal | 'outdated'): void;
}

const FINAL_DENIALS: Partial<Record<JoinError['code'], Dismissal | 'outdated'>> = {
  outdated: 'outdated',
  'room-not-found': 'ended',
  'join-closed': 'removed',
  'player-online': 'replaced',
};

export class Session {
  readonly time = new ServerTime();
  readonly outbox = new Outbox((sequence) => this.#reach(sequence));
  readonly #address: Address;
  readonly #playerId: string;
  readonly #listener: SessionListener;
  #stopWaking = (): void => {};
  #socket: RoomSocket | null = null;
  #applied = 0;
  #failures = 0;
  #dialling: AbortController | null = null;
  /** Set while it waits to dial, or waits for the view that repairs a gap. */
  #timeout: ReturnType<typeof setTimeout> | undefined;
  /** Set while it waits for a sign of life. */
  #check: ReturnType<typeof setTimeout> | undefined;

  constructor(address: Address, { playerId, first }: Line, listener: SessionListener) {
    this.#address = address;
    this.#playerId = playerId;
    this.#listener = listener;
    this.time.set(first.now);
  }

  /** Takes over the first line, whose view the replica already has. */
  start(line: Line): void {
    const { socket, first } = line;
    this.#applied = first.sequence;
    this.#stopWaking = onWaking(() => this.#wake());
    this.#listen(socket);
    this.outbox.use(line);
  }

  stop(): void {
    this.#stopWaking();
    this.#hangUp();
  }

  #listen(socket: RoomSocket): void {
    this.#socket = socket;
    socket.on('view', (message) => this.#reset(message));
    socket.on('update', (message) => this.#update(message));
    socket.on('dismissed', ({ reason }) => this.#listener.refused(reason));
    socket.on('disconnect', () => this.#lose());
  }

  #reset({ sequence, now, view }: ViewMessage): void {
    this.#stopWaiting();
    this.#applied = sequence;
    this.time.refine(now);
    this.#listener.reset(view);
    this.outbox.settle(sequence);
  }

  #update({ sequence, now, update }: UpdateMessage): void {
    if (sequence <= this.#applied) return;
    if (sequence > this.#applied + 1) return this.#repair();
    this.time.refine(now);
    try {
      this.#listener.apply(update);
    } catch (error) {
      console.error(error);
      return this.#repair();
    }
    this.#applied = sequence;
    this.outbox.settle(sequence);
  }

  /** The server says that it has sent all up to `sequence`. */
  #reach(sequence: number): void {
    if (sequence > this.#applied) this.#repair();
    this.outbox.settle(this.#applied);
  }

  #repair(): void {
    if (this.#timeout !== undefined || !this.#socket) return;
    this.#timeout = setTimeout(() => this.#lose(), SYNC_PATIENCE);
    this.#socket.emit('sync');
  }

  /** After sleep, a line that looks open may be dead, and a wait may be needless. */
  #wake(): void {
    const socket = this.#socket;
    this.#failures = 0;
    if (!socket) return void this.#redial();
    clearTimeout(this.#check);
    this.#check = setTimeout(() => this.#lose(), WAKING_PATIENCE);
    socket.emit('time', (stamp) => {
      clearTimeout(this.#check);
      this.time.set(stamp.now);
      this.#reach(stamp.sequence);
    });
  }

  /** `leastSeconds` is the wait that the server has asked for. */
  #lose(leastSeconds = 0): void {
    this.#hangUp();
    // The chance in it keeps the clients of a restarted server from all coming at once.
    const wait =
      Math.min(FIRST_WAIT * 2 ** this.#failures++, LONGEST_WAIT) * (1 - Math.random() / 2);
    this.#timeout = setTimeout(() => void this.#redial(), leastSeconds * 1000 + wait);
    this.#listener.connected(false);
  }

  async #redial(): Promise<void> {
    this.#hangUp();
    const { origin, code, version } = this.#address;
    const { signal } = (this.#dialling = new AbortController());
    const credentials = { code, version, playerId: this.#playerId };
    try {
      await dial(origin, credentials, (line) => this.#resume(line), signal);
    } catch (error) {
      if (signal.aborted) return;
      const reason = error instanceof JoinError && FINAL_DENIALS[error.code];
      if (reason) this.#listener.refused(reason);
      else this.#lose(error instanceof JoinError ? error.retryAfter : 0);
    }
  }

  #resume(line: Line): void {
    const { socket, first } = line;
    this.#listen(socket);
    this.#applied = first.sequence;
    this.time.set(first.now);
    this.#listener.reset(first.view);
    // A subscriber may have closed the room.
    if (socket !== this.#socket) return;
    this.#failures = 0;
    this.outbox.use(line);
    this.#listener.connected(true);
  }

  #stopWaiting(): void {
    clearTimeout(this.#timeout);
    this.#timeout = undefined;
  }

  #hangUp(): void {
    const socket = this.#socket;
    this.#socket = null;
    this.#stopWaiting();
    clearTimeout(this.#check);
    this.#dialling?.abort();
    this.outbox.use(null);
    socket?.off().disconnect();
  }
}
