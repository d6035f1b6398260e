// An ordered set of instances, as a doubly linked list.

import type { Entity } from '../entity.js';
import type { Instance } from './instance.js';
import { Table } from './table.js';

/** Up to this size, a search is quicker than keeping an index. */
const SHORT = 8;

export class Link {
  readonly instance: Instance;
  /** The instance's, kept here too: in a large world, each object on the way is a cache miss. */
  readonly entity: Entity;
  previous: Link | null = null;
  next: Link | null = null;
  /** Null while it is in none. */
  chain: Chain | null = null;

  constructor(instance: Instance) {
    this.instance = instance;
    this.entity = instance.entity;
  }
}

export class Chain {
  /** For an end: whose it is. */
  readonly owner: Instance | null;
  first: Link | null = null;
  last: Link | null = null;
  size = 0;
  /** For an end: one number never stands for two contents, and an undo brings the old one back. */
  revision = 0;
  #entities: readonly Entity[] | null = null;
  #index: Table<Instance, Link> | null = null;

  constructor(owner: Instance | null = null) {
    this.owner = owner;
  }

  /** Puts a link before `next`, or last. */
  attach(link: Link, next: Link | null): void {
    const previous = next === null ? this.last : next.previous;
    if (previous === null) this.first = link;
    else previous.next = link;
    if (next === null) this.last = link;
    else next.previous = link;
    link.previous = previous;
    link.next = next;
    link.chain = this;
    this.size++;
    this.#entities = null;
    this.#index?.set(link.instance, link);
  }

  detach(link: Link): void {
    const { previous, next } = link;
    if (previous === null) this.first = next;
    else previous.next = next;
    if (next === null) this.last = previous;
    else next.previous = previous;
    link.previous = link.next = link.chain = null;
    this.size--;
    this.#entities = null;
    this.#index?.delete(link.instance);
  }

  find(instance: Instance): Link | null {
    if (this.#index === null && this.size > SHORT) {
      this.#index = new Table();
      for (let link = this.first; link; link = link.next) this.#index.set(link.instance, link);
    }
    if (this.#index) return this.#index.get(instance) ?? null;
    let link = this.first;
    while (link && link.instance !== instance) link = link.next;
    return link;
  }

  /** The link at an index, or null beyond the last. */
  at(index: number): Link | null {
    if (index >= this.size) return null;
    let link: Link | null;
    if (index < this.size / 2) {
      link = this.first;
      for (let place = 0; place < index; place++) link = link!.next;
    } else {
      link = this.last;
      for (let place = this.size - 1; place > index; place--) link = link!.previous;
    }
    return link;
  }

  instances(): Instance[] {
    const instances: Instance[] = [];
    for (let link = this.first; link; link = link.next) instances.push(link.instance);
    return instances;
  }

  /** A copy, kept until the next change. It is not frozen, since frozen arrays iterate slowly. */
  entities(): readonly Entity[] {
    if (this.#entities?.length !== this.size) {
      const entities: Entity[] = [];
      for (let link = this.first; link; link = link.next) entities.push(link.entity);
      this.#entities = entities;
    }
    return this.#entities;
  }
}
