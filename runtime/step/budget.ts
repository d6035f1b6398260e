// Stops transitions that set one another off for ever.

import type { SourcePlace } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { Runaway } from './meter.js';

const MOST_FOR_ONE_ENTITY = 100_000;
const MOST_STEPS_FOR_ONE_ENTITY = 10_000;
const MOST_IN_ALL = 1_000_000;

export class Budget {
  #spent: Map<Instance, number> | undefined;
  #total = 0;
  readonly #mostForOne: number;

  /** Transitions that are each a step of their own cost more, so fewer are allowed. */
  constructor(unit: 'transitions' | 'steps' = 'transitions') {
    this.#mostForOne = unit === 'steps' ? MOST_STEPS_FOR_ONE_ENTITY : MOST_FOR_ONE_ENTITY;
  }

  /** Counts one transition that nothing outside asked for. */
  spend(instance: Instance, source: SourcePlace): void {
    const spent = (this.#spent?.get(instance) ?? 0) + 1;
    (this.#spent ??= new Map()).set(instance, spent);
    if (spent <= this.#mostForOne && ++this.#total <= MOST_IN_ALL) return;
    throw new Runaway(
      `${instance.label} never comes to rest: the transition at ${source} is part of an endless loop`,
    );
  }
}
