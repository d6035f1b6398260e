// Follows what a piece of the model's code reads, to tell whether someone could know its result.

import type { Derived } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { untracked, Watcher } from '../tracking/tracker.js';

/** Whether someone may know what is in a slot. That of being alive stands for the entity itself. */
export type Knows = (instance: Instance, slot: number) => boolean;

export class Trail extends Watcher {
  readonly #places: [Instance, number][] = [];
  #isLost = false;

  stale(): void {}
  readVolatile(): void {}

  /** Such as all the entities of a class. */
  override readCell(): void {
    this.lose();
  }

  override readSlot(instance: Instance, slot: number): void {
    this.#places.push([instance, slot]);
  }

  override readonly lookInto = (
    instance: Instance,
    member: Derived,
    compute: () => unknown,
  ): unknown => {
    if (!member.visible) return compute();
    this.readSlot(instance, member.slot);
    return untracked(compute);
  };

  /** The code has used something that cannot be followed. */
  lose(): void {
    this.#isLost = true;
  }

  staysWithin(knows: Knows): boolean {
    return !this.#isLost && this.#places.every(([instance, slot]) => knows(instance, slot));
  }
}
