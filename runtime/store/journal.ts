// Every write, with its inverse. Rollback, attempts, options, undo and changes all read this.

import type { SentEvent } from '../step/changes.js';
import type { Plan } from '../machines/position.js';
import type { End, Machine } from '../model/members.js';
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

let revisions = 0;

/** A to-many end gained or lost a link. */
export class Splice implements Entry {
  readonly instance: Instance;
  readonly end: End;
  readonly link: Link;
  /** What followed the link at the time. Undoing in reverse order finds it there again. */
  readonly next: Link | null;
  readonly added: boolean;
  readonly #chain: Chain;
  #revisionBefore = 0;

  constructor(
    instance: Instance,
    end: End,
    chain: Chain,
    link: Link,
    next: Link | null,
    added: boolean,
  ) {
    this.instance = instance;
    this.end = end;
    this.link = link;
    this.next = next;
    this.added = added;
    this.#chain = chain;
  }

  undo(): void {
    this.#apply(!this.added, this.#revisionBefore);
  }

  redo(): void {
    this.#revisionBefore = this.#chain.revision;
    this.#apply(this.added, ++revisions);
  }

  #apply(present: boolean, revision: number): void {
    const { end, link } = this;
    const chain = this.#chain;
    if (present) chain.attach(link, this.next);
    else chain.detach(link);
    chain.revision = revision;
    if (!end.hidden) this.instance.changed(end.slot);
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
    const { instance } = this;
    const { extents } = instance.engine;
    instance.storeAlive(alive);
    if (alive) extents.enter(instance);
    else extents.withdraw(instance, this.created);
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

  constructor(takeBack: () => void) {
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

/** An event that was taken, and what each of its machines did with it. It changes nothing. */
export class Firing implements Entry {
  readonly event: SentEvent;
  readonly machines: readonly Machine[];
  readonly plans: readonly (Plan | null)[];
  /** Set by a recorder on the event that was sent, and not on those that the model's code sent. */
  opensStep = false;

  constructor(event: SentEvent, machines: readonly Machine[], plans: readonly (Plan | null)[]) {
    this.event = event;
    this.machines = machines;
    this.plans = plans;
  }

  undo(): void {}

  redo(): void {}
}

/** The common entries have methods of their own here, where the compiler can see their class. */
export class Journal {
  /** Those of the step under way. */
  entries: Entry[] = [];
  #mayHoldTransients = false;

  apply(entry: Entry): void {
    entry.redo();
    this.entries.push(entry);
  }

  write(instance: Instance, slot: number, value: unknown): void {
    if (instance.slots[slot] !== value) this.overwrite(instance, slot, value);
  }

  /** For a value that is known to differ. */
  overwrite(instance: Instance, slot: number, value: unknown): void {
    const write = new Write(instance, slot, value);
    instance.store(slot, value);
    this.entries.push(write);
  }

  splice(splice: Splice): void {
    splice.redo();
    this.entries.push(splice);
  }

  /** The counter's value, which then goes up by one. */
  next(counter: Counter): number {
    this.entries.push(counter);
    return counter.value++;
  }

  onRewind(takeBack: () => void): void {
    this.entries.push(new Transient(takeBack));
    this.#mayHoldTransients = true;
  }

  note(firing: Firing): void {
    this.entries.push(firing);
  }

  /** Undoes and forgets every entry after the first `length`. */
  rewind(length: number): void {
    const { entries } = this;
    while (entries.length > length) undo(entries.pop()!);
  }

  /** Hands over the step's entries, and starts afresh. */
  close(): Entry[] {
    const { entries } = this;
    this.entries = [];
    if (this.#mayHoldTransients) {
      for (const entry of entries) if (entry instanceof Transient) entry.expire();
      this.#mayHoldTransients = false;
    }
    return entries;
  }
}

export function undo(entry: Entry): void {
  if (entry instanceof Write) entry.instance.store(entry.slot, entry.before);
  else entry.undo();
}

export function changesAnything(entry: Entry): boolean {
  return !(entry instanceof Firing || entry instanceof Transient);
}
