// Makes all the writes of one turn of the event loop in one transaction, so that they share one wait
// for the disk. The busier a server is, the more they are.

import { isBusy } from './sqlite-file.js';

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: unknown) => void;
}

/** Runs `work` whole or not at all, and returns once that is on the disk. */
type Transact = <Result>(work: () => Result) => Result;

/** In milliseconds: how long another program may hold the file, and how often it is tried meanwhile. */
const PATIENCE = 2000;
const RETRY = 50;

/** A larger group saves little more, while its first players wait and its data leaves the caches. */
const LARGEST_GROUP = 64;

export class GroupCommit {
  readonly #transact: Transact;
  #waiting: Write[] = [];
  /** When the file was first and last found locked, since the last commit. */
  #locked: { readonly first: number; readonly last: number } | null = null;

  constructor(transact: Transact) {
    this.#transact = transact;
  }

  /** `work` may be run again after a rollback, so it must only change the database. */
  add<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ work, resolve, reject });
      if (count === 1) setImmediate(() => this.flush());
      if (count === LARGEST_GROUP) this.flush();
    });
  }

  /** Makes the writes that are waiting now. It never throws: their promises tell how they went. */
  flush(): void {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length > 0) this.#commit(writes);
  }

  #commit(writes: readonly Write[]): void {
    try {
      const results = this.#transact(() => writes.map(({ work }) => work()));
      this.#locked = null;
      writes.forEach(({ resolve }, at) => resolve(results[at] as never));
    } catch (error) {
      if (!isBusy(error) && writes.length > 1) {
        // One may be to blame, as when it is too big for the disk.
        for (const write of writes) this.#commit([write]);
      } else if (isBusy(error) && this.#isWorthWaiting()) {
        // SQLite's own waiting would stop every room and connection.
        this.#waiting.push(...writes);
        setTimeout(() => this.flush(), RETRY);
      } else {
        for (const { reject } of writes) reject(error);
      }
    }
  }

  #isWorthWaiting(): boolean {
    const now = performance.now();
    const { first, last } = this.#locked ?? { first: now, last: now };
    this.#locked = { first: now - last < PATIENCE ? first : now, last: now };
    return now - this.#locked.first < PATIENCE;
  }
}
