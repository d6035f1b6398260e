// Java keeps fields, methods and overloads apart, and lets a subclass hide a field. An object here
// has one member to a name, so in a model written for Java one of each such pair gets a `_`.

import { ancestry, descendants, findMember, inheritedMember, ownMembers } from '../hierarchy.js';
import type { Class, Member } from '../model.js';
import type { Context } from './context.js';
import { canOverload } from './overloads.js';

function familyOf(type: Class): Class[] {
  const root = ancestry(type).at(-1)!;
  return [root, ...descendants(root)];
}

function isCalled({ kind }: Member): boolean {
  return kind === 'method' || kind === 'event';
}

/** `members` have one name, and keep having one. */
function rename({ report }: Context, members: readonly Member[], first: Member): void {
  const { name, owner, span } = members[0]!;
  const family = familyOf(owner);
  const isTaken = (text: string): boolean => family.some((type) => findMember(type, text));
  let renamed = `${name}_`;
  while (isTaken(renamed)) renamed += '_';
  for (const member of members) {
    Object.assign(member, { name: renamed, writtenAs: member.writtenAs ?? name });
    if (member.kind === 'end') member.singular += renamed.slice(name.length);
  }
  report.add('renamed-member', span, { name, renamed, first: first.span });
}

/** An attribute or end that hides an inherited one, and two lists that would share `addX`. */
export function separateFields(context: Context, type: Class): void {
  for (const member of type.members) {
    if (member.kind !== 'attribute' && (member.kind !== 'end' || member.narrows)) continue;
    const inherited = inheritedMember(type, member.name);
    const isHidden = inherited && !isCalled(inherited) && !inherited.owner.isInterface;
    if (isHidden) rename(context, [member], inherited);
  }
  const lists = ownMembers(type, 'end').filter(({ isList }) => isList);
  for (const list of lists) {
    if (lists.some((other) => other !== list && other.singular === list.singular)) {
      list.singular = list.name;
    }
  }
}

/** Methods that a call could not tell apart, such as `f(int)` and `f(long)`. */
export function separateOverloads(context: Context, type: Class): void {
  const methods = type.isInterface ? [] : ownMembers(type, 'method');
  methods.forEach((method, index) => {
    const first = methods
      .slice(0, index)
      .find((other) => other.name === method.name && !canOverload(other, method));
    if (first) rename(context, [method], first);
  });
}

/** A field keeps its name before an event, and an event before a method. */
export function separateCalls(context: Context, type: Class): void {
  for (const member of type.members.filter(isCalled)) {
    const line = [...ancestry(type), ...descendants(type)].flatMap(({ members }) => members);
    const first = line.find(
      (other) =>
        other.name === member.name &&
        (!isCalled(other) ||
          // An event may implement a method from above.
          (member.kind === 'method' &&
            other.kind === 'event' &&
            ancestry(type).includes(other.owner))),
    );
    if (!first) continue;
    const overriding = descendants(type)
      .flatMap(({ members }) => members)
      .filter(({ name, kind }) => name === member.name && kind === member.kind);
    rename(context, [member, ...overriding], first);
  }
}
