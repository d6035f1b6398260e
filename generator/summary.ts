// What a model declares, in brief: the `classes` of `check --json`.

import { ownMembers } from './hierarchy.js';
import type { Class, Model } from './model.js';
import { asWritten } from './resolve/associations.js';
import { eventsNamedBy, statesWithin } from './states.js';

/** A class's own members. Those it inherits are listed under its parent. */
export interface ClassSummary {
  readonly parent: string | null;
  readonly attributes: readonly string[];
  /** The ends that it can navigate. An unbounded `max` is null. */
  readonly ends: readonly {
    readonly role: string;
    readonly type: string;
    readonly min: number;
    readonly max: number | null;
  }[];
  readonly states: readonly string[];
  readonly events: readonly string[];
}

function summariseClass(type: Class): ClassSummary {
  const states = ownMembers(type, 'machine').flatMap(({ root }) => statesWithin(root));
  const ends = ownMembers(type, 'end').filter((end) => !end.isAttribute);
  const isAttribute = (member: Class['members'][number]): boolean => {
    if (member.kind === 'end') return member.isAttribute;
    if (type.otherEnds.some(({ role }) => role === member.name)) return false;
    if (member.kind === 'attribute') return member.type.kind !== 'states';
    return member.kind === 'derived' || member.kind === 'constant';
  };
  return {
    parent: type.parent?.name ?? null,
    attributes: type.members.filter(isAttribute).map(({ name, writtenAs }) => writtenAs ?? name),
    ends: [...ends.map(asWritten), ...type.otherEnds].map((end) => ({
      ...end,
      max: end.max === Infinity ? null : end.max,
    })),
    states: [
      ...new Set(
        states.filter((state) => state.parent && !state.isImplied).map(({ name }) => name),
      ),
    ],
    events: [
      ...new Set(states.flatMap(eventsNamedBy).map(({ name, writtenAs }) => writtenAs ?? name)),
    ],
  };
}

export function summarise({ classes }: Model): Record<string, ClassSummary> {
  const listed = [...classes.values()].filter(({ isInterface }) => !isInterface);
  return Object.fromEntries(listed.map((type) => [type.name, summariseClass(type)]));
}
