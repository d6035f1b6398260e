// A fast hash of 53 bits, and the seeded numbers that a search chooses by.

const WORD = 2 ** 32;

function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  const second = Math.imul(first ^ (first >>> 15), 0x846ca68b);
  return second ^ (second >>> 16);
}

const bits = new DataView(new ArrayBuffer(8));

export class Digest {
  #high = 0x243f6a88;
  #low = 0x13198a2e;

  get value(): number {
    return (scramble(this.#high ^ this.#low) >>> 11) * WORD + (this.#low >>> 0);
  }

  word(word: number): this {
    this.#high = scramble(this.#high ^ word) + 0x3c6ef372;
    this.#low = scramble(this.#low + Math.imul(word, 0x2c1b3c6d) + this.#high);
    return this;
  }

  number(number: number): this {
    if (number === (number | 0)) return this.word(number);
    bits.setFloat64(0, number);
    return this.word(bits.getInt32(0)).word(bits.getInt32(4));
  }

  text(text: string): this {
    for (let index = 0; index < text.length; index++) this.word(text.charCodeAt(index));
    return this.word(~text.length);
  }

  /** Numbers whose order means nothing. It sorts them in place. */
  bag(numbers: number[]): this {
    for (const number of numbers.sort((a, b) => a - b)) this.number(number);
    return this.word(~numbers.length);
  }
}

/** A world's own chance is unguessable and journalled, which a search needs neither of. */
export class Dice {
  readonly #digest: Digest;

  constructor(seed: number | string) {
    this.#digest = new Digest().text(String(seed));
  }

  below(count: number): number {
    return this.#digest.word(1).value % count;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }

  /** Takes one out of a list, whose order is lost. */
  take<Item>(items: Item[]): Item {
    const index = this.below(items.length);
    const item = items[index]!;
    items[index] = items.at(-1)!;
    items.pop();
    return item;
  }
}
