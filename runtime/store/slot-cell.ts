// One slot of an instance, as the read tracker sees it.

import { Source } from '../tracking/tracker.js';
import { plainValue } from '../values/list.js';
import type { Chain } from './chain.js';

export class SlotCell extends Source {
  readonly #slots: readonly unknown[];
  readonly #slot: number;
  readonly #holdsChain: boolean;

  constructor(slots: readonly unknown[], slot: number, holdsChain: boolean) {
    super();
    this.#slots = slots;
    this.#slot = slot;
    this.#holdsChain = holdsChain;
  }

  /** Every value in a slot is immutable, but for a chain. */
  get mark(): unknown {
    const value = this.#slots[this.#slot];
    return this.#holdsChain ? ((value as Chain | null)?.revision ?? 0) : value;
  }

  peek(): unknown {
    const value = this.#slots[this.#slot];
    if (!this.#holdsChain || !value) return plainValue(value);
    const chain = value as Chain;
    return chain.size === 0 ? null : chain.entities();
  }

  isStill(mark: unknown): boolean {
    return Object.is(this.mark, mark);
  }
}
