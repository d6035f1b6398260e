// Derived attributes: computed when read, and kept until something they read has changed.

import type { Entity } from '../entity.js';
import type { Derived } from '../model/members.js';
import { evaluate } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { isSame } from '../values/plain.js';
import { finishInStages, nesting, requireNothingPutOff, requireRoom } from './depth.js';
import { invalidate, reading, Source, Watcher } from './tracker.js';

type Compute = (this: Entity) => unknown;

/** The mark of a read that threw, which no value matches. */
const FAILED = Symbol('failed');

const NO_LIST = -1;

class MemoCell extends Source {
  readonly #memo: Memo;

  constructor(memo: Memo) {
    super();
    this.#memo = memo;
  }

  peek(): unknown {
    return this.#memo.current();
  }

  isStill(mark: unknown): boolean {
    return this.#memo.isStill(mark);
  }
}

export class Memo extends Watcher {
  readonly cell: Source = new MemoCell(this);
  readonly #instance: Instance;
  readonly #member: Derived;
  readonly #compute: Compute;
  #value: unknown;
  /** A list's length when computed: a caller who has emptied or extended it gets a fresh one. */
  #length = NO_LIST;
  /** False if the last run threw, or read what changes without notice. */
  #isKept = false;
  #isUnderWay = false;
  #volatile: string | null = null;

  constructor(instance: Instance, member: Derived, compute: Compute) {
    super();
    this.#instance = instance;
    this.#member = member;
    this.#compute = compute;
  }

  static #run(this: void, memo: Memo): unknown {
    return evaluate(memo.#instance, memo.#member.source, memo.#compute, undefined);
  }

  stale(): Source {
    return this.cell;
  }

  readVolatile(what: string): void {
    this.#volatile = what;
  }

  read(): unknown {
    if (this.dirty || !this.#isIntact()) return this.#readAfresh();
    reading.watcher?.readCell(this.cell, this.#value);
    return this.#value;
  }

  /** Its value, with no read noted. */
  current(): unknown {
    if (!this.dirty && this.#isIntact()) return this.#value;
    const result = nesting.results?.get(this);
    if (result) return result();
    try {
      return this.update();
    } catch (error) {
      if (nesting.putOff === null || nesting.depth > 0) throw error;
      return finishInStages(this);
    }
  }

  isStill(mark: unknown): boolean {
    if (!this.#isIntact()) return false;
    if (!this.dirty) return Object.is(this.#value, mark);
    try {
      return Object.is(this.current(), mark) && this.#isKept;
    } catch {
      requireNothingPutOff();
      // Whoever asks runs again, and meets the error there.
      return false;
    }
  }

  update(): unknown {
    if (this.#isUnderWay) this.failAsCircular();
    requireRoom(this);
    this.#isUnderWay = true;
    nesting.depth++;
    try {
      // In a view, a value also depends on which of its reads are hidden.
      const mayStand = this.#isIntact() && this.#instance.engine.view === null;
      if (mayStand && this.wouldReadTheSame()) this.dirty = false;
      else this.#recompute();
      return this.#value;
    } finally {
      nesting.depth--;
      nesting.putOff?.push(this);
      this.#isUnderWay = false;
    }
  }

  failAsCircular(): never {
    const { name, source } = this.#member;
    throw new Error(`${this.#instance.type.name}.${name} depends on itself (${source})`);
  }

  forget(): void {
    this.release();
    this.dirty = true;
    this.#isKept = false;
    invalidate(this.cell);
  }

  #isIntact(): boolean {
    const length = this.#length;
    return this.#isKept && (length === NO_LIST || (this.#value as unknown[]).length === length);
  }

  #readAfresh(): unknown {
    let value: unknown = FAILED;
    try {
      value = this.current();
    } finally {
      reading.watcher?.readCell(this.cell, value);
    }
    if (this.#volatile !== null) reading.watcher?.readVolatile(this.#volatile);
    return value;
  }

  #recompute(): void {
    this.#isKept = false;
    this.#volatile = null;
    const value = this.watch(Memo.#run);
    requireNothingPutOff();
    // An equal list keeps its identity, so that nothing redraws or runs again for it.
    if (!isSame(value, this.#value)) this.#value = value;
    this.#length = Array.isArray(value) ? value.length : NO_LIST;
    this.#isKept = (this.#volatile as string | null) === null;
  }
}

function afresh(instance: Instance, { source }: Derived, compute: Compute): unknown {
  return evaluate(instance, source, compute, undefined);
}

export function readDerived(instance: Instance, member: Derived, compute: Compute): unknown {
  const known = instance.slots[member.slot];
  const isUsual = known instanceof Memo && instance.alive && !reading.watcher?.lookInto;
  return isUsual ? known.read() : readWithoutMemo(instance, member, compute);
}

function readWithoutMemo(instance: Instance, member: Derived, compute: Compute): unknown {
  const lookInto = reading.watcher?.lookInto;
  if (lookInto) return lookInto(instance, member, () => afresh(instance, member, compute));
  const { view } = instance.engine;
  if (view && (instance.alive || member.visible))
    return view.readDerived(instance, member, compute);
  // A deleted entity keeps nothing, so that what it reads does not hold on to it.
  if (!instance.alive) return afresh(instance, member, compute);
  const memo = new Memo(instance, member, compute);
  instance.slots[member.slot] = memo;
  return memo.read();
}

export function forgetDerived({ type, slots }: Instance): void {
  for (const { slot } of type.derived) {
    const value = slots[slot];
    if (value instanceof Memo) value.forget();
  }
}
