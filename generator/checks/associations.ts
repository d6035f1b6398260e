// Checks sorted, narrowed and immutable ends.

import { closest } from '../english.js';
import { allMembers, findMember, isA, ownMembers } from '../hierarchy.js';
import type { End, Member, Type } from '../model.js';
import type { Context } from '../resolve/context.js';

function isSortable(member: Member | undefined): boolean {
  if (member?.kind !== 'attribute' && member?.kind !== 'derived') return false;
  const isOrdered = (type: Type): boolean =>
    type.kind === 'optional' ? isOrdered(type.of) : type.kind === 'builtIn';
  return member.type === null || isOrdered(member.type);
}

function checkSorting({ report }: Context, { sortedBy, target }: End): void {
  if (!sortedBy || target.incomplete || isSortable(findMember(target, sortedBy.text))) return;
  // Its type may be the misspelt one that has been reported.
  const member = findMember(target, sortedBy.text);
  if (member?.kind === 'attribute' && member.type.kind === 'unknown' && report.hasErrors) return;
  const candidates = allMembers(target).filter(isSortable);
  const similar = closest(
    sortedBy.text,
    candidates.map(({ name }) => name),
  );
  report.add('unsortable', sortedBy, { name: sortedBy.text, owner: target.name, similar });
}

function checkNarrowing({ report }: Context, end: End): void {
  const wider = end.narrows;
  if (!wider) return;
  if (end.min >= wider.min && end.max <= wider.max && isA(end.target, wider.target)) return;
  const bounds = `${wider.min}..${wider.max === Infinity ? '*' : wider.max} ${wider.target.name}`;
  report.add('widened-end', end.span, { name: end.name, bounds, first: wider.span });
}

function checkImmutability({ report }: Context, end: End): void {
  const { owner, target, opposite, span, isAttribute } = end;
  if (!owner.isImmutable || isAttribute) return;
  if (opposite || !target.isImmutable)
    report.add('immutable-class-end', span, { name: owner.name });
}

export function checkAssociations(context: Context): void {
  for (const type of context.model.classes.values()) {
    for (const end of ownMembers(type, 'end')) {
      checkSorting(context, end);
      checkNarrowing(context, end);
      checkImmutability(context, end);
    }
  }
}
