// The one read tracker. It tells which invariants and `when`s to judge again, which derived values
// are stale, and which observers to wake.
//
// Undoing a write invalidates its readers just as the write did. So what a watcher has recorded
// needs no rolling back: whenever that may no longer fit the data, the watcher is dirty.

import type { Instance } from '../store/instance.js';

/** Something that can be read and can change. */
export class Cell {
  readonly watchers: Set<Watcher>;
  /** Its present value. */
  readonly peek: () => unknown;
  /** Left by whichever pass over cells met it last, so that a pass needs no set of its own. */
  stamp = 0;

  constructor(peek: () => unknown, watchers = new Set<Watcher>()) {
    this.peek = peek;
    this.watchers = watchers;
  }
}

/** Values too many to have a cell each. All turn stale together, but each is compared alone. */
export class CellGroup {
  readonly watchers = new Set<Watcher>();

  read<Value>(peek: () => Value): Value {
    reading.watcher?.readCell(new Cell(peek, this.watchers));
    return peek();
  }
}

export const reading: { watcher: Watcher | null } = { watcher: null };

let stamps = 0;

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
    if (cell.stamp === this.#run) return;
    cell.stamp = this.#run;
    this.#gathered.push(cell);
  }

  /** Runs `work`, and from then on watches exactly what it read, even if it threw. */
  watch<Result>(work: () => Result): Result {
    const outer = reading.watcher;
    reading.watcher = this;
    this.#run = ++stamps;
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

  /** Touches only the cells that differ, since most runs read much the same as the last. */
  #subscribe(cells: Cell[]): void {
    const wanted = ++stamps;
    const subscribed = ++stamps;
    for (const cell of cells) cell.stamp = wanted;
    for (const cell of this.sources) {
      if (cell.stamp >= wanted) cell.stamp = subscribed;
      else cell.watchers.delete(this);
    }
    for (const cell of cells) if (cell.stamp === wanted) cell.watchers.add(this);
    this.sources = cells;
  }
}

export function invalidate(changed: Cell | CellGroup): void {
  if (changed.watchers.size === 0) return;
  // A list, not recursion: derived values may depend on one another in a long chain.
  let further: Cell[] | undefined;
  for (let cell: Cell | CellGroup | undefined = changed; cell; cell = further?.pop()) {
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
