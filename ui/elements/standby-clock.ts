// A clock whose timeouts wait while the element that owns the world is out of the page.

import { systemClock, type Clock } from '../../runtime/clock.js';

interface Timeout {
  readonly callback: () => void;
  readonly deadline: number;
  handle?: unknown;
}

export class StandbyClock implements Clock {
  readonly #timeouts = new Set<Timeout>();
  #isAwake = false;

  now(): number {
    return systemClock.now();
  }

  setTimeout(callback: () => void, milliseconds: number): unknown {
    const timeout = { callback, deadline: this.now() + milliseconds };
    this.#timeouts.add(timeout);
    if (this.#isAwake) this.#start(timeout);
    return timeout;
  }

  clearTimeout(handle: unknown): void {
    const timeout = handle as Timeout;
    if (this.#timeouts.delete(timeout)) systemClock.clearTimeout(timeout.handle);
  }

  /** What fell due meanwhile fires now. */
  wake(): void {
    this.sleep();
    this.#isAwake = true;
    for (const timeout of this.#timeouts) this.#start(timeout);
  }

  sleep(): void {
    this.#isAwake = false;
    for (const { handle } of this.#timeouts) systemClock.clearTimeout(handle);
  }

  #start(timeout: Timeout): void {
    const fire = (): void => {
      this.#timeouts.delete(timeout);
      timeout.callback();
    };
    timeout.handle = systemClock.setTimeout(fire, Math.max(0, timeout.deadline - this.now()));
  }
}
