// The one read tracker. It tells which invariants and `when`s to judge again, which derived values
// are stale, and which observers to wake.
//
// Undoing a write invalidates its readers just as the write did. So what a watcher has recorded
// needs no rolling back: whenever that may no longer fit the data, the watcher is dirty.

import type { Instance } from '../store/instance.js';

/** Something that can be read and can change. */
export class Cell {
  readonly watchers = new Set<Watcher>();
  /** Its present value. */
  readonly peek: () => unknown;
  /** The run that read it last, so that a run records it once. */
  lastRun = 0;

  constructor(peek: () => unknown) {
    this.peek = peek;
  }
}

export const reading: { watcher: Watcher | null } = { watcher: null };

let runs = 0;

export abstract class Watcher {
  dirty = true;
  protected sources: Cell[] = [];
  #gathered: Cell[] = [];
  #run = 0;

  /** Something it read has changed. It may return a cell of its own, which has changed in turn. */
  abstract stale(): Cell | void;

  /** It read the time or the sender, which change without notice. */
  abstract readVolatile(what: string): void;

  readSlot(instance: Instance, slot: number): void {
    this.readCell(instance.cell(slot));
  }

  readCell(cell: Cell): void {
    if (cell.lastRun === this.#run) return;
    cell.lastRun = this.#run;
    this.#gathered.push(cell);
  }

  /** Runs `work`, and from then on watches exactly what it read, even if it threw. */
  watch<Result>(work: () => Result): Result {
    const outer = reading.watcher;
    reading.watcher = this;
    this.#run = ++runs;
    this.#gathered = [];
    try {
      return work();
    } finally {
      reading.watcher = outer;
      this.#subscribe(this.#gathered);
      this.dirty = false;
    }
  }

  release(): void {
    this.#subscribe([]);
  }

  #subscribe(cells: Cell[]): void {
    const old = this.sources;
    this.sources = cells;
    if (old.length === cells.length && old.every((cell, index) => cell === cells[index])) return;
    for (const cell of old) cell.watchers.delete(this);
    for (const cell of cells) cell.watchers.add(this);
  }
}

export function invalidate(changed: Cell): void {
  // A list, not recursion: derived values may depend on one another in a long chain.
  let further: Cell[] | undefined;
  for (let cell: Cell | undefined = changed; cell; cell = further?.pop()) {
    for (const watcher of cell.watchers) {
      if (watcher.dirty) continue;
      watcher.dirty = true;
      const own = watcher.stale();
      if (own) (further ??= []).push(own);
    }
  }
}

export function untracked<Result>(work: () => Result): Result {
  const outer = reading.watcher;
  reading.watcher = null;
  try {
    return work();
  } finally {
    reading.watcher = outer;
  }
}
