// The waits of a computer player. Each rejects with its signal's reason, as soon as that aborts.

import { LONGEST_TIMEOUT, type Clock } from '../../../runtime/clock.js';

/** `start` gives the way to call off what it has started. */
export function abortable<Value>(
  signal: AbortSignal,
  start: (resolve: (value: Value) => void, reject: (error: unknown) => void) => (() => void) | void,
): Promise<Value> {
  let onAbort = (): void => {};
  return new Promise<Value>((resolve, reject) => {
    signal.throwIfAborted();
    const callOff = start(resolve, reject);
    onAbort = () => {
      callOff?.();
      reject(signal.reason as Error);
    };
    signal.addEventListener('abort', onAbort);
  }).finally(() => signal.removeEventListener('abort', onAbort));
}

export function sleep(clock: Clock, milliseconds: number, signal: AbortSignal): Promise<void> {
  return abortable<void>(signal, (resolve) => {
    if (milliseconds <= 0) return resolve();
    const handle = clock.setTimeout(resolve, Math.min(milliseconds, LONGEST_TIMEOUT));
    return () => clock.clearTimeout(handle);
  });
}

/** Lets only so many work at once, in the order in which they came. */
export class Turnstile {
  readonly #most: number;
  /** The first `#most` of them are at work. */
  readonly #line: (() => void)[] = [];

  constructor(most: number) {
    this.#most = most;
  }

  async pass<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    let admit = (): void => {};
    const admitted = new Promise<void>((resolve) => (admit = resolve));
    if (this.#line.push(admit) <= this.#most) admit();
    try {
      await abortable<void>(signal, (resolve) => void admitted.then(resolve));
      return await work();
    } finally {
      this.#line.splice(this.#line.indexOf(admit), 1);
      this.#line[this.#most - 1]?.();
    }
  }
}
