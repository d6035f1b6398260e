// Which classes get what is written in a class, a trait or a standalone machine. The resolved model
// no longer tells, since it has merged them.

import { lastPart } from '../../resolve/gather.js';
import { partsOf, type Item } from '../tree.js';

/** A machine that is written `name as Standalone`, in a class or else on its own. */
interface Reuse {
  readonly owner: string | null;
  readonly name: string;
}

export class Family {
  readonly #heirs = new Map<string, string[]>();
  readonly #reuses = new Map<string, Reuse[]>();

  constructor(items: readonly Item[]) {
    for (const item of items) this.#note(item, null);
  }

  isUsed(name: string): boolean {
    return this.#heirs.has(name);
  }

  /** The name itself, then all that are one, at any remove. */
  heirsOf(name: string): string[] {
    const found = new Set([name]);
    for (const known of found) for (const heir of this.#heirs.get(known) ?? []) found.add(heir);
    return [...found];
  }

  /** The machines of classes that reuse a standalone one, at any remove. */
  reusesOf(machine: string): { owner: string; name: string }[] {
    const found = new Set(this.#reuses.get(machine));
    for (const { owner, name } of found) {
      if (owner === null) for (const next of this.#reuses.get(name) ?? []) found.add(next);
    }
    return [...found].flatMap(({ owner, name }) => (owner === null ? [] : { owner, name }));
  }

  #note(item: Item, owner: string | null): void {
    const add = <Value>(map: Map<string, Value[]>, key: string, value: Value): void =>
      void (map.get(key)?.push(value) ?? map.set(key, [value]));
    if (item.kind === 'isA' && owner) add(this.#heirs, lastPart(item.name.text), owner);
    if (item.kind === 'class' && owner && !item.nesting) add(this.#heirs, owner, item.name.text);
    if (item.kind === 'machine' && item.reuses) {
      add(this.#reuses, item.reuses.name.text, { owner, name: item.name.text });
    }
    for (const part of partsOf(item)) {
      this.#note(part, item.kind === 'class' ? item.name.text : owner);
    }
  }
}
