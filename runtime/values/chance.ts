// Seeded chance. A draw depends only on the seed and on how many came before it, so that rolling
// back is setting a counter, and a snapshot stores two values.

import type { Engine } from '../step/engine.js';
import { Counter } from '../store/journal.js';
import { chachaBlock } from './chacha.js';
import { describe } from './types.js';

/** A world's source of chance. The same seed and the same steps give the same draws. */
export interface Random {
  /** A whole number from 0 up to `count`, which is never drawn. */
  int(count: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

const WORD = 2 ** 32;
const WIDEST = 2 ** 53;

export function unguessableSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function keyFrom(seed: string): Uint32Array {
  let key: Uint32Array = new Uint32Array(8);
  for (let start = 0; start < seed.length; start += 4) {
    const part = [0, 1, 2, 3].map((offset) => seed.charCodeAt(start + offset) + 1 || 0);
    key = chachaBlock(key, part).slice(0, 8);
  }
  return key;
}

export class Chance implements Random {
  readonly seed: string;
  readonly draws = new Counter(0);
  readonly #engine: Engine;
  #key: Uint32Array | undefined;
  #block: { readonly number: number; readonly words: Uint32Array } | undefined;

  constructor(engine: Engine, seed: string) {
    this.#engine = engine;
    this.seed = seed;
  }

  int(first: number, last?: number): number {
    const [min, max] = last === undefined ? [0, first - 1] : [first, last];
    if (![first, max, max - min].every(Number.isSafeInteger) || max < min) {
      const given = (last === undefined ? [first] : [first, last])
        .map((n) => describe(n))
        .join(', ');
      throw new RangeError(`random.int(${given}) needs whole numbers that leave one to draw`);
    }
    return this.#engine.atomically(() => min + this.#below(max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('random.pick was given an empty list');
    return items[this.int(items.length)]!;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    return this.#engine.atomically(() => {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const chosen = this.#below(last + 1);
        [shuffled[last], shuffled[chosen]] = [shuffled[chosen]!, shuffled[last]!];
      }
      return shuffled;
    });
  }

  #below(count: number): number {
    // Draws beyond the last whole multiple of `count` would favour small results.
    const fairLimit = WIDEST - (WIDEST % count);
    for (;;) {
      const drawn = this.#next53Bits();
      if (drawn < fairLimit) return drawn % count;
    }
  }

  #next53Bits(): number {
    const draw = this.#engine.journal.next(this.draws);
    const number = Math.floor(draw / 8);
    if (this.#block?.number !== number) {
      this.#key ??= keyFrom(this.seed);
      const position = [number % WORD, Math.floor(number / WORD), 0, 0];
      this.#block = { number, words: chachaBlock(this.#key, position) };
    }
    const { words } = this.#block;
    const first = (draw % 8) * 2;
    return (words[first]! >>> 11) * WORD + words[first + 1]!;
  }
}
