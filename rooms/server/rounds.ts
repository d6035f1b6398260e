// What a server does unasked: it opens the rooms whose time has come, and lets idle ones go.

import type { Switchboard } from './cluster/switchboard.js';
import type { House } from './house.js';
import type { Residents } from './residents.js';
import type { Retention } from './retention.js';
import { Room } from './room.js';

/** In milliseconds. Where there are other processes, one of them may die at any moment. */
const PERIOD = { alone: 10_000, shared: 1000 };

/** A room is opened this long before its timer is due, which then fires on time. */
const NOTICE = 20_000;

export class Rounds {
  readonly #house: House;
  readonly #residents: Residents;
  readonly #retention: Retention;
  readonly #switchboard: Switchboard | null;
  #handle: unknown;
  #round: Promise<void> | null = null;
  #isBehind = false;
  #isFailing = false;
  #isStopped = false;

  constructor(
    house: House,
    residents: Residents,
    retention: Retention,
    switchboard: Switchboard | null,
  ) {
    this.#house = house;
    this.#residents = residents;
    this.#retention = retention;
    this.#switchboard = switchboard;
  }

  /** Resolves after the first round. */
  start(): Promise<void> {
    const { clock, store } = this.#house;
    const period = store.peers ? PERIOD.shared : PERIOD.alone;
    this.#handle = clock.setTimeout(() => void this.start(), period);
    this.#switchboard?.beat();
    this.#isBehind = true;
    return (this.#round ??= this.#walk());
  }

  /** For a new room, which may need opening before the next round. */
  async expect(code: string, wakeAt: number | null): Promise<void> {
    if (wakeAt === null || wakeAt > this.#house.clock.now() + NOTICE) return;
    await this.#wake(code).catch(() => {});
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#house.clock.clearTimeout(this.#handle);
    await this.#round;
  }

  async #walk(): Promise<void> {
    while (this.#isBehind && !this.#isStopped) {
      this.#isBehind = false;
      try {
        await this.#makeRound();
        this.#isFailing = false;
      } catch (error) {
        const message = 'The store has failed, so timers may be late';
        const trouble = { room: null, event: 'store-failed', message, error };
        if (!this.#isFailing) this.#house.onTrouble(trouble);
        this.#isFailing = true;
      }
    }
    this.#round = null;
  }

  async #makeRound(): Promise<void> {
    const { store, clock } = this.#house;
    const rooms = this.#residents.all;
    await this.#switchboard?.hangUpOnTheDead();
    const kept = await store.peers?.kept();
    for (const room of rooms) {
      void (kept && !kept.has(room.code) ? room.confirm() : room.restIfIdle());
    }
    for (const code of await store.due(Math.floor(clock.now()) + NOTICE)) {
      if (this.#isStopped) return;
      const needsWaking = this.#residents.get(code)?.isDormant ?? !this.#residents.isUnusable(code);
      if (needsWaking) await this.#wake(code);
    }
    this.#retention.sweep();
  }

  async #wake(code: string): Promise<void> {
    const room = await this.#residents.claim(code);
    if (!(room instanceof Room)) return;
    await room.catchUp();
    await room.restIfIdle();
  }
}
