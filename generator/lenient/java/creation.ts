// Umple's constructors, which take values in order, as `$world.create`, which takes them by name.

import { canBeGiven, typeOfEnd } from '../../accessors.js';
import { ancestry } from '../../hierarchy.js';
import type { Attribute, Class, End } from '../../model.js';
import { fitted, type Value } from './values.js';
import { NotSimple } from './words.js';

function isArgument(member: Attribute | End): boolean {
  if (member.initial) return false;
  if (member.kind === 'attribute') return !member.isLazy;
  const isFilledLater = member.isList && member.opposite?.min === 1 && !member.opposite.isList;
  return member.min > 0 && !member.narrows && !isFilledLater;
}

/** The parent's, then the class's own attributes, then its mandatory ends. */
function argumentsOf(type: Class): (Attribute | End)[] {
  const isEnd = (member: Attribute | End): number =>
    Number(member.kind === 'end' && !member.isAttribute);
  return ancestry(type)
    .toReversed()
    .flatMap(({ members }) =>
      members
        .filter(canBeGiven)
        .filter(isArgument)
        .sort((a, b) => isEnd(a) - isEnd(b)),
    );
}

/** `owner` is for `addX(…)`, which leaves out the end that leads back to it. */
export function creationOf(
  type: Class,
  args: readonly Value[],
  owner?: { readonly end: End; readonly text: string },
): Value {
  const members = argumentsOf(type).filter((member) => member !== owner?.end);
  if (members.length !== args.length || members.some((one) => one.kind === 'end' && one.isList)) {
    throw new NotSimple(`This constructor of \`${type.name}\` is not translated.`);
  }
  const values = members.map((member, index) => {
    const wanted = member.kind === 'end' ? typeOfEnd(member) : member.type;
    return `${member.name}: ${fitted(args[index]!, wanted)}`;
  });
  if (owner) values.unshift(`${owner.end.name}: ${owner.text}`);
  const given = values.length > 0 ? `{ ${values.join(', ')} }` : '{}';
  return { text: `$world.create(${type.name}, ${given})`, type: { kind: 'class', target: type } };
}
