// A model's `was` clauses, as `data.rename` would take them.

import type { ValueType } from '../model/definition.js';
import type { Classes } from '../model/classes.js';
import type { Member } from '../model/members.js';

/** `Class`, `Class.member` or `Class.member.State`, ending in the former name; and the present one. */
export type Rename = readonly [path: string, name: string];

function valuesWere(type: ValueType): Rename[] {
  if (typeof type === 'string' || 'entity' in type) return [];
  if ('enum' in type) return Object.entries(type.was ?? {}).map(([name, was]) => [was, name]);
  return valuesWere('list' in type ? type.list : type.optional);
}

/** Those of its states or values, outermost first. */
export function renamesWithin(member: Member): Rename[] {
  if (member.kind !== 'machine') return member.kind === 'attribute' ? valuesWere(member.type) : [];
  return Object.entries(member.statesWere ?? {})
    .sort(([a], [b]) => a.length - b.length)
    .map(([path, was]) => [path.replace(/[^.]*$/, () => was), path.split('.').at(-1)!]);
}

/** Each counts on those before it having been made. */
export function renamesOf({ byName }: Classes): Rename[] {
  return [...byName.values()].flatMap(({ name: owner, definition, members, parent }) => {
    const renames: Rename[] = definition.was === undefined ? [] : [[definition.was, owner]];
    for (const [name, member] of members) {
      if (member.kind === 'derived' || parent?.members.get(name) === member) continue;
      if (member.was !== undefined) renames.push([`${owner}.${member.was}`, name]);
      for (const [was, now] of renamesWithin(member))
        renames.push([`${owner}.${name}.${was}`, now]);
    }
    return renames;
  });
}
