// The stored data while a migration function works on it.

import type { ModelClass } from '../../model/class.js';
import type { Classes } from '../../model/classes.js';
import type { End } from '../../model/members.js';
import { fault } from '../../snapshot/fault.js';
import { classNamed, formerClassOf, type Stored } from '../former.js';
import { Item } from './item.js';
import type { StoredData } from './migration.js';
import { rename } from './renames.js';

export class Workspace implements StoredData {
  /** The living objects, oldest first. */
  readonly items = new Map<number, Item>();
  readonly serials: Record<string, unknown>;
  /** The new ends that have been filled from their other sides. */
  readonly filled = new Set<End>();
  readonly #before: Stored;
  readonly #classes: Classes;
  #nextId: number;

  constructor(before: Stored, classes: Classes) {
    const { entities, next } = before.world;
    this.#before = before;
    this.#classes = classes;
    this.#nextId = next.id;
    this.serials = { ...next.serials };
    for (const entity of entities.toSorted((a, b) => a.id - b.id)) {
      const { id } = entity;
      if (this.items.has(id)) throw fault(`there are two entities with the id ${id}`);
      if (id >= next.id) throw fault(`entity ${id} is not below next.id, which is ${next.id}`);
      this.items.set(id, new Item(this, entity, formerClassOf(entity, before.former)));
    }
    for (const item of this.items.values()) item.resolveLinks();
  }

  get stored(): Stored {
    const { world } = this.#before;
    const forms = new Map([...this.items].map(([id, item]) => [id, item.stored]));
    return {
      world: {
        ...world,
        next: { ...world.next, id: this.#nextId, serials: this.serials },
        entities: [...forms.values()].map(({ entity }) => entity),
      },
      former: ({ id }) => forms.get(id)?.former,
    };
  }

  all(className: string): Item[] {
    const was = this.#classes.byName.get(className)?.definition.was;
    return [...this.items.values()].filter(({ lineage }) =>
      lineage.some((name) => name === className || name === was),
    );
  }

  create(className: string, values: Readonly<Record<string, unknown>> = {}): Item {
    const entity = { id: this.#nextId++, class: className, values: {} };
    const former = { lineage: this.lineageOf(className), members: new Map(), note: {} };
    const item = new Item(this, entity, former);
    this.items.set(item.id, item);
    item.set(values);
    return item;
  }

  rename(path: string, name: string): void {
    rename(this, path, name);
  }

  /** The class in today's model. One that came and went in between has none. */
  presentClass(name: string): ModelClass | undefined {
    return classNamed(this.#classes, name);
  }

  lineageOf(className: string): string[] {
    const lineage = [className];
    for (let type = this.presentClass(className)?.parent; type; type = type.parent) {
      lineage.push(type.name);
    }
    return lineage;
  }
}
