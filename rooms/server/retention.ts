// Deletes rooms that nobody uses: those past `idleDays`, and one for each that a full server is to take.

import type { House } from './house.js';
import type { Residents } from './residents.js';
import { Room } from './room.js';

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;

/** A full server deletes a room that has been still for this long, to make way for a new one. */
const ABANDONED_AFTER = 7 * DAY;

export class Retention {
  readonly #house: House;
  readonly #residents: Residents;
  #sweepAt = -Infinity;
  #sweeping: Promise<void> | null = null;
  #isStopped = false;

  constructor(house: House, residents: Residents) {
    this.#house = house;
    this.#residents = residents;
  }

  /** Call it often. It may take long, so it goes on by itself. */
  sweep(): void {
    const { clock, limits, onTrouble } = this.#house;
    const [now, kept] = [clock.now(), (limits.idleDays ?? Infinity) * DAY];
    if (kept >= now || now < this.#sweepAt || this.#sweeping || this.#isStopped) return;
    this.#sweepAt = now + Math.min(kept, HOUR);
    const message = 'The store has failed, so idle rooms are kept for longer';
    this.#sweeping = this.#endStill(now - kept, Infinity)
      .catch((error: unknown) => {
        if (!this.#isStopped) onTrouble({ room: null, event: 'store-failed', message, error });
      })
      .then(() => void (this.#sweeping = null));
  }

  /** Tells whether a room has gone. */
  async makeWay(): Promise<boolean> {
    return (await this.#endStill(this.#house.clock.now() - ABANDONED_AFTER, 1)) > 0;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#sweeping;
  }

  /** Gives how many have gone, of at most `most`, the oldest first. */
  async #endStill(since: number, most: number): Promise<number> {
    const residents = this.#residents;
    let ended = 0;
    for (const code of await this.#house.store.still(Math.floor(since))) {
      if (ended >= most || this.#isStopped) break;
      const room = residents.isUnusable(code) ? null : await residents.claim(code);
      if (room instanceof Room && (await room.endIfStill(since))) ended++;
    }
    return ended;
  }
}
