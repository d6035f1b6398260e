// The living entities of exactly one class. Most come and go at the young end, so this is an
// array, which is put in order when it is read.

import type { Instance } from './instance.js';

/** Deleted ones stay until they outnumber the rest by this many. */
const SPARE = 32;

export class Extent {
  size = 0;
  #listed: Instance[] = [];
  #isInOrder = true;

  add(instance: Instance): void {
    this.size++;
    if (instance.isListed) return;
    const listed = this.#listed;
    if (listed.length > 0 && listed[listed.length - 1]!.id > instance.id) this.#isInOrder = false;
    listed.push(instance);
    instance.isListed = true;
  }

  /** For one that is no longer alive. */
  remove(): void {
    const listed = this.#listed;
    this.size--;
    while (listed.length > 0 && !listed[listed.length - 1]!.alive) listed.pop()!.isListed = false;
    if (listed.length > 2 * this.size + SPARE) this.#tidy();
  }

  /** Oldest first. It is the extent's own array, good until the next change. */
  instances(): readonly Instance[] {
    if (!this.#isInOrder || this.#listed.length > this.size) this.#tidy();
    return this.#listed;
  }

  youngest(): Instance | undefined {
    return (this.#isInOrder ? this.#listed : this.instances()).at(-1);
  }

  #tidy(): void {
    this.#listed = this.#listed.filter((instance) => (instance.isListed = instance.alive));
    if (!this.#isInOrder) this.#listed.sort(oldestFirst);
    this.#isInOrder = true;
  }
}

export function oldestFirst(a: Instance, b: Instance): number {
  return a.id - b.id;
}
