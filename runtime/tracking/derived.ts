// Derived attributes: computed when read, and kept until something they read has changed.

import type { Entity } from '../entity.js';
import type { Derived } from '../model/members.js';
import { evaluate } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { isSame } from '../values/plain.js';
import { Cell, invalidate, reading, Watcher } from './tracker.js';

type Compute = (this: Entity) => unknown;

export class Memo extends Watcher {
  readonly cell = new Cell(() => this.#current());
  readonly #instance: Instance;
  readonly #member: Derived;
  readonly #compute: (self: Entity) => unknown;
  #value: unknown;
  /** A list's length when computed: a caller who has emptied or extended it gets a fresh one. */
  #length = 0;
  #known = false;
  #computing = false;
  #volatile: string | null = null;

  constructor(instance: Instance, member: Derived, compute: Compute) {
    super();
    this.#instance = instance;
    this.#member = member;
    this.#compute = (self) => compute.call(self);
  }

  stale(): Cell {
    return this.cell;
  }

  readVolatile(what: string): void {
    this.#volatile = what;
  }

  read(): unknown {
    reading.watcher?.readCell(this.cell);
    const value = this.#current();
    if (this.#volatile !== null) reading.watcher?.readVolatile(this.#volatile);
    return value;
  }

  forget(): void {
    this.release();
    this.dirty = true;
    invalidate(this.cell);
  }

  #current(): unknown {
    const intact = !Array.isArray(this.#value) || this.#value.length === this.#length;
    if (this.#known && !this.dirty && this.#volatile === null && intact) return this.#value;
    const instance = this.#instance;
    const { name, source } = this.#member;
    if (this.#computing) {
      throw new Error(`${instance.type.name}.${name} depends on itself (${source})`);
    }
    this.#computing = true;
    this.#known = false;
    this.#volatile = null;
    try {
      const value = this.watch(() => evaluate(instance, source, this.#compute, undefined));
      // An equal list keeps its identity, so that nothing redraws for it.
      if (!isSame(value, this.#value)) this.#value = value;
      this.#length = Array.isArray(value) ? value.length : 0;
      this.#known = true;
      return this.#value;
    } finally {
      this.#computing = false;
    }
  }
}

function afresh(instance: Instance, { source }: Derived, compute: Compute): unknown {
  return evaluate(instance, source, (entity) => compute.call(entity), undefined);
}

export function readDerived(instance: Instance, member: Derived, compute: Compute): unknown {
  const lookInto = reading.watcher?.lookInto;
  if (lookInto) return lookInto(instance, member, () => afresh(instance, member, compute));
  const known = instance.slots[member.slot];
  if (known instanceof Memo && instance.alive) return known.read();
  const { view } = instance.engine;
  if (view && (instance.alive || member.visible))
    return view.readDerived(instance, member, compute);
  // A deleted entity keeps nothing, so that what it reads does not hold on to it.
  if (!instance.alive) return afresh(instance, member, compute);
  const memo = new Memo(instance, member, compute);
  instance.slots[member.slot] = memo;
  return memo.read();
}

export function forgetDerived(instance: Instance): void {
  for (const value of instance.slots) if (value instanceof Memo) value.forget();
}
