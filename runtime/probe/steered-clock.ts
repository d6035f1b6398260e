// A clock that follows another, and can be paused, set and advanced.

import { LONGEST_TIMEOUT, type Clock } from '../clock.js';

/** An advance stops after this many timeouts, since timers that repeat may never run out. */
export const MOST_TIMEOUTS = 100_000;

/** The clock of a simulation, which need not keep up with any other. */
export interface MovableClock extends Clock {
  /** It then reads `time`, earlier or later. Nothing fires, and each timeout keeps its wait. */
  moveTo(time: number): void;
}

function isMovable(clock: Clock): clock is MovableClock {
  return typeof (clock as Partial<MovableClock>).moveTo === 'function';
}

interface Timeout {
  readonly at: number;
  readonly callback: () => void;
}

export class SteeredClock implements Clock {
  readonly #base: Clock;
  /** A world keeps one for all its timers, so they are few. */
  readonly #timeouts = new Set<Timeout>();
  #offset = 0;
  #pausedAt: number | null = null;
  #alarm: { readonly handle: unknown } | null = null;

  constructor(base: Clock) {
    this.#base = base;
  }

  get paused(): boolean {
    return this.#pausedAt !== null;
  }

  now(): number {
    return this.#pausedAt ?? this.#base.now() + this.#offset;
  }

  setTimeout(callback: () => void, milliseconds: number): unknown {
    const timeout = { at: this.now() + milliseconds, callback };
    this.#timeouts.add(timeout);
    this.#wind();
    return timeout;
  }

  clearTimeout(handle: unknown): void {
    this.#timeouts.delete(handle as Timeout);
    this.#wind();
  }

  /** Nothing fires until it is resumed or advanced. */
  pause(at = this.now()): void {
    this.#pausedAt = at;
    this.#wind();
  }

  resume(): void {
    this.#offset = this.now() - this.#base.now();
    this.#pausedAt = null;
    this.#wind();
  }

  /** Fires each timeout on the way at its own time, and stays paused. False if it stops short. */
  advanceTo(time: number): boolean {
    for (let fired = 0; fired < MOST_TIMEOUTS; fired++) {
      const next = this.#next();
      if (!next || next.at > time) {
        this.pause(Math.max(time, this.now()));
        return true;
      }
      this.pause(Math.max(next.at, this.now()));
      this.#fire(next);
    }
    return false;
  }

  /** Runs on, no longer behind the clock that it follows. True if it then reads the same. */
  catchUp(): boolean {
    // Time that was paused or travelled back would otherwise have to pass all at once.
    if (isMovable(this.#base)) {
      this.pause();
      this.#base.moveTo(this.now());
    }
    this.resume();
    this.#offset = Math.max(0, this.#offset);
    this.#wind();
    return this.#offset === 0;
  }

  #next(): Timeout | undefined {
    let next: Timeout | undefined;
    for (const timeout of this.#timeouts) if (!next || timeout.at < next.at) next = timeout;
    return next;
  }

  #fire(timeout: Timeout): void {
    this.#timeouts.delete(timeout);
    timeout.callback();
  }

  #wind(): void {
    if (this.#alarm) this.#base.clearTimeout(this.#alarm.handle);
    this.#alarm = null;
    const next = this.paused ? undefined : this.#next();
    if (!next) return;
    const wait = Math.min(Math.max(0, next.at - this.now()), LONGEST_TIMEOUT);
    this.#alarm = { handle: this.#base.setTimeout(() => this.#ring(), wait) };
  }

  #ring(): void {
    this.#alarm = null;
    const due = [...this.#timeouts].filter(({ at }) => at <= this.now());
    try {
      for (const timeout of due.sort((a, b) => a.at - b.at)) {
        if (!this.paused && this.#timeouts.has(timeout)) this.#fire(timeout);
      }
    } finally {
      this.#wind();
    }
  }
}
