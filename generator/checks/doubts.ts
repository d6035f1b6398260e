// Warns of declarations that have a meaning, but seldom the one that was intended.

import { capitalised, uncapitalised } from '../english.js';
import { findMember, ownMembers } from '../hierarchy.js';
import type { Class, End } from '../model.js';
import type { Context } from '../resolve/context.js';
import { textOf } from '../source.js';
import { statesWithin } from '../states.js';
import type * as syntax from '../syntax/tree.js';

function checkCapitals({ report }: Context, type: Class): void {
  for (const { name, span, kind } of type.members) {
    // `MAX` and `URL` are written so on purpose.
    if (
      !['attribute', 'end'].includes(kind) ||
      !/^\p{Lu}\p{Ll}/u.test(name) ||
      textOf(span) !== name
    )
      continue;
    report.add('capitalised-member', span, { name, usual: uncapitalised(name) });
  }
}

function checkEnd({ report }: Context, { name, span, owner, target, min, max }: End): void {
  if (target.isSingleton && max > 1) report.add('many-singletons', span, { name: target.name });
  if (target === owner && min > 0)
    report.add('endless-association', span, { name, owner: owner.name });
  else if (owner.isSingleton && min > 0)
    report.add('singleton-with-partner', span, { name, owner: owner.name });
}

function checkKey({ report }: Context, { key }: Class, written: readonly syntax.Member[]): void {
  const seen = new Set<string>();
  for (const member of key?.members ?? []) {
    if (seen.has(member.text)) report.add('repeated-key-member', member, { name: member.text });
    seen.add(member.text);
  }
  for (const member of written) {
    if (member.kind === 'key' && member.members.length === 0) report.add('empty-key', member, {});
    if (member.kind !== 'participant' || !key || key.isUnique) continue;
    const { role, type } = member.participant;
    const name = role?.text ?? uncapitalised(type!.text.split('.').at(-1)!);
    if (!seen.has(name)) report.add('key-without-participant', key.span, { name });
  }
}

/** A one-way association keeps nothing at its near end, so a count there binds nobody. */
function checkNearEnd(
  { report }: Context,
  { arrow, left, right }: syntax.AssociationDeclaration,
): void {
  const near = arrow === '->' ? left : arrow === '<-' ? right : null;
  if (near && Math.max(near.multiplicity.min, near.multiplicity.max ?? 0) > 1) {
    report.add('unchecked-multiplicity', near.multiplicity, { written: textOf(near.multiplicity) });
  }
}

function checkQueue(
  { report }: Context,
  owner: Class,
  { name, delivery }: syntax.MachineDeclaration,
): void {
  // A subclass may add the events.
  if (delivery === 'direct' || owner.children.length > 0) return;
  const machine = findMember(owner, name.text);
  const transitions =
    machine?.kind === 'machine'
      ? statesWithin(machine.root).flatMap((state) => state.transitions)
      : [];
  if (machine && transitions.every(({ trigger }) => trigger.kind === 'auto')) {
    report.add('nothing-to-queue', name, { name: name.text, delivery });
  }
}

function checkWritten(context: Context, owner: Class, member: syntax.Member): void {
  const { report } = context;
  if (member.kind === 'association') checkNearEnd(context, member);
  if (member.kind === 'machine') checkQueue(context, owner, member);
  if (member.kind === 'attribute' && member.initial && member.modifiers.includes('lazy')) {
    report.add('needless-lazy', member.name, { name: member.name.text });
  }
  if (member.kind === 'method' && member.name.text === owner.name) {
    report.add('java-constructor', member.name, { name: owner.name });
  }
}

export function checkDoubts(context: Context): void {
  const { model, declarations, report } = context;
  for (const { name, form } of declarations.classes.values()) {
    if (form === 'external' || !/^\p{Ll}/u.test(name.text)) continue;
    report.add('uncapitalised-class', name, { name: name.text, usual: capitalised(name.text) });
  }
  for (const association of declarations.associations) checkNearEnd(context, association);
  for (const type of model.classes.values()) {
    const written = declarations.classes.get(type.name)!.members;
    checkCapitals(context, type);
    checkKey(context, type, written);
    for (const end of ownMembers(type, 'end')) checkEnd(context, end);
    for (const member of written) checkWritten(context, type, member);
  }
}
