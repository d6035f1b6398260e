// Questions about a class together with those above and below it.

import type { Class, Member } from './model.js';

type MemberOf<Kind extends Member['kind']> = Extract<Member, { kind: Kind }>;

/** The class, then its parent, and so on. */
export function ancestry(type: Class): Class[] {
  const line: Class[] = [];
  for (let next: Class | null = type; next; next = next.parent) line.push(next);
  return line;
}

export function descendants(type: Class): Class[] {
  const found = new Set(type.children);
  for (const child of found) for (const grandchild of child.children) found.add(grandchild);
  return [...found];
}

/** Its ancestry, then every interface that any of those implements. */
export function supertypes(type: Class): Class[] {
  const found = new Set(ancestry(type));
  for (const known of found) for (const implemented of known.interfaces) found.add(implemented);
  return [...found];
}

export function isA(type: Class, other: Class): boolean {
  return supertypes(type).includes(other);
}

export function ownMembers<Kind extends Member['kind']>(type: Class, kind: Kind): MemberOf<Kind>[] {
  return type.members.filter((member): member is MemberOf<Kind> => member.kind === kind);
}

/** Its own and inherited members, the oldest ancestor's first. A redefinition takes its place. */
export function allMembers(type: Class): Member[] {
  const members = supertypes(type)
    .toReversed()
    .flatMap((known) => known.members);
  return [...new Map(members.map((member) => [member.name, member])).values()];
}

export function findMember(type: Class, name: string): Member | undefined {
  for (const known of supertypes(type)) {
    const member = known.members.find((candidate) => candidate.name === name);
    if (member) return member;
  }
  return undefined;
}

export function inheritedMember(type: Class, name: string): Member | undefined {
  return type.parent ? findMember(type.parent, name) : undefined;
}
