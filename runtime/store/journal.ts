// Every write, with its inverse. Rollback, attempts, options, undo and changes all read this.

import type { SentEvent } from '../step/changes.js';
import type { Plan } from '../machines/position.js';
import { ALIVE_SLOT, type End, type Machine } from '../model/members.js';
import type { Chain, Link } from './chain.js';
import type { Instance } from './instance.js';

export interface Entry {
  undo(): void;
  redo(): void;
}

/** A slot took a new value. */
export class Write implements Entry {
  readonly instance: Instance;
  readonly slot: number;
  readonly before: unknown;
  readonly after: unknown;

  constructor(instance: Instance, slot: number, after: unknown) {
    this.instance = instance;
    this.slot = slot;
    this.before = instance.slots[slot];
    this.after = after;
  }

  undo(): void {
    this.instance.store(this.slot, this.before);
  }

  redo(): void {
    this.instance.store(this.slot, this.after);
  }
}

/** A to-many end gained or lost a link. */
export class Splice implements Entry {
  readonly instance: Instance;
  readonly end: End;
  readonly link: Link;
  readonly added: boolean;
  /** What followed the link at the time. */
  readonly follower: Instance | null;
  readonly #chain: Chain;

  constructor(instance: Instance, end: End, chain: Chain, link: Link, added: boolean) {
    this.instance = instance;
    this.end = end;
    this.link = link;
    this.added = added;
    this.follower = link.next?.instance ?? null;
    this.#chain = chain;
  }

  undo(): void {
    this.#apply(!this.added);
  }

  redo(): void {
    this.#apply(this.added);
  }

  #apply(present: boolean): void {
    const { instance, end, link } = this;
    if (present) this.#chain.attach(link);
    else this.#chain.detach(link);
    if (!end.inverse.many) link.instance.slots[end.inverse.slot + 1] = present ? link : null;
    if (!end.hidden) instance.changed(end.slot);
  }
}

/** An entity was created or deleted. */
export class Existence implements Entry {
  readonly instance: Instance;
  readonly created: boolean;

  constructor(instance: Instance, created: boolean) {
    this.instance = instance;
    this.created = created;
  }

  undo(): void {
    this.#apply(!this.created);
  }

  redo(): void {
    this.#apply(this.created);
  }

  #apply(alive: boolean): void {
    const { extents } = this.instance.engine;
    if (alive) extents.enter(this.instance);
    else extents.withdraw(this.instance);
    this.instance.store(ALIVE_SLOT, alive);
  }
}

/** Counts ids, draws and the like. Being its own entry, it costs the journal no allocation. */
export class Counter implements Entry {
  value: number;

  constructor(value: number) {
    this.value = value;
  }

  undo(): void {
    this.value--;
  }

  redo(): void {
    this.value++;
  }
}

/** Bookkeeping that lasts one step, and that a savepoint must still take back. */
export class Transient implements Entry {
  #takeBack: (() => void) | null;

  constructor(takeBack: (() => void) | null) {
    this.#takeBack = takeBack;
  }

  /** Once the step is committed, there is nothing left to take back. */
  expire(): void {
    this.#takeBack = null;
  }

  undo(): void {
    this.#takeBack?.();
  }

  redo(): void {}
}

/** An event that was taken, and what each of its machines did with it. */
export class Firing extends Transient {
  readonly event: SentEvent;
  readonly machines: readonly Machine[];
  readonly plans: readonly (Plan | null)[];

  constructor(event: SentEvent, machines: readonly Machine[], plans: readonly (Plan | null)[]) {
    super(null);
    this.event = event;
    this.machines = machines;
    this.plans = plans;
  }
}

export class Journal {
  /** Those of the step under way. */
  entries: Entry[] = [];

  apply(entry: Entry): void {
    entry.redo();
    this.entries.push(entry);
  }

  write(instance: Instance, slot: number, value: unknown): void {
    if (instance.slots[slot] !== value) this.apply(new Write(instance, slot, value));
  }

  /** The counter's value, which then goes up by one. */
  next(counter: Counter): number {
    this.apply(counter);
    return counter.value - 1;
  }

  onRewind(takeBack: () => void): void {
    this.entries.push(new Transient(takeBack));
  }

  note(firing: Firing): void {
    this.entries.push(firing);
  }

  /** Undoes and forgets every entry after the first `length`. */
  rewind(length: number): void {
    while (this.entries.length > length) this.entries.pop()!.undo();
  }

  /** Hands over the step's entries, and starts afresh. */
  close(): Entry[] {
    const { entries } = this;
    this.entries = [];
    for (const entry of entries) if (entry instanceof Transient) entry.expire();
    return entries;
  }
}
