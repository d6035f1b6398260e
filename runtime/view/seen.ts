// An entity's type in a view, where some of its members may be hidden.

import type { Entity, EntityClass } from '../entity.js';
import type { Option, World } from '../world.js';

type Hidden<Self extends Entity> = keyof Self['$types']['hidden'];

interface InView {
  /** Tells the compiler that an entity may be of a view. It has no value at run time. */
  readonly $inView?: true;
}

type SeenValue<Value> = Value extends Entity
  ? Seen<Value>
  : Value extends readonly (infer Item extends Entity)[]
    ? readonly Seen<Item>[]
    : Value;

/** An entity in a view: read-only, and with `undefined` wherever something may be hidden. */
export type Seen<Self extends Entity> = Entity &
  Pick<Self, '$types'> &
  InView & {
    readonly [Name in Exclude<keyof Self, keyof Entity>]:
      SeenValue<Self[Name]> | (Name extends Hidden<Self> ? undefined : never);
  };

type SeenOption<One> = One extends { readonly args: infer Args }
  ? Omit<One, 'args'> & { readonly args: { [Name in keyof Args]: SeenValue<Args[Name]> } }
  : never;

/** A world that holds a view, whose entities are `Seen`. */
type SeenWorld = {
  all<Self extends Entity>(type: EntityClass<Self>): readonly Seen<Self>[];
  options<Self extends Entity>(
    entity: Self,
    only?: { readonly by?: Entity | null; readonly event?: Option<Self>['event'] },
  ): SeenOption<Option<Self>>[];
} & World;

/** The world of a view with this root, which is `Seen` only if the model hides something. */
export type WorldOf<Root> = keyof InView extends keyof Root ? SeenWorld : World;

type GivenValue<Value> = Value extends Entity
  ? Entity & Pick<Value, '$types'>
  : Value extends readonly (infer Item extends Entity)[]
    ? readonly GivenValue<Item>[]
    : Value;

/** An event's arguments, in which an entity may be one of a view. */
export type Given<Args> = { [Name in keyof Args]: GivenValue<Args[Name]> };
