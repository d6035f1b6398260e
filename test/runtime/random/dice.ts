// A small seeded generator, which shares nothing with the chance under test.

export class Dice {
  #state;

  constructor(seed) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  }

  below(count) {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * count);
  }

  percent(chance) {
    return this.below(100) < chance;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** Up to `count` different items, in any order. */
  some(items, count) {
    const left = [...items];
    const length = Math.min(count, left.length);
    return Array.from({ length }, () => left.splice(this.below(left.length), 1)[0]);
  }
}
