// A copy of a world, kept from nothing but the `changes` of its steps.

import assert from 'node:assert/strict';
import { Entity } from 'ruleloom/runtime';

const plain = (value) => (value instanceof Entity ? value.$id : value);

export class Mirror {
  #entities;

  /** `blank` gives the values of a class's entity in which nothing is set. */
  constructor(world, blank) {
    this.#entities = new Map(world.snapshot().entities.map((stored) => [stored.id, stored]));
    world.subscribe(({ changes }) => changes.forEach((change) => this.#apply(change, blank)));
  }

  get entities() {
    return [...this.#entities.values()].sort((a, b) => a.id - b.id);
  }

  #apply({ kind, entity, member, from, to, item, before }, blank) {
    const { $id: id, $class } = entity;
    assert.equal(this.#entities.has(id), kind !== 'create');
    if (kind === 'create')
      return this.#entities.set(id, { id, class: $class, values: blank($class) });
    if (kind === 'delete') return this.#entities.delete(id);
    const { values } = this.#entities.get(id);
    if (kind === 'set' || kind === 'state') {
      assert.deepEqual(plain(from), values[member]);
      return (values[member] = plain(to));
    }
    const ids = values[member];
    const place = before ? ids.indexOf(before.$id) : ids.length;
    assert.notEqual(place, -1);
    if (kind === 'add') ids.splice(place, 0, item.$id);
    else assert.deepEqual(ids.splice(place - 1, 1), [item.$id]);
  }
}
