// Tells a view when something it read has changed.

import { isSame } from '../values/plain.js';
import { untracked, Watcher, type Source } from './tracker.js';

/** Watches what a function reads, in any world. */
export interface Observer {
  /** Runs `read`, and watches what it read in place of what was watched before. */
  track<Result>(read: () => Result): Result;
  /** Stops watching, until the next `track`. */
  stop(): void;
}

/** Those whose reads were written to, perhaps only by a step that was taken back. */
const suspects = new Set<Reader>();

const UNREADABLE = Symbol('unreadable');

function peek(source: Source): unknown {
  try {
    return source.peek();
  } catch {
    // The observer meets the error itself, if it still reads the value.
    return UNREADABLE;
  }
}

class Reader extends Watcher implements Observer {
  readonly onChange: () => void;
  /** What the last run to end had read, and the values last seen there. */
  #sources: Source[] = [];
  #seen: unknown[] = [];

  constructor(onChange: () => void) {
    super();
    this.onChange = onChange;
  }

  stale(): void {
    suspects.add(this);
  }

  readVolatile(): void {}

  track<Result>(read: () => Result): Result {
    suspects.delete(this);
    try {
      return this.watch(() => read());
    } finally {
      this.#sources = this.sources;
      this.#seen = untracked(() => this.#sources.map(peek));
    }
  }

  stop(): void {
    suspects.delete(this);
    this.release();
    this.#sources = [];
    this.#seen = [];
  }

  /** Whether any value differs from the one last seen. */
  catchUp(): boolean {
    const seen = this.#seen;
    this.#seen = this.#sources.map(peek);
    this.dirty = false;
    return !isSame(seen, this.#seen);
  }
}

/**
 * Calls `onChange` after each step that changed a value which the last `track` read. Attempts and
 * refused steps never call it.
 */
export function observe(onChange: () => void): Observer {
  return new Reader(onChange);
}

export function mayWakeObservers(): boolean {
  return suspects.size > 0;
}

export function wakeObservers(onError: (error: unknown) => void): void {
  for (const reader of suspects) {
    suspects.delete(reader);
    try {
      if (reader.catchUp()) reader.onChange();
    } catch (error) {
      onError(error);
    }
  }
}
