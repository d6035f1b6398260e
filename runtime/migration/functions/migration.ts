// Migration functions, as users write them. Only `migration` leads to this folder, so a page whose
// model has none carries none of it.

import type { Classes } from '../../model/classes.js';
import { describe } from '../../values/types.js';
import type { Stored } from '../former.js';
import { Workspace } from './workspace.js';

/** An object as it is stored. A member may be called by its stored name, or by one that `was` it. */
export interface StoredObject {
  readonly id: number;
  readonly class: string;
  has(member: string): boolean;
  /** An attribute as a snapshot has it, or a machine's state. Throws if there is none, and no `otherwise`. */
  get<Value = unknown>(member: string, otherwise?: Value): Value;
  /** The object at a to-one end. */
  link(end: string): StoredObject | null;
  links(end: string): StoredObject[];
  /** Writes attributes and ends, old or new. The other side of a link follows. */
  set(values: Readonly<Record<string, unknown>>): void;
  /** Gives up these members' values, or links, on purpose. */
  drop(...members: string[]): void;
  /** `state` is a path such as `On.Idle`, or a name that only one state has. */
  isIn(machine: string, state: string): boolean;
  /** The states that this enters run their entry actions and start their timers. */
  moveTo(machine: string, state: string): void;
  /** Gives up a machine's history, or the pooled events of this name. */
  forget(machineOrEvent: string): void;
  /** Changes its class, and keeps its id, values and links. */
  become(className: string): void;
  /** Gives up the object and its links on purpose. Its parts stay. */
  delete(): void;
}

/** A copy of what is stored, as the earlier migrations left it. No rule is judged until the end. */
export interface StoredData {
  /** The objects of a class and its subclasses, oldest first. */
  all(className: string): StoredObject[];
  /** What is not given takes its initial value. No constructor code runs. */
  create(className: string, values?: Readonly<Record<string, unknown>>): StoredObject;
  /** What `was` does, for `Class`, `Class.member` or `Class.member.State`, if the data has it. */
  rename(path: string, name: string): void;
}

/** A step from an earlier model's data to a later one's. `migration` makes it. */
export interface Migration {
  readonly name: string;
  /** @internal It leaves `stored` as it is. */
  readonly apply: (stored: Stored, classes: Classes) => Stored;
}

/** Snapshots record the names of their model's migrations, so `name` must never change. */
export function migration(name: string, change: (data: StoredData) => void): Migration {
  if (typeof name !== 'string' || typeof change !== 'function') {
    throw new TypeError(`A migration takes a name and then a function, not ${describe(name)}`);
  }
  return {
    name,
    apply(stored, classes) {
      const workspace = new Workspace(stored, classes);
      const result: unknown = change(workspace);
      if (!(result instanceof Promise)) return workspace.stored;
      result.catch(() => {});
      throw new TypeError('It is async, and a migration cannot wait');
    },
  };
}
