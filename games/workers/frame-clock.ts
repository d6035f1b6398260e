// A world's clock that only animation frames move, so that it can fall behind and never has to
// catch up. It goes from one timeout to the next, and carries the rest of a frame over.

import type { MovableClock } from '../../runtime/probe/steered-clock.js';

/** A longer frame, such as the first after a tab has slept, counts as this many milliseconds. */
const LONGEST_FRAME = 250;

/** Once a frame's timeouts have taken this long, the time that is still owed is let go. */
const LONGEST_WORK = 24;

interface Timeout {
  at: number;
  readonly callback: () => void;
}

export class FrameClock implements MovableClock {
  readonly #onWait: () => void;
  readonly #timeouts = new Set<Timeout>();
  #now = Date.now();
  #owed = 0;

  /** `onWait` is called whenever frames become needed. */
  constructor(onWait: () => void = () => undefined) {
    this.#onWait = onWait;
  }

  /** Whether a frame could make anything happen. */
  get isWaiting(): boolean {
    return this.#timeouts.size > 0;
  }

  now(): number {
    return this.#now;
  }

  setTimeout(callback: () => void, milliseconds: number): unknown {
    const timeout = { at: this.#now + Math.max(0, milliseconds), callback };
    this.#timeouts.add(timeout);
    this.#onWait();
    return timeout;
  }

  clearTimeout(handle: unknown): void {
    this.#timeouts.delete(handle as Timeout);
  }

  moveTo(time: number): void {
    for (const timeout of this.#timeouts) timeout.at += time - this.#now;
    this.#now = time;
  }

  /** A frame has taken `milliseconds`. */
  advance(milliseconds: number): void {
    const began = performance.now();
    this.#owed += Math.min(milliseconds, LONGEST_FRAME);
    for (let next = this.#next(); next; next = this.#next()) {
      if (next.at - this.#now > this.#owed) return;
      if (performance.now() - began > LONGEST_WORK) break;
      this.#owed -= next.at - this.#now;
      this.#now = next.at;
      this.#timeouts.delete(next);
      next.callback();
    }
    this.#owed = 0;
  }

  #next(): Timeout | undefined {
    return [...this.#timeouts].sort((a, b) => a.at - b.at)[0];
  }
}
