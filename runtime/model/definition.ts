// How generated code describes a model to the runtime.

import type { Migration } from '../migration/functions/migration.js';
import type { AnyStateMachine } from 'xstate';
import type { Entity, EntityClass } from '../entity.js';
import type { SourcePlace } from '../refusal.js';

export type BuiltInType =
  | 'String'
  | 'Character'
  | 'Integer'
  | 'Double'
  | 'Decimal'
  | 'Boolean'
  | 'Date'
  | 'Time'
  | 'Instant'
  | 'Unknown';

export type ValueType =
  | BuiltInType
  | {
      readonly enum: Readonly<Record<string, string>>;
      readonly name?: string;
      /** The former name of each value that has one. */
      readonly was?: Readonly<Record<string, string>>;
    }
  | { readonly entity: string }
  | { readonly list: ValueType }
  | { readonly optional: ValueType };

interface Declared {
  readonly name: string;
  readonly source: SourcePlace;
}

interface Renamable extends Declared {
  /** The name that older snapshots know it by. */
  readonly was?: string;
}

/** Something that must be true. `Args` are those of the event or method it belongs to. */
export interface Condition<Self = Entity, Args = never> {
  readonly source: SourcePlace;
  /** As the model wrote it, which is the reason when there is no other. */
  readonly text: string;
  holds(this: void, self: Self, args: Args): unknown;
  reason?(this: void, self: Self, args: Args): string;
}

interface StoredDefinition<Self> extends Renamable {
  /** The value when `create` is given none. */
  initial?(this: void, self: Self): unknown;
  /** `once` lets it be set one time after creation. */
  readonly immutable?: true | 'once';
  /** Only the model's own code may write it. */
  readonly internal?: true;
  readonly editable?: Condition<Self>;
  readonly visible?: Condition<Self>;
}

export interface AttributeDefinition<Self = Entity> extends StoredDefinition<Self> {
  readonly type: ValueType;
  /** `auto` numbers the entities from 1. */
  readonly unique?: true | 'auto';
  /** `initial` gives a value that is written out in the model, and needs no entity. */
  readonly literal?: true;
}

/** An end with the name of an inherited one narrows that. */
export interface EndDefinition<Self = Entity> extends StoredDefinition<Self> {
  readonly type: string;
  readonly min: number;
  /** `Infinity` for `*`. */
  readonly max: number;
  /** The end of `type` that leads back; this end itself when symmetric; none when one-way. */
  readonly opposite?: string;
  /** What the end holds is deleted with its owner. */
  readonly composite?: true;
  readonly sortedBy?: string;
}

/** Its getter stands in the class. */
export interface DerivedDefinition<Self = Entity> extends Declared {
  readonly type: ValueType;
  readonly visible?: Condition<Self>;
}

/** Its body stands in the class. */
export interface MethodDefinition<Self = Entity> extends Declared {
  /** They are given the arguments as a list, which for `post` begins with the result. */
  readonly pre?: readonly Condition<Self>[];
  readonly post?: readonly Condition<Self>[];
}

export interface ParameterDefinition {
  readonly name: string;
  readonly type: ValueType;
}

export interface EventDefinition extends Declared {
  readonly parameters?: readonly ParameterDefinition[];
}

export interface MachineDefinition<Self = Entity> extends Renamable {
  readonly visible?: Condition<Self>;
  readonly logic: AnyStateMachine;
  /** The former name of each state that has one, by its path. */
  readonly statesWere?: Readonly<Record<string, string>>;
  readonly delivery?: 'queued' | 'pooled';
}

/** Concurrent code. Each `await` of the model is a `yield`, and what lies between is one step. */
export interface ActivityDefinition<Self = Entity> extends Declared {
  /** The start of its code, for diagrams. */
  readonly text?: string;
  run(self: Self, signal: AbortSignal): Generator<unknown, unknown, unknown>;
}

export type Operation = 'create' | 'delete' | 'get' | 'set' | 'add' | 'remove' | 'send' | 'call';

/** Code around an operation, which happens only if the code calls `proceed`. */
export interface InjectionDefinition<Self = Entity> {
  readonly on: Operation;
  readonly member?: string;
  readonly source: SourcePlace;
  run(self: Self, proceed: never, ...args: never[]): unknown;
}

export interface KeyDefinition {
  readonly members: readonly string[];
  readonly source: SourcePlace;
  /** No two entities may share the key, as in an association class. */
  readonly unique?: true;
}

export interface ClassDefinition<Self extends Entity = Entity> extends Renamable {
  readonly entity: EntityClass<Self>;
  readonly parent?: string;
  readonly interfaces?: readonly string[];
  readonly abstract?: true;
  readonly singleton?: true;
  readonly key?: KeyDefinition;
  readonly editable?: readonly Condition<Self>[];
  readonly visible?: readonly Condition<Self>[];
  readonly attributes?: readonly AttributeDefinition<Self>[];
  readonly ends?: readonly EndDefinition<Self>[];
  readonly derived?: readonly DerivedDefinition<Self>[];
  readonly methods?: readonly MethodDefinition<Self>[];
  readonly events?: readonly EventDefinition[];
  readonly machines?: readonly MachineDefinition<Self>[];
  readonly activities?: readonly ActivityDefinition<Self>[];
  readonly invariants?: readonly Condition<Self>[];
  readonly injections?: readonly InjectionDefinition<Self>[];
}

export interface ModelDefinition {
  /** The version of these definitions that the generator wrote. */
  readonly format: 1;
  readonly name: string;
  /** Each after its parent. */
  readonly classes: readonly ClassDefinition[];
  /** Oldest first. */
  readonly migrations?: readonly Migration[];
}
