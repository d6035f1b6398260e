// Where a model has a `visible`.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { Condition } from '../model/definition.js';
import type { Member } from '../model/members.js';

/** A subclass that narrows an end may add a condition of its own. */
export function conditionsOf(type: ModelClass, member: Member): Condition[] {
  const narrowed = member.kind === 'end' ? type.bounds(member).visible : undefined;
  return [...new Set([member.visible, narrowed])].filter((condition) => condition !== undefined);
}

/** Whether nothing about its entities can be hidden, not even a link from the other side. */
export function isPlain(type: ModelClass): boolean {
  const isOpen = (member: Member): boolean =>
    conditionsOf(type, member).length === 0 && !(member.kind === 'end' && member.inverse.visible);
  return type.visible.length === 0 && [...type.members.values()].every(isOpen);
}

export function hasSecrets({ byName }: Classes): boolean {
  const transitionsOf = ({ machines }: ModelClass) =>
    machines
      .flatMap(({ chart }) => [...chart.states.values()])
      .flatMap(({ transitions }) => [...transitions.values()].flat());
  return [...byName.values()].some(
    (type) => !isPlain(type) || transitionsOf(type).some(({ visible }) => visible),
  );
}

/** The classes whose entities are of a class or interface. */
export function kindsOf({ byName }: Classes, name: string): ModelClass[] {
  return [...byName.values()].filter((type) => type.lineage.has(name) && !type.definition.abstract);
}
