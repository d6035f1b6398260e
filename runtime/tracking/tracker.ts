// The one read tracker. It tells which invariants and `when`s to judge again, which derived values
// are stale, and which observers to wake.
//
// Undoing a write invalidates its readers just as the write did. So what a watcher has recorded
// needs no rolling back: whenever that may no longer fit the data, the watcher is dirty.

import type { Derived } from '../model/members.js';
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
  /** Most runs read just what the last did, so reads are only counted until one differs. */
  #repeated = 0;
  #gathered: Cell[] | null = null;
  #run = 0;

  /** Something it read has changed. It may return a cell of its own, which has changed in turn. */
  abstract stale(): Cell | void;

  /** It read the time or the sender, which change without notice. */
  abstract readVolatile(what: string): void;

  /** For a watcher that must see what a derived value reads, and not only that it is read. */
  declare readonly lookInto?: (
    instance: Instance,
    member: Derived,
    compute: () => unknown,
  ) => unknown;

  readSlot(instance: Instance, slot: number): void {
    this.readCell(instance.cell(slot));
  }

  readCell(cell: Cell): void {
    if (cell.stamp === this.#run) return;
    cell.stamp = this.#run;
    if (this.#gathered) this.#gathered.push(cell);
    else if (this.sources[this.#repeated] === cell) this.#repeated++;
    else (this.#gathered = this.sources.slice(0, this.#repeated)).push(cell);
  }

  /** Runs `work`, and from then on watches exactly what it read, even if it threw. */
  watch<Result>(work: () => Result): Result {
    const outer = reading.watcher;
    reading.watcher = this;
    this.#run = ++stamps;
    this.#repeated = 0;
    this.#gathered = null;
    try {
      return work();
    } finally {
      reading.watcher = outer;
      this.#keepWhatWasRead();
      this.dirty = false;
    }
  }

  release(): void {
    this.#subscribe([]);
  }

  #keepWhatWasRead(): void {
    if (this.#gathered) this.#subscribe(this.#gathered);
    else if (this.#repeated < this.sources.length) {
      this.#subscribe(this.sources.slice(0, this.#repeated));
    }
    // An observer may be run again from inside its own run, which then goes on from here.
    this.#gathered = null;
    this.#repeated = this.sources.length;
  }

  /** Touches only the cells that differ. */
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
