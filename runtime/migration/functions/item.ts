// One stored object while a migration function works on it.

import type { Member } from '../../model/members.js';
import type { StoredEntity } from '../../snapshot/format.js';
import { encode } from '../../snapshot/save.js';
import { own } from '../../values/plain.js';
import { describe } from '../../values/types.js';
import { requireStoredType } from '../attributes.js';
import { isEnd, type FormerClass, type FormerMember } from '../former.js';
import { storedIds } from '../links.js';
import type { StoredObject } from './migration.js';
import { endOf, partnersIn, relink, widened } from './relink.js';
import { isIn, moved } from './restate.js';
import type { Workspace } from './workspace.js';

/** A member with what it holds, which for an end is a set of items. */
export interface Cell {
  readonly origin: FormerMember;
  readonly value: unknown;
}

export class Item implements StoredObject {
  readonly id: number;
  readonly workspace: Workspace;
  readonly cells = new Map<string, Cell>();
  lineage: readonly string[];
  lists: Omit<StoredEntity, 'id' | 'class' | 'values'>;
  readonly #note: FormerClass['note'];
  /** Stored names that were written by their new ones. Dropping those must not undo that. */
  readonly #superseded = new Set<string>();

  constructor(workspace: Workspace, entity: StoredEntity, former: FormerClass) {
    const { id, values } = entity;
    this.id = id;
    this.workspace = workspace;
    this.lineage = former.lineage;
    this.lists = { ...entity };
    this.#note = former.note;
    for (const [name, origin] of former.members) {
      const value = own(values, name);
      if (!isEnd(origin)) requireStoredType(this, origin, value, this.present(name));
      this.cells.set(name, { origin, value });
    }
  }

  get class(): string {
    return this.lineage[0]!;
  }

  get label(): string {
    return `${this.class}#${this.id}`;
  }

  get isAlive(): boolean {
    return this.workspace.items.get(this.id) === this;
  }

  get stored(): { entity: StoredEntity; former: FormerClass } {
    const members = new Map<string, FormerMember>();
    const values = [...this.cells].map(([name, cell]) => {
      const { origin, value } = cell;
      const ids = isEnd(origin) ? partnersIn(cell).map(({ id }) => id) : null;
      const hasLost = ids && ids.length < (value as Set<Item>).size;
      members.set(name, hasLost ? widened(origin) : origin);
      return [name, ids ?? value] as const;
    });
    return {
      entity: { ...this.lists, id: this.id, class: this.class, values: Object.fromEntries(values) },
      former: { lineage: this.lineage, members, note: this.#note },
    };
  }

  /** Puts items in the place of ids, once all exist. */
  resolveLinks(): void {
    const { items } = this.workspace;
    for (const [name, { origin, value }] of this.cells) {
      if (!isEnd(origin)) continue;
      const partners = storedIds(this, origin, value, items).map((id) => items.get(id));
      this.cells.set(name, { origin, value: new Set(partners) });
    }
  }

  /** The member in today's model that has, or had, this name. */
  present(name: string): Member | undefined {
    const members = this.workspace.presentClass(this.class)?.members;
    if (!members || members.has(name)) return members?.get(name);
    return [...members.values()].find((one) => one.kind !== 'derived' && one.was === name);
  }

  /** The name under which a member is stored, or would be. */
  keyOf(name: string): string {
    const member = this.cells.has(name) ? undefined : this.present(name);
    const was = member?.kind === 'derived' ? undefined : member?.was;
    return was !== undefined && this.cells.has(was) ? was : name;
  }

  lacks(member: string): Error {
    const known = [...this.cells.keys()].join(', ') || 'nothing';
    return new Error(`${this.label} has no ${describe(member)}. It has ${known}`);
  }

  has(member: string): boolean {
    return this.cells.has(this.keyOf(member));
  }

  get<Value>(member: string, otherwise?: Value): Value {
    const cell = this.cells.get(this.keyOf(member));
    if (cell && isEnd(cell.origin)) {
      throw new TypeError(`The ${member} of ${this.label} is an end. Read it with link or links`);
    }
    if (!cell && otherwise === undefined) throw this.lacks(member);
    return cell ? (structuredClone(cell.value) as Value) : otherwise!;
  }

  link(end: string): Item | null {
    const [first = null, second] = this.links(end);
    if (second) throw new TypeError(`${this.label} has several ${end}. Read them with links`);
    return first;
  }

  links(end: string): Item[] {
    const cell = endOf(this, end);
    if (cell) return partnersIn(cell);
    if (this.present(end)?.kind === 'end') return [];
    if (!this.has(end)) throw this.lacks(end);
    throw new TypeError(`The ${end} of ${this.label} is no end. Read it with get`);
  }

  set(values: Readonly<Record<string, unknown>>): void {
    for (const [name, value] of Object.entries(values)) {
      const key = this.#keyToWrite(name);
      const origin = this.cells.get(key)?.origin;
      const kind = this.present(name)?.kind ?? (origin && isEnd(origin) && 'end');
      const parts: unknown[] = [value ?? []].flat();
      const place = `The ${name} of ${this.label}`;
      if (value === undefined) throw new TypeError(`${place} cannot be undefined. Empty is null`);
      if (parts.length > 0 ? parts.every((part) => part instanceof Item) : kind === 'end') {
        relink(this, key, parts as Item[], Array.isArray(value));
      } else if (kind === 'machine' && typeof value === 'string') this.moveTo(name, value);
      else {
        if (endOf(this, key)) relink(this, key, [], true);
        this.cells.set(key, {
          origin: { name: key, owner: origin?.owner ?? this.class, text: 'Unknown', note: {} },
          value: encode(value, place, true),
        });
      }
    }
  }

  drop(...members: string[]): void {
    for (const member of members.filter((name) => !this.#superseded.has(name))) {
      const key = this.keyOf(member);
      if (endOf(this, key)) relink(this, key, [], true);
      this.cells.delete(key);
      this.#forget(key, 'history', 'timers', 'seen', 'activities');
      this.lists.sealed = this.lists.sealed?.filter((name) => name !== key);
    }
  }

  isIn(machine: string, state: string): boolean {
    return isIn(this, this.keyOf(machine), state);
  }

  moveTo(machine: string, state: string): void {
    const key = this.#keyToWrite(machine);
    this.cells.set(key, moved(this, key, state));
  }

  forget(machineOrEvent: string): void {
    this.#forget(this.keyOf(machineOrEvent), 'history');
    this.lists.pool = this.lists.pool?.filter(({ event }) => event !== machineOrEvent);
  }

  become(className: string): void {
    this.#requireAlive();
    this.lineage = this.workspace.lineageOf(className);
  }

  delete(): void {
    this.workspace.items.delete(this.id);
  }

  #forget(machine: string, ...lists: ('history' | 'timers' | 'seen' | 'activities')[]): void {
    for (const list of lists) {
      const kept = this.lists[list]?.filter((entry) => entry.machine !== machine);
      this.lists = { ...this.lists, [list]: kept };
    }
  }

  #keyToWrite(name: string): string {
    this.#requireAlive();
    const key = this.keyOf(name);
    if (key !== name) this.#superseded.add(key);
    return key;
  }

  #requireAlive(): void {
    if (!this.isAlive) throw new Error(`${this.label} has been deleted`);
  }
}
