// The one read tracker. It tells which invariants and `when`s to judge again, which derived values
// are stale, and which observers to wake.
//
// Undoing a write invalidates its readers just as the write did. So what a watcher has recorded
// needs no rolling back: whenever that may no longer fit the data, the watcher is dirty. A dirty
// watcher may then find all that it read to be as it was, and keep its result.

import type { Derived } from '../model/members.js';
import type { Instance } from '../store/instance.js';

/** Something that can be read and can change. */
export abstract class Source {
  /** The reads of those who watch it, as a doubly linked list. */
  firstRead: Read | null = null;
  lastRead: Read | null = null;
  /** The run that read it last, so that a run needs no set of its own. */
  stamp = 0;

  /** Its present value. */
  abstract peek(): unknown;

  /** Whether it is sure to be as it was when a read took this `mark` of it. */
  abstract isStill(mark: unknown): boolean;
}

/** A source that takes no marks: whoever read it runs again once dirty. */
export class Cell extends Source {
  readonly peek: () => unknown;

  constructor(peek: () => unknown) {
    super();
    this.peek = peek;
  }

  isStill(): boolean {
    return false;
  }
}

/** Values too many to have a cell each. All turn stale together, but each is compared alone. */
export class CellGroup extends Cell {
  constructor() {
    super(() => null);
  }

  read<Value>(peek: () => Value): Value {
    reading.watcher?.readCell(this);
    reading.watcher?.readCell(new Cell(peek));
    return peek();
  }
}

/** That a watcher read a source. It is in a list of each, and is used again by the next run. */
class Read {
  readonly watcher: Watcher;
  source: Source;
  mark: unknown;
  /** The source may have changed since the mark was taken, or last compared. */
  isInDoubt = false;
  /** The watcher's next read. */
  following: Read | null = null;
  /** Its neighbours among the source's reads. */
  previous: Read | null = null;
  next: Read | null = null;

  constructor(watcher: Watcher, source: Source) {
    this.watcher = watcher;
    this.source = source;
    this.join(source);
  }

  join(source: Source): void {
    const last = source.lastRead;
    if (last === null) source.firstRead = this;
    else last.next = this;
    source.lastRead = this;
    this.source = source;
    this.previous = last;
    this.next = null;
  }

  leave(): void {
    const { source, previous, next } = this;
    if (previous === null) source.firstRead = next;
    else previous.next = next;
    if (next === null) source.lastRead = previous;
    else next.previous = previous;
  }
}

export const reading: { watcher: Watcher | null } = { watcher: null };

let runs = 0;

export abstract class Watcher {
  dirty = true;
  #first: Read | null = null;
  /** The latest read of the present run. Those that follow it are left from the run before. */
  #latest: Read | null = null;
  #run = 0;

  /** Something it read has changed. It may return a source of its own, which has changed in turn. */
  abstract stale(): Source | void;

  /** It read the time or the sender, which change without notice. */
  abstract readVolatile(what: string): void;

  /** For a watcher that must see what a derived value reads, and not only that it is read. */
  declare readonly lookInto?: (
    instance: Instance,
    member: Derived,
    compute: () => unknown,
  ) => unknown;

  get isWatching(): boolean {
    return this.#first !== null;
  }

  /** What it watches, in the order read. */
  get sources(): Source[] {
    const sources: Source[] = [];
    for (let read = this.#first; read !== null; read = read.following) sources.push(read.source);
    return sources;
  }

  readSlot(instance: Instance, slot: number): void {
    const cell = instance.cell(slot);
    this.readCell(cell, cell.mark);
  }

  readCell(source: Source, mark?: unknown): void {
    if (source.stamp === this.#run) return;
    source.stamp = this.#run;
    let read = this.#latest === null ? this.#first : this.#latest.following;
    // Most runs read just what the last did.
    if (read === null || read.source !== source) read = this.#pointAt(source, read);
    read.mark = mark;
    read.isInDoubt = false;
    this.#latest = read;
  }

  /** Runs `work`, and from then on watches exactly what it read, even if it threw. */
  watch<Result>(work: (watcher: this) => Result): Result {
    const outer = reading.watcher;
    reading.watcher = this;
    this.#run = ++runs;
    this.#latest = null;
    try {
      return work(this);
    } finally {
      reading.watcher = outer;
      // An observer may be run again from inside its own run, which then goes on from `#latest`.
      this.#dropUnread();
      this.dirty = false;
    }
  }

  release(): void {
    this.#latest = null;
    this.#dropUnread();
  }

  /**
   * Whether another run would read all the same values. They are compared in the order read, so no
   * derived value is worked out that the run would not need.
   */
  protected wouldReadTheSame(): boolean {
    for (let read = this.#first; read !== null; read = read.following) {
      if (!read.isInDoubt) continue;
      if (!read.source.isStill(read.mark)) return false;
      read.isInDoubt = false;
    }
    return true;
  }

  #pointAt(source: Source, spare: Read | null): Read {
    if (spare !== null) {
      spare.leave();
      spare.join(source);
      return spare;
    }
    const read = new Read(this, source);
    if (this.#latest === null) this.#first = read;
    else this.#latest.following = read;
    return read;
  }

  #dropUnread(): void {
    const latest = this.#latest;
    let read = latest === null ? this.#first : latest.following;
    if (latest === null) this.#first = null;
    else latest.following = null;
    for (; read !== null; read = read.following) read.leave();
  }
}

export function invalidate(changed: Source): void {
  if (changed.firstRead !== null) spreadFrom(changed);
}

function spreadFrom(changed: Source): void {
  for (let source: Source | undefined = changed; source !== undefined; source = further.pop()) {
    spread(source, 0);
  }
}

/** Derived values may depend on one another in a long chain. Past this depth, they wait in a list. */
const DEEPEST = 16;
const further: Source[] = [];

function spread(source: Source, depth: number): void {
  for (let read = source.firstRead; read !== null; read = read.next) {
    const { watcher } = read;
    read.isInDoubt = true;
    if (watcher.dirty) continue;
    watcher.dirty = true;
    const own = watcher.stale();
    if (own === undefined || own.firstRead === null) continue;
    if (depth < DEEPEST) spread(own, depth + 1);
    else further.push(own);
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
