// Stops transitions that set one another off for ever.

import type { SourcePlace } from '../refusal.js';
import type { Instance } from '../store/instance.js';

const MOST_FOR_ONE_ENTITY = 100_000;
const MOST_IN_ALL = 1_000_000;

export class Budget {
  #spent: Map<Instance, number> | undefined;
  #total = 0;

  /** Counts one transition that nothing outside asked for. */
  spend(instance: Instance, source: SourcePlace): void {
    const spent = (this.#spent?.get(instance) ?? 0) + 1;
    (this.#spent ??= new Map()).set(instance, spent);
    if (spent <= MOST_FOR_ONE_ENTITY && ++this.#total <= MOST_IN_ALL) return;
    throw new Error(
      `${instance.label} never comes to rest: the transition at ${source} is part of an endless loop`,
    );
  }
}
