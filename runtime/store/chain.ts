// An ordered set of instances, as a doubly linked list. A link that is taken out keeps its
// neighbours, so undoing changes in reverse order puts each back in its place at no cost.

import type { Entity } from '../entity.js';
import type { Instance } from './instance.js';
import { Table } from './table.js';

/** Up to this size, a search is quicker than keeping an index. */
const SHORT = 8;

export class Link {
  readonly instance: Instance;
  previous: Link | null;
  next: Link | null;

  constructor(instance: Instance, previous: Link | null, next: Link | null) {
    this.instance = instance;
    this.previous = previous;
    this.next = next;
  }
}

export class Chain {
  first: Link | null = null;
  last: Link | null = null;
  size = 0;
  #entities: readonly Entity[] | null = null;
  #index: Table<Instance, Link> | null = null;

  /** A link for `instance` that `attach` will put before `next`, or last. */
  linkBefore(instance: Instance, next: Link | null): Link {
    return new Link(instance, next ? next.previous : this.last, next);
  }

  attach(link: Link): void {
    if (link.previous) link.previous.next = link;
    else this.first = link;
    if (link.next) link.next.previous = link;
    else this.last = link;
    this.size++;
    this.#entities = null;
    this.#index?.set(link.instance, link);
  }

  detach(link: Link): void {
    if (link.previous) link.previous.next = link.next;
    else this.first = link.next;
    if (link.next) link.next.previous = link.previous;
    else this.last = link.previous;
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
      for (let link = this.first; link; link = link.next) entities.push(link.instance.entity);
      this.#entities = entities;
    }
    return this.#entities;
  }
}
