// What a view needs to know of a class, worked out once: every step asks it for every entity.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { Condition } from '../model/definition.js';
import type { End, Member, ModelEvent } from '../model/members.js';
import { isForPlayers } from './player-events.js';
import { conditionsOf, kindsOf } from './secrets.js';

/** A class whose entities may be missing from an end, unless all these conditions hold for them. */
export interface Doubt {
  readonly type: ModelClass;
  readonly conditions: readonly Condition[];
}

export interface Field {
  readonly member: Member;
  readonly conditions: readonly Condition[];
  /** Only an end has any. */
  readonly doubts: readonly Doubt[];
}

export interface Layout {
  /** The members that are sent. A client works out the other derived ones. */
  readonly fields: readonly Field[];
  readonly playerEvents: readonly ModelEvent[];
}

export function doubtsAbout(classes: Classes, owner: ModelClass, end: End): Doubt[] {
  const { inverse } = end;
  return kindsOf(classes, owner.bounds(end).type)
    .map((type) => ({
      type,
      conditions: [...type.visible, ...(inverse.hidden ? [] : conditionsOf(type, inverse))],
    }))
    .filter(({ conditions }) => conditions.length > 0);
}

const layouts = new WeakMap<ModelClass, Layout>();

export function layoutOf(classes: Classes, type: ModelClass): Layout {
  let layout = layouts.get(type);
  if (!layout) {
    const fields = [...type.members.values()]
      .filter((member) => member.kind !== 'derived' || member.visible)
      .map((member) => ({
        member,
        conditions: conditionsOf(type, member),
        doubts: member.kind === 'end' ? doubtsAbout(classes, type, member) : [],
      }));
    layout = { fields, playerEvents: [...type.events.values()].filter(isForPlayers) };
    layouts.set(type, layout);
  }
  return layout;
}
