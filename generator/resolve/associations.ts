// Resolves associations into the ends that each class can navigate.

import { NEVER_LENIENT } from '../diagnostics/report.js';
import { closest, plural, singular, uncapitalised } from '../english.js';
import { inheritedMember } from '../hierarchy.js';
import type { Class, End, WrittenEnd } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { clauseOf, ruleOf, type Context } from './context.js';
import { lastPart } from './gather.js';
import { optional, reportUnknownType, UNKNOWN } from './types.js';

interface Placement {
  readonly owner: Class;
  readonly target: Class;
  readonly written: syntax.EndSyntax;
  readonly doc: string | null;
  readonly isComposite?: boolean;
  readonly isImmutable?: boolean;
}

function englishRole(typeName: string, isMany: boolean): string {
  return isMany ? plural(uncapitalised(typeName)) : uncapitalised(typeName);
}

/** Java code calls the accessors that Umple named: `getBranchs`, and `getLineItems` for `Line_Item`. */
function umpleRole(typeName: string, isMany: boolean): string {
  const one = uncapitalised(
    typeName.replace(/(?<=.)_+(.)/g, (_, next: string) => next.toUpperCase()),
  );
  if (!isMany || one === 'information') return one;
  return /(ch|sh|x)$/.test(one) ? `${one}s` : plural(one);
}

function defaultRole({ declarations, report }: Context, typeName: string, isMany: boolean): string {
  const listed = isMany && declarations.plurals.get(typeName.toLowerCase());
  if (listed) return uncapitalised(listed);
  return (report.isLenient ? umpleRole : englishRole)(typeName, isMany);
}

function singularOf({ declarations }: Context, role: string, typeName: string): string {
  const listed = [...declarations.plurals].find(([, many]) => many === role);
  if (listed) return listed[0];
  const many = plural(typeName);
  if (role === uncapitalised(many)) return uncapitalised(typeName);
  return role.endsWith(many) ? role.slice(0, -many.length) + typeName : singular(role);
}

function boundsOf({ report }: Context, { multiplicity }: syntax.EndSyntax): [number, number] {
  const { min } = multiplicity;
  const max = multiplicity.max ?? Infinity;
  if (max >= Math.max(1, min)) return [min, max];
  report.add('impossible-multiplicity', multiplicity, { min, max });
  return [Math.min(min, max), Math.max(1, min)];
}

function placeEnd(context: Context, placement: Placement): End {
  const { owner, target, written, doc, isComposite = false, isImmutable = false } = placement;
  const [min, max] = boundsOf(context, written);
  const name = written.role?.text ?? defaultRole(context, target.name, max > 1);
  const { editable, visible, sortedBy } = written;
  if (context.report.isLenient && !written.role && name === umpleRole(target.name, max > 1)) {
    const english = englishRole(target.name, max > 1);
    if (name !== english) context.report.add('umple-plural', written, { name, english });
  }
  // Nobody could give a singleton its partner as it is made.
  const isRelaxed = context.report.isLenient && owner.isSingleton && min === 1 && max === 1;
  if (isRelaxed) context.report.add('relaxed-end', written, { name, owner: owner.name });
  const end: End = {
    kind: 'end',
    name,
    span: written.role ?? written,
    doc,
    was: written.was,
    owner,
    target,
    min: isRelaxed ? 0 : min,
    max,
    isList: max > 1,
    singular: written.role ? singularOf(context, name, target.name) : uncapitalised(target.name),
    opposite: null,
    narrows: null,
    isComposite,
    sortedBy,
    isAttribute: false,
    initial: null,
    immutable: isImmutable || owner.isImmutable ? 'always' : null,
    isInternal: false,
    editable: clauseOf(context, editable, owner),
    visible: clauseOf(context, visible, owner),
  };
  owner.members.push(end);
  return end;
}

export function asWritten({ name, writtenAs, target, min, max }: End): WrittenEnd {
  return { role: writtenAs ?? name, type: target.name, min, max };
}

function join(a: End, b: End): void {
  a.opposite = b;
  b.opposite = a;
}

function classOf(context: Context, name: syntax.Name): Class | null {
  const { classes, externals } = context.model;
  const found = classes.get(lastPart(name.text));
  if (!found && !externals.has(lastPart(name.text))) {
    reportUnknownType(context, name, classes.keys(), NEVER_LENIENT);
    // The class that was meant lacks its end, which its code may name.
    const meant = classes.get(closest(name.text, classes.keys()) ?? '');
    if (meant) meant.incomplete = true;
  }
  return found ?? null;
}

/** An external's objects are no entities, so an end that leads to them is an attribute. */
function placeExternal(context: Context, owner: Class, written: syntax.EndSyntax): void {
  const typeName = lastPart(written.type!.text);
  const isForgiven = context.report.isLenient && context.model.incomplete;
  if (!context.model.externals.has(typeName) && !isForgiven) {
    owner.incomplete = true;
    return;
  }
  const [min, max] = boundsOf(context, written);
  const one = context.model.imports.has(typeName)
    ? ({ kind: 'foreign', name: typeName, typeArguments: [] } as const)
    : UNKNOWN;
  const name = written.role?.text ?? defaultRole(context, typeName, max > 1);
  owner.otherEnds.push({ role: name, type: typeName, min, max });
  if (max > 1 && (min > 0 || max < Infinity)) {
    const count = `this.${name}.length`;
    const text = `${count} >= ${min}${max < Infinity ? ` && ${count} <= ${max}` : ''}`;
    const condition = {
      ...written.multiplicity,
      code: { ...written.multiplicity, text },
      reason: null,
    };
    owner.invariants.push({
      ...ruleOf(context, condition, { owner, may: 'timeless' }),
      state: null,
    });
  }
  owner.members.push({
    kind: 'attribute',
    name,
    span: written.role ?? written,
    doc: null,
    was: written.was,
    owner,
    type: max > 1 ? { kind: 'list', of: one } : min === 0 ? optional(one) : one,
    initial: null,
    isLazy: max > 1 || min === 0,
    isDefaulted: false,
    unique: null,
    immutable: null,
    isInternal: false,
    editable: clauseOf(context, written.editable, owner),
    visible: clauseOf(context, written.visible, owner),
  });
}

/** `inside` is the class whose body holds the association. */
export function resolveAssociation(
  context: Context,
  written: syntax.AssociationDeclaration,
  inside: Class | null,
): void {
  const { arrow, left, right, doc, immutable: isImmutable } = written;
  if (arrow === 'self' && inside) {
    const end = placeEnd(context, { owner: inside, target: inside, written: right, doc });
    return join(end, end);
  }
  const leftClass = left.type ? classOf(context, left.type) : inside;
  const rightClass = right.type ? classOf(context, right.type) : inside;
  if (!leftClass || !rightClass) {
    if (leftClass && arrow !== '<-') placeExternal(context, leftClass, right);
    if (rightClass && arrow !== '->') placeExternal(context, rightClass, left);
    return;
  }
  const isTwoWay = arrow !== '->' && arrow !== '<-';
  const roleOf = (end: syntax.EndSyntax): string =>
    end.role?.text ?? defaultRole(context, leftClass.name, end.multiplicity.max !== 1);
  if (isTwoWay && leftClass === rightClass && roleOf(left) === roleOf(right)) {
    leftClass.incomplete = true;
    return context.report.add('reflexive-roles', written, { name: leftClass.name });
  }
  if (isTwoWay && isImmutable) context.report.add('immutable-two-way', written, {});

  const forward = { owner: leftClass, target: rightClass, written: right, doc, isImmutable };
  const backward = { owner: rightClass, target: leftClass, written: left, isImmutable };
  const unseen = arrow === '->' ? left : arrow === '<-' ? right : null;
  if (unseen?.was) context.report.add('was-not-stored', unseen.was, { name: roleOf(unseen) });
  if (arrow === '->') placeEnd(context, forward);
  else if (arrow === '<-') placeEnd(context, { ...backward, doc });
  else {
    join(
      placeEnd(context, { ...forward, isComposite: arrow === '<@>-' }),
      placeEnd(context, { ...backward, doc: null, isComposite: arrow === '-<@>' }),
    );
  }
}

/** An association class has one of each participant, and no two of its objects have the same. */
export function resolveParticipants(
  context: Context,
  owner: Class,
  written: readonly syntax.ParticipantDeclaration[],
): void {
  if (written.length === 0) return;
  if (written.length === 1)
    context.report.add('lone-participant', written[0]!, { name: owner.name });
  const members = written.flatMap(({ participant, backRole, doc }) => {
    const target = classOf(context, participant.type!);
    if (!target) {
      owner.incomplete = true;
      return [];
    }
    const one = { ...participant, multiplicity: { ...participant.multiplicity, min: 1, max: 1 } };
    const there = placeEnd(context, { owner, target, written: one, doc });
    const back = { ...participant, role: backRole, visible: null, editable: null, was: null };
    join(there, placeEnd(context, { owner: target, target: owner, written: back, doc: null }));
    return [{ ...there.span, text: there.name }];
  });
  owner.key ??= { span: owner.span, members, isUnique: true };
}

/** An association that repeats the roles of an inherited one narrows it. */
export function resolveNarrowings({ model }: Context): void {
  const original = (end: End): End | undefined => {
    const inherited = inheritedMember(end.owner, end.name);
    return inherited?.kind === 'end' ? inherited : undefined;
  };
  for (const type of model.classes.values()) {
    for (const end of [...type.members]) {
      const wider = end.kind === 'end' ? original(end) : undefined;
      if (end.kind !== 'end' || !wider || wider.opposite?.name !== end.opposite?.name) continue;
      end.narrows = wider;
      end.isList = wider.isList;
      // When only this side is a subclass, the other class has the opposite end already.
      const { opposite } = end;
      if (opposite && opposite.owner === wider.opposite?.owner) {
        opposite.owner.members.splice(opposite.owner.members.indexOf(opposite), 1);
        opposite.owner.otherEnds.push(asWritten(opposite));
        end.opposite = wider.opposite;
      }
    }
  }
}
