// Adds to a long list attribute without copying it. Values in slots are immutable, so the longer
// list points to the shorter, and becomes an array when it is first read.

/** Up to this length, a copy is cheap. */
const SHORT = 32;

type List = readonly unknown[];

class Appended {
  /** Once it has been read, all of its items. */
  #start: List | Appended;
  #hasItem = true;
  readonly #item: unknown;

  constructor(start: List | Appended, item: unknown) {
    this.#start = start;
    this.#item = item;
  }

  get items(): List {
    if (!this.#hasItem) return this.#start as List;
    const added = [this.#item];
    let start = this.#start;
    for (; start instanceof Appended; start = start.#start) {
      if (start.#hasItem) added.push(start.#item);
    }
    this.#hasItem = false;
    return (this.#start = Object.freeze([...start, ...added.reverse()]));
  }
}

export function isLong(held: unknown): held is List | Appended {
  return held instanceof Appended || (Array.isArray(held) && held.length > SHORT);
}

export function appended(held: List | Appended, item: unknown): unknown {
  return new Appended(held, item);
}

/** What an attribute's slot holds, as users see it. */
export function plainValue(held: unknown): unknown {
  return held instanceof Appended ? held.items : held;
}
