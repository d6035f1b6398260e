// Checks that each member has a name of its own, and that what it redefines can be redefined.

import { accessorsOfMember } from '../accessors.js';
import { inheritedMember, ownMembers } from '../hierarchy.js';
import type { Class, Member } from '../model.js';
import type { Context } from '../resolve/context.js';
import { canOverload } from '../resolve/overloads.js';

function redefines(member: Member, inherited: Member): boolean {
  if (inherited.owner.isInterface) return true;
  if (member.kind === 'end') return member.narrows !== null;
  if (member.kind === 'event') return inherited.kind === 'method';
  const redefinable = ['method', 'derived', 'machine', 'constant'];
  return member.kind === inherited.kind && redefinable.includes(member.kind);
}

/** `repeated` collects the ends reported so far: an association written twice is one mistake. */
function checkNames({ report }: Context, type: Class, repeated: Set<Member | null>): void {
  const taken = new Map<string, Member>();
  const claim = (name: string, member: Member): boolean => {
    const first = taken.get(name);
    if (!first) taken.set(name, member);
    else if (first.kind === 'method' && member.kind === 'method') {
      if (type.isInterface && canOverload(first, member)) return false;
      report.add('overloaded-method', member.span, { name, first: first.span });
    } else if (first.kind === 'end' && member.kind === 'end') {
      const details = { owner: type.name, name, first: first.span };
      if (!repeated.has(member.opposite)) report.add('duplicate-role', member.span, details);
      repeated.add(member);
    } else {
      report.add('duplicate-member', member.span, { owner: type.name, name, first: first.span });
    }
    return !first;
  };

  const named = type.members.filter((member) => claim(member.name, member));
  for (const member of named) {
    const { name, span, kind } = member;
    const isStatic = kind === 'constant' || (kind === 'method' && member.isStatic);
    if (name.startsWith('$') || (isStatic && name === 'prototype')) {
      report.add('reserved-name', span, { name });
    }
    const inherited = inheritedMember(type, name);
    if (inherited && !redefines(member, inherited)) {
      const details = { owner: inherited.owner.name, name, first: inherited.span };
      report.add(kind === 'end' ? 'duplicate-role' : 'duplicate-member', span, details);
    }
    // A method of the model's own may take the place of a generated one.
    for (const accessor of accessorsOfMember(member)) {
      const rival = taken.get(accessor.name);
      const isReplaced = rival?.kind === 'method' || rival?.kind === 'event';
      if (accessor.isPublic && !isReplaced && !claim(accessor.name, member)) break;
    }
  }
}

function checkInterface({ report }: Context, type: Class): void {
  const strays = [
    ...type.members.filter((member) =>
      member.kind === 'method' ? !member.isAbstract : !['constant', 'event'].includes(member.kind),
    ),
    ...type.invariants,
    ...type.injections,
    ...type.activities,
  ];
  for (const { span } of strays) report.add('member-of-interface', span, { name: type.name });
}

export function checkMembers(context: Context): void {
  const repeated = new Set<Member | null>();
  for (const type of context.model.classes.values()) {
    checkNames(context, type, repeated);
    if (type.isInterface) checkInterface(context, type);
    for (const { name, span, isStatic, preconditions, postconditions } of ownMembers(
      type,
      'method',
    )) {
      const hasContract = preconditions.length + postconditions.length > 0;
      if (isStatic && hasContract) context.report.add('static-contract', span, { name });
    }
  }
}
