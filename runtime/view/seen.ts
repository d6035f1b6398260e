// An entity's type in a view, where some of its members may be hidden.

import type { Entity } from '../entity.js';

type Hidden<Self extends Entity> = keyof Self['$types']['hidden'];

type SeenValue<Value> = Value extends Entity
  ? Seen<Value>
  : Value extends readonly (infer Item extends Entity)[]
    ? readonly Seen<Item>[]
    : Value;

/** An entity in a view: read-only, and with `undefined` wherever something may be hidden. */
export type Seen<Self extends Entity> = Entity &
  Pick<Self, '$types'> & {
    readonly [Name in Exclude<keyof Self, keyof Entity>]:
      SeenValue<Self[Name]> | (Name extends Hidden<Self> ? undefined : never);
  };

type GivenValue<Value> = Value extends Entity
  ? Entity & Pick<Value, '$types'>
  : Value extends readonly (infer Item extends Entity)[]
    ? readonly GivenValue<Item>[]
    : Value;

/** An event's arguments, in which an entity may be one of a view. */
export type Given<Args> = { [Name in keyof Args]: GivenValue<Args[Name]> };
