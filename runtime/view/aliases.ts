// One viewer's own ids, which tell nothing of how many entities are hidden or when they were made.

import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import type { StoredAliases } from './view.js';

export class Aliases {
  readonly #ids = new Map<Instance, number>();
  readonly #instances = new Map<number, Instance>();
  #next: number;
  #stored: StoredAliases | null = null;

  constructor(engine: Engine, stored?: StoredAliases | null) {
    this.#next = stored?.next ?? 1;
    for (const [real, alias, length] of stored?.runs ?? []) {
      for (let step = 0; step < Math.min(length, engine.nextId.value - real); step++) {
        const instance = engine.extents.get(real + step);
        if (instance) this.#set(instance, alias + step);
      }
    }
  }

  /** In the order of their ids. */
  get known(): Iterable<Instance> {
    return this.#ids.keys();
  }

  get stored(): StoredAliases {
    if (this.#stored) return this.#stored;
    const runs: [number, number, number][] = [];
    for (const [{ id }, alias] of this.#ids) {
      const run = runs.at(-1);
      if (run && id === run[0] + run[2] && alias === run[1] + run[2]) run[2]++;
      else runs.push([id, alias, 1]);
    }
    return (this.#stored = { next: this.#next, runs });
  }

  idOf(instance: Instance): number | undefined {
    return this.#ids.get(instance);
  }

  instanceOf(id: unknown): Instance | undefined {
    return this.#instances.get(id as number);
  }

  add(instance: Instance): void {
    this.#set(instance, this.#next++);
  }

  /** Should it come back, it does so as a stranger. */
  forget(instance: Instance): void {
    this.#instances.delete(this.#ids.get(instance)!);
    this.#ids.delete(instance);
    this.#stored = null;
  }

  #set(instance: Instance, id: number): void {
    this.#ids.set(instance, id);
    this.#instances.set(id, instance);
    this.#stored = null;
  }
}
