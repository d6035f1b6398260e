// Finds the entities that share a unique value or a key.

import { ALIVE_SLOT, type Attribute, type End, type Lookup } from '../model/members.js';
import { CellGroup, invalidate } from '../tracking/tracker.js';
import { plainValue } from '../values/list.js';
import { keyOfValue } from '../values/plain.js';
import { Chain, Link } from './chain.js';
import { chainOf, holds } from './ends.js';
import type { Instance } from './instance.js';
import { Table } from './table.js';

interface Index {
  readonly holders: Table<unknown, Chain>;
  readonly cells: CellGroup;
}

function partOf(instance: Instance, member: Attribute | End): unknown {
  const value = instance.slots[member.slot];
  return member.kind === 'end'
    ? ((value as Instance | null)?.id ?? null)
    : keyOfValue(plainValue(value));
}

/** Null while any part is empty: an incomplete key equals no other. */
function keyOf(instance: Instance, { members }: Lookup): unknown {
  if (members.length === 1) return partOf(instance, members[0]!);
  const parts = members.map((member) => partOf(instance, member));
  return parts.includes(null) ? null : JSON.stringify(parts);
}

export function haveEqualKeys(a: Instance, b: Instance): boolean {
  const { key } = a.type;
  if (a === b) return true;
  if (!key || a.type !== b.type || a.engine !== b.engine) return false;
  for (const { slot } of key.members) for (const instance of [a, b]) instance.read(slot);
  const value = keyOf(a, key);
  return value !== null && value === keyOf(b, key);
}

export function involves(lookup: Lookup, slot: number): boolean {
  return slot === ALIVE_SLOT || lookup.members.some((member) => member.slot === slot);
}

export class Lookups {
  readonly #indexes = new Map<Lookup, Index>();

  /** Before a slot changes. */
  withdraw(instance: Instance, slot: number): void {
    this.#update(instance, slot, false);
  }

  /** After a slot has changed. */
  enter(instance: Instance, slot: number): void {
    this.#update(instance, slot, true);
  }

  find(lookup: Lookup, value: unknown): Instance | undefined {
    const { cells, holders } = this.#index(lookup);
    return cells.read(() => holders.get(keyOfValue(value))?.first?.instance);
  }

  /** The other instances with the same value. */
  twins(instance: Instance, lookup: Lookup): Instance[] {
    const holders = this.#holders(instance, lookup)?.instances() ?? [];
    return holders.filter((holder) => holder !== instance);
  }

  firstTwin(instance: Instance, lookup: Lookup): Instance | undefined {
    const first = this.#holders(instance, lookup)?.first;
    return (first?.instance === instance ? first.next : first)?.instance;
  }

  /** Another of the item's class and with its key, in a to-many end. */
  twinIn(owner: Instance, end: End, item: Instance, key: Lookup): Instance | undefined {
    const holders = this.#holders(item, key);
    const held = chainOf(owner, end);
    if (!holders || !held) return undefined;
    // Many may share a key, and an end may hold many, so the shorter of the two is searched.
    const byKey = holders.size <= held.size;
    for (let link = byKey ? holders.first : held.first; link; link = link.next) {
      const other = link.instance;
      if (other === item || other.type !== item.type) continue;
      if (byKey ? holds(owner, end, other) : holders.find(other)) return other;
    }
    return undefined;
  }

  #holders(instance: Instance, lookup: Lookup): Chain | undefined {
    return this.#index(lookup).holders.get(keyOf(instance, lookup));
  }

  #update(instance: Instance, slot: number, present: boolean): void {
    if (!instance.alive) return;
    for (const lookup of instance.type.lookups) {
      const key = involves(lookup, slot) ? keyOf(instance, lookup) : null;
      if (key === null) continue;
      const { cells, holders } = this.#index(lookup);
      let sharers = holders.get(key);
      if (!sharers) holders.set(key, (sharers = new Chain()));
      if (present) sharers.attach(new Link(instance), null);
      else if (sharers.size <= 1) holders.delete(key);
      else sharers.detach(sharers.find(instance)!);
      invalidate(cells);
    }
  }

  #index(lookup: Lookup): Index {
    const known = this.#indexes.get(lookup);
    if (known) return known;
    const index: Index = { holders: new Table(), cells: new CellGroup() };
    this.#indexes.set(lookup, index);
    return index;
  }
}
