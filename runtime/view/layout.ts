// What a view needs to know of a class, worked out once: every step asks it for every entity.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { Condition, ValueType } from '../model/definition.js';
import type { End, Member, ModelEvent } from '../model/members.js';
import { isForPlayers } from './player-events.js';
import { conditionsOf, isOpenClass, kindsOf } from './secrets.js';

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
  /** Apart from its options and timers, such an entity looks the same until it is written to. */
  readonly isSelfContained: boolean;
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

/** An entity in a value may be deleted or hidden, and a value of an outside type changed in place. */
function isInert(type: ValueType): boolean {
  if (typeof type === 'string') return type !== 'Unknown';
  if ('enum' in type) return true;
  return !('entity' in type) && isInert('list' in type ? type.list : type.optional);
}

function isSelfContained(classes: Classes, { member, conditions, doubts }: Field): boolean {
  if (conditions.length + doubts.length > 0 || member.kind === 'derived') return false;
  if (member.kind === 'machine') return true;
  if (member.kind === 'attribute') return isInert(member.type);
  // The ids of other partners may change hands, and a sorted end's order may be a secret.
  const partners = kindsOf(classes, member.type);
  return !member.sortedBy && partners.every((type) => isOpenClass(classes, type));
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
    layout = {
      fields,
      playerEvents: [...type.events.values()].filter(isForPlayers),
      isSelfContained:
        isOpenClass(classes, type) && fields.every((field) => isSelfContained(classes, field)),
    };
    layouts.set(type, layout);
  }
  return layout;
}
