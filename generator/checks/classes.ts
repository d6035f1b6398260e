// Checks keys, singletons and immutable classes.

import { closest } from '../english.js';
import { allMembers, findMember, ownMembers } from '../hierarchy.js';
import type { Class, Member } from '../model.js';
import type { Context } from '../resolve/context.js';

function canBeInKey(member: Member | undefined): boolean {
  return member?.kind === 'attribute' || (member?.kind === 'end' && !member.isList);
}

function checkKey({ report }: Context, type: Class): void {
  for (const name of type.incomplete ? [] : (type.key?.members ?? [])) {
    if (canBeInKey(findMember(type, name.text))) continue;
    const candidates = allMembers(type).filter(canBeInKey);
    const similar = closest(
      name.text,
      candidates.map((member) => member.name),
    );
    report.add('unknown-key-member', name, { name: name.text, owner: type.name, similar });
  }
  if (!report.isLenient || !type.key) return;
  const members = type.key.members.filter(({ text }) => canBeInKey(findMember(type, text)));
  type.key = members.length > 0 ? { ...type.key, members } : null;
}

function checkImmutable({ report }: Context, type: Class): void {
  const { name, parent, span } = type;
  const inherited = parent && !parent.isImmutable ? allMembers(parent) : [];
  const changeable = inherited.find(
    (member) => member.kind === 'machine' || ('immutable' in member && !member.immutable),
  );
  if (changeable) report.add('changeable-parent', span, { name, member: changeable.name });
  for (const machine of ownMembers(type, 'machine')) {
    report.add('immutable-with-machine', machine.span, { name });
  }
}

export function checkClasses(context: Context): void {
  for (const type of context.model.classes.values()) {
    checkKey(context, type);
    if (type.isImmutable) checkImmutable(context, type);
    if (type.name.startsWith('$')) context.report.add('reserved-name', type.span, type);
    if (type.isSingleton && type.isAbstract) {
      const details = { name: type.name, first: 'a singleton', second: 'abstract' };
      context.report.add('conflicting-modifiers', type.span, details);
    }
  }
}
