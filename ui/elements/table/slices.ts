// Long work on lists, as generators that pause often, so that the page stays responsive.

export type Work<Result = void> = Generator<void, Result, void>;
export type Compare<Item> = (a: Item, b: Item) => number;

/** How many items are handled between two chances to pause. */
const STRIDE = 1024;

const SLICE_MILLISECONDS = 6;

/** Runs one piece of work at a time, a slice in each task. */
export class Slicer {
  #work: Work | null = null;
  /** Unlike a timeout, a message is not delayed for being the fifth in a row, or in a hidden tab. */
  #channel: MessageChannel | null = null;

  get isBusy(): boolean {
    return this.#work !== null;
  }

  /** Drops what it was doing. `onLateEnd` is called only if the first slice was not enough. */
  start(work: Work, onLateEnd: () => void): void {
    this.stop();
    this.#work = work;
    if (this.#slice(work)) return;
    const { port1, port2 } = (this.#channel = new MessageChannel());
    port1.onmessage = () => {
      if (this.#work !== work) return;
      if (this.#slice(work)) onLateEnd();
      else port2.postMessage(null);
    };
    port2.postMessage(null);
  }

  stop(): void {
    this.#channel?.port1.close();
    this.#work = this.#channel = null;
  }

  #slice(work: Work): boolean {
    const end = performance.now() + SLICE_MILLISECONDS;
    while (!work.next().done) if (performance.now() >= end) return false;
    this.stop();
    return true;
  }
}

export function* each<Item>(items: readonly Item[], visit: (item: Item) => void): Work {
  for (let start = 0; start < items.length; start += STRIDE) {
    if (start > 0) yield;
    visitSome(items, start, visit);
  }
}

/** Apart from the generator, since engines optimise a plain loop sooner. */
function visitSome<Item>(items: readonly Item[], start: number, visit: (item: Item) => void): void {
  const end = Math.min(items.length, start + STRIDE);
  for (let index = start; index < end; index++) visit(items[index]!);
}

/** How many of `items` come before `item`, given that the first `from` do. */
function countBefore<Item>(
  items: readonly Item[],
  item: Item,
  from: number,
  compare: Compare<Item>,
): number {
  // Strides that double find a near place in few comparisons, and a far one too.
  let low = from;
  let high = from;
  for (let stride = 1; high < items.length && compare(items[high]!, item) < 0; stride *= 2) {
    low = high + 1;
    high += stride;
  }
  high = Math.min(high, items.length);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compare(items[middle]!, item) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Two sorted lists as one. It compares little when `few` is short. */
export function* merged<Item>(
  many: readonly Item[],
  few: readonly Item[],
  compare: Compare<Item>,
): Work<Item[]> {
  const all: Item[] = [];
  let taken = 0;
  const takeUpTo = (end: number): void => {
    while (taken < end) all.push(many[taken++]!);
  };
  yield* each(few, (item) => {
    takeUpTo(countBefore(many, item, taken, compare));
    all.push(item);
  });
  takeUpTo(many.length);
  return all;
}

export function* sorted<Item>(items: readonly Item[], compare: Compare<Item>): Work<Item[]> {
  if (items.length <= STRIDE / 2) return items.toSorted(compare);
  const half = items.length >>> 1;
  const first = yield* sorted(items.slice(0, half), compare);
  yield;
  const second = yield* sorted(items.slice(half), compare);
  yield;
  return yield* merged(first, second, compare);
}
