// One viewer's own ids, which tell nothing of how many entities are hidden or when they were made.

import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import type { StoredAliases } from './view.js';

export class Aliases {
  readonly #ids = new Map<Instance, number>();
  readonly #instances = new Map<number, Instance>();
  #next: number;
  /** Groups of ids whose entities the viewer cannot tell apart, each in rising order. */
  #twins: readonly (readonly number[])[];
  /** While twins are being named again, the ids that each may still get. */
  readonly #pools = new Map<Instance, number[]>();
  #known: readonly Instance[] | null = null;
  #stored: StoredAliases | null = null;
  #isStoredStale = true;

  constructor(engine: Engine, stored?: StoredAliases | null) {
    this.#next = stored?.next ?? 1;
    this.#twins = stored?.twins ?? [];
    for (const [real, alias, length] of stored?.runs ?? []) {
      for (let step = 0; step < Math.min(length, engine.nextId.value - real); step++) {
        const instance = engine.extents.get(real + step);
        if (instance) this.#set(instance, alias + step);
      }
    }
  }

  /** In the order of their ids. */
  get known(): readonly Instance[] {
    this.#known ??= [...this.#ids].sort(([, a], [, b]) => a - b).map(([instance]) => instance);
    return this.#known;
  }

  /** The same object for as long as it would be equal. */
  get stored(): StoredAliases {
    if (!this.#isStoredStale) return this.#stored!;
    const runs: [number, number, number][] = [];
    for (const instance of this.known) {
      const [id, alias] = [instance.id, this.#ids.get(instance)!];
      const run = runs.at(-1);
      if (run && id === run[0] + run[2] && alias === run[1] + run[2]) run[2]++;
      else runs.push([id, alias, 1]);
    }
    const twins = this.#twins;
    const stored = { next: this.#next, runs, ...(twins.length > 0 && { twins }) };
    if (JSON.stringify(stored) !== JSON.stringify(this.#stored)) this.#stored = stored;
    this.#isStoredStale = false;
    return this.#stored!;
  }

  idOf(instance: Instance): number | undefined {
    return this.#ids.get(instance);
  }

  instanceOf(id: unknown): Instance | undefined {
    return this.#instances.get(id as number);
  }

  add(instance: Instance): void {
    this.#set(instance, this.#pools.get(instance)?.shift() ?? this.#next++);
  }

  /** Should it come back, it does so as a stranger. */
  forget(instance: Instance): void {
    this.#instances.delete(this.#ids.get(instance)!);
    this.#ids.delete(instance);
    this.#known = null;
    this.#isStoredStale = true;
  }

  /**
   * Twins share their ids, so that whichever comes to stand out gets the same one. They have none
   * when `name` starts, and those that it does not `add` get the ids that are left.
   */
  renamingTwins(name: () => void): void {
    for (const ids of this.#twins) {
      const pool = ids.filter((id) => this.#instances.has(id));
      for (const twin of pool.map((id) => this.#instances.get(id)!)) {
        this.forget(twin);
        this.#pools.set(twin, pool);
      }
    }
    try {
      name();
    } finally {
      for (const twin of this.#pools.keys()) if (!this.#ids.has(twin)) this.add(twin);
      this.#pools.clear();
    }
  }

  /** Each group is in the order of its ids. */
  noteTwins(groups: readonly (readonly Instance[])[]): void {
    this.#isStoredStale ||= groups.length + this.#twins.length > 0;
    this.#twins = groups.map((group) => group.map((twin) => this.#ids.get(twin)!));
  }

  #set(instance: Instance, id: number): void {
    this.#ids.set(instance, id);
    this.#instances.set(id, instance);
    this.#known = null;
    this.#isStoredStale = true;
  }
}
