// The base of every generated class.

import { actorOf, type EntityActor } from './machines/actor.js';
import { sendOwn } from './machines/events.js';
import { isIn } from './machines/states.js';
import { timersOf, type Timer } from './machines/timers.js';
import { ALIVE_SLOT } from './model/members.js';
import { deleteEntity } from './step/delete.js';
import { add, assignOrDecline, remove } from './step/edits.js';
import { lengthOfEnd } from './store/ends.js';
import { Instance } from './store/instance.js';
import { haveEqualKeys } from './store/lookups.js';
import type { World } from './world.js';

/** What the compiler knows of a generated class. It has no value at run time. */
export interface EntityTypes<
  Names extends string = never,
  Init = object,
  Events = object,
  Machines extends string = never,
  Hidden extends string = never,
> {
  /** Keeps two classes with the same members from passing for each other. */
  readonly names: Record<Names, true>;
  readonly init: Init;
  readonly events: Events;
  readonly machines: Record<Machines, true>;
  /** The members that a view may hide. */
  readonly hidden: Record<Hidden, true>;
}

type MachineName<Self extends Entity> = keyof Self['$types']['machines'] & string;

export type EntityClass<Self extends Entity = Entity> = abstract new (key: never) => Self;

/** The runtime's way in. */
export function instanceOf(entity: Entity): Instance {
  return entity['$instance'];
}

export function isEntity(value: unknown): value is Entity {
  if (typeof value !== 'object' || value === null) return false;
  const instance: unknown = (value as Entity)['$instance'];
  return instance instanceof Instance && instance.entity === value;
}

export abstract class Entity {
  declare readonly $types: EntityTypes;
  /** Unique in its world, and kept by snapshots. */
  declare readonly $id: number;
  // Not `#instance`: accessors are shared by all classes, and V8 then reads that ten times slower.
  declare private readonly $instance: Instance;

  /** Entities are made by `world.create`. */
  constructor(key: never) {
    const instance: unknown = key;
    if (!(instance instanceof Instance)) {
      throw new TypeError(`Make an entity with world.create(${new.target.name}, { … }), not new`);
    }
    this.$id = instance.id;
    Object.defineProperty(this, '$instance', { value: instance });
  }

  get $world(): World {
    return this.$instance.engine.world;
  }

  /** The name of its class in the model. */
  get $class(): string {
    return this.$instance.type.name;
  }

  /** True once it is deleted, and when the step that made it was refused or undone. */
  get $deleted(): boolean {
    return !this.$instance.read(ALIVE_SLOT);
  }

  /** Its running timers, the next to fire first. */
  get $timers(): readonly Timer[] {
    return timersOf(this.$instance);
  }

  /** Whether a machine is in a state, named alone (`Overdue`) or by its path (`OnLoan.Overdue`). */
  $isIn<Self extends Entity>(this: Self, machine: MachineName<Self>, state: string): boolean {
    return isIn(this.$instance, machine, state);
  }

  /** One of its machines, as an XState actor. */
  $actor<Self extends Entity, Name extends MachineName<Self> & keyof Self>(
    this: Self,
    machine: Name,
  ): EntityActor<Self, Name> {
    return actorOf(this.$instance, machine) as EntityActor<Self, Name>;
  }

  /** The same entity, or one of the same class with the same key. */
  $equals(other: unknown): boolean {
    return isEntity(other) && haveEqualKeys(this.$instance, other.$instance);
  }

  /** `delete()`, for code that does not know the class, or whose class has its own `delete`. */
  $delete(): void {
    deleteEntity(this.$instance);
  }

  protected $send(event: string, args: object = {}): boolean {
    return sendOwn(this.$instance, event, args);
  }

  protected $count(end: string): number {
    return lengthOfEnd(this.$instance, end);
  }

  protected $set(member: string, value: unknown): boolean {
    return assignOrDecline(this.$instance, member, value);
  }

  protected $add(member: string, item: unknown, at?: { index: number; move?: true }): boolean {
    return add(this.$instance, member, item, at);
  }

  protected $remove(member: string, item: unknown): boolean {
    return remove(this.$instance, member, item);
  }

  [Symbol.toPrimitive](): string {
    const toString: unknown = Reflect.get(this, 'toString');
    const hasItsOwn = typeof toString === 'function' && toString !== Reflect.get({}, 'toString');
    const isEvent = this.$instance.type.events.has('toString');
    return hasItsOwn && !isEvent ? String(toString.call(this)) : this.$instance.label;
  }

  static {
    Object.defineProperty(this.prototype, Symbol.for('nodejs.util.inspect.custom'), {
      value(this: Entity, depth: number, options: object, show: Inspect): string {
        const { label, type } = this.$instance;
        if (depth < 2) return label;
        const names = [...type.attributes, ...type.ends, ...type.machines].map(({ name }) => name);
        const values = Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)]));
        return `${label} ${show(values, { ...options, depth: 1 })}`;
      },
    });
  }
}

type Inspect = (value: unknown, options: object) => string;
