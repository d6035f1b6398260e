// A world's clock whose timeouts wait for their turn in the room's queue.

import type { Clock } from '../../runtime/clock.js';

interface Timeout {
  readonly callback: () => void;
  readonly deadline: number;
  readonly handle: unknown;
  hasRung: boolean;
}

function isDueAt(now: number): (timeout: Timeout) => boolean {
  return ({ hasRung, deadline }) => hasRung || deadline <= now;
}

export class HeldClock implements Clock {
  readonly #clock: Clock;
  readonly #onDue: () => void;
  readonly #timeouts = new Set<Timeout>();

  /** `onDue` should see to it that `release` is called. */
  constructor(clock: Clock, onDue: () => void) {
    this.#clock = clock;
    this.#onDue = onDue;
  }

  now(): number {
    return this.#clock.now();
  }

  setTimeout(callback: () => void, milliseconds: number): Timeout {
    const ring = (): void => {
      timeout.hasRung = true;
      this.#onDue();
    };
    const handle = this.#clock.setTimeout(ring, milliseconds);
    const timeout = { callback, deadline: this.now() + milliseconds, handle, hasRung: false };
    this.#timeouts.add(timeout);
    return timeout;
  }

  clearTimeout(timeout: Timeout): void {
    if (this.#timeouts.delete(timeout) && !timeout.hasRung)
      this.#clock.clearTimeout(timeout.handle);
  }

  get isAnyDue(): boolean {
    return this.#timeouts.size > 0 && [...this.#timeouts].some(isDueAt(this.now()));
  }

  /** Runs those that are due, rung or not, so that no move gets ahead of a deadline that is past. */
  release(): void {
    const isDue = isDueAt(this.now());
    for (const timeout of [...this.#timeouts]) {
      if (!this.#timeouts.has(timeout) || !isDue(timeout)) continue;
      this.clearTimeout(timeout);
      timeout.callback();
    }
  }
}
