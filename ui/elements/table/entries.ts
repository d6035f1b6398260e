// What a sorted or filtered table notes of each row, and which notes are out of date.

import { observe, type Observer, type Step, type World } from 'ruleloom/runtime';
import { isEntity } from '../../../runtime/entity.js';
import { each, type Work } from './slices.js';

export interface Entry {
  readonly row: unknown;
  /** In the source, which breaks ties. It is -1 once the row has left. */
  position: number;
  block: Block | null;
  rank: unknown;
  /** It stands where its rank belongs. */
  isPlaced: boolean;
  text: string;
  /** The filter that `matches` answers. */
  matchedFor: unknown;
  matches: boolean;
}

/** Rows that are read together, under one observer: one each would double a world's memory. */
interface Block {
  entries: Entry[];
  readonly observer: Observer;
}

const BLOCK_SIZE = 128;
/** Up to so many rows are found sooner one by one than by a pass over all. */
const FEW = 16;

export class Entries {
  /** In the source's order. */
  list: readonly Entry[] = [];
  #source: readonly unknown[] = [];
  readonly #blocks = new Set<Block>();
  readonly #stale = new Set<Block>();
  #newest: Block | null = null;
  #touched = new Set<unknown>();
  readonly #subscriptions = new Map<World, () => void>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Every row is to be read again. */
  invalidate(): void {
    for (const block of this.#blocks) this.#stale.add(block);
  }

  /** Follows `source`, and reads the rows that are new or may have changed. It can be dropped at any pause. */
  *refresh(source: readonly unknown[], read: (entry: Entry) => void): Work {
    if (source !== this.#source) yield* this.#adopt(source);
    this.#findTouched();
    yield* each(this.list, (entry) => entry.block ?? this.#enrol(entry));
    for (const block of [...this.#stale]) {
      this.#stale.delete(block);
      block.entries = block.entries.filter(({ position }) => position >= 0);
      block.observer.track(() => block.entries.forEach(read));
      if (block.entries.length === 0 && block !== this.#newest) this.#blocks.delete(block);
      if (this.#stale.size > 0) yield;
    }
  }

  dispose(): void {
    for (const { observer } of this.#blocks) observer.stop();
    for (const stop of this.#subscriptions.values()) stop();
  }

  /** Keeps the entries of the rows that stay in their order. */
  *#adopt(source: readonly unknown[]): Work {
    const { list } = this;
    const [head, tail] = sharedEnds(this.#source, source);
    const before = list.slice(head, list.length - tail);
    const unclaimed = new Map<unknown, Entry>();
    yield* each(before, (entry) => unclaimed.set(entry.row, entry));

    const after: Entry[] = [];
    let reached = -1;
    yield* each(source.slice(head, source.length - tail), (row) => {
      const known = unclaimed.get(row);
      const isKept = known !== undefined && known.position > reached;
      if (isKept) reached = known.position;
      after.push(isKept ? known : entryFor(row));
    });

    this.#source = source;
    this.list = list.slice(0, head).concat(after, list.slice(list.length - tail));
    for (const entry of before) entry.position = -1;
    for (let index = head; index < this.list.length; index++) this.list[index]!.position = index;
    for (const { position, block } of before) if (position < 0 && block) this.#stale.add(block);
    // Plain data gives no notice of a change, but for coming in a new list.
    if (!isEntity(source[0])) this.invalidate();
  }

  #enrol(entry: Entry): void {
    if (!this.#newest || this.#newest.entries.length >= BLOCK_SIZE) {
      const block: Block = {
        entries: [],
        observer: observe(() => {
          this.#stale.add(block);
          this.#onChange();
        }),
      };
      this.#blocks.add((this.#newest = block));
    }
    (entry.block = this.#newest).entries.push(entry);
    this.#stale.add(entry.block);
    const world = isEntity(entry.row) && entry.row.$world;
    if (world && !this.#subscriptions.has(world)) {
      this.#subscriptions.set(world, world.subscribe(this.#follow));
    }
  }

  readonly #follow = ({ changes }: Step): void => {
    for (const { entity } of changes) this.#touched.add(entity);
    if (changes.length > 0) this.#onChange();
  };

  #findTouched(): void {
    const touched = this.#touched;
    const source = this.#source;
    const mark = (index: number): unknown => {
      const { block } = this.list[index]!;
      return block && this.#stale.add(block);
    };
    this.#touched = new Set();
    if (touched.size > FEW) return source.forEach((row, index) => touched.has(row) && mark(index));
    for (const row of touched) {
      for (let at = source.indexOf(row); at >= 0; at = source.indexOf(row, at + 1)) mark(at);
    }
  }
}

function entryFor(row: unknown): Entry {
  return {
    row,
    position: -1,
    block: null,
    rank: null,
    isPlaced: false,
    text: '',
    matchedFor: null,
    matches: true,
  };
}

/** How many items two lists share at their start, and how many more at their end. */
function sharedEnds(a: readonly unknown[], b: readonly unknown[]): [number, number] {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < shortest && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}
