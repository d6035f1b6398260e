// Resolves attributes of every kind. One whose type is a class is a one-way association.

import { resultsOf } from '../code/results.js';
import { NEVER_LENIENT } from '../diagnostics/report.js';
import { singular } from '../english.js';
import { ancestry } from '../hierarchy.js';
import type { Attribute, Class, Constant, Derived, End, Type } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { bodyOf, clauseOf, snippetOf, type Context } from './context.js';
import { inTypeScript, isNull, typesOfLiteral } from './literals.js';
import { builtIn, nameOfType, optional, resolveType } from './types.js';

type Written = syntax.AttributeDeclaration;

const CONFLICTS: readonly (readonly [syntax.AttributeModifier, syntax.AttributeModifier])[] = [
  ['const', 'lazy'],
  ['const', 'unique'],
  ['const', 'defaulted'],
  ['const', 'autounique'],
  ['immutable', 'settable'],
  ['immutable', 'defaulted'],
  ['autounique', 'defaulted'],
  ['autounique', 'lazy'],
];

function checkModifiers({ report }: Context, written: Written): void {
  const { name, modifiers, initial, derivation } = written;
  const conflict = (first: string, second: string): void =>
    report.add('conflicting-modifiers', name, { name: name.text, first, second });
  for (const [first, second] of CONFLICTS) {
    if (modifiers.includes(first) && modifiers.includes(second)) conflict(first, second);
  }
  const stored = modifiers.find((modifier) => modifier !== 'internal' && modifier !== 'const');
  if (derivation.length > 0 && stored) conflict('derived', stored);
  if (derivation.length > 0 && written.editable) conflict('derived', 'editable');
  // A constant is in the code, which every player has.
  if (modifiers.includes('const') && written.visible) conflict('const', 'visible');
  if (modifiers.includes('autounique') && initial) conflict('autounique', 'given a value');
  if (modifiers.includes('defaulted') && !initial && derivation.length === 0) {
    report.add('missing-default', name, { name: name.text });
  }
}

function typeOf(context: Context, written: Written, owner: Class): Type {
  const { type, initial, modifiers } = written;
  if (modifiers.includes('autounique')) return builtIn('Integer');
  if (type) return resolveType(context, type, owner, 'stored');
  return builtIn((initial && typesOfLiteral(initial)?.[0]) ?? 'String');
}

/** Reports a literal of another type. When lenient it is left out, if the member can do without. */
function initialOf({ report }: Context, written: Written, type: Type): syntax.Code | null {
  const { name, initial, modifiers } = written;
  const literal = initial && typesOfLiteral(initial);
  if (!literal || modifiers.includes('autounique')) return initial;
  const held = type.kind === 'optional' ? type.of : type;
  const fits =
    held.kind === 'builtIn'
      ? literal.includes(held.name)
      : held.kind !== 'list' && held.kind !== 'class';
  if (fits) return initial;
  const isNeeded = modifiers.includes('const') || modifiers.includes('defaulted');
  const details = { name: name.text, type: nameOfType(held) };
  report.add('initial-value-type', initial, details, isNeeded ? NEVER_LENIENT : undefined);
  return report.isLenient && !isNeeded ? null : initial;
}

/** Numbers start at 0, Booleans at false and lists empty. All else starts null. */
function hasZero(type: Type): boolean {
  if (type.kind !== 'builtIn') return type.kind === 'list';
  return ['Integer', 'Double', 'Decimal', 'Boolean'].includes(type.name);
}

function resolveDerived(context: Context, written: Written, owner: Class): Derived {
  const { name, doc } = written;
  const body = bodyOf(context, written.derivation, 'value', { owner, may: 'read' });
  const type = written.type && resolveType(context, written.type, owner, 'passed');
  const canBeNull = type && body && resultsOf(body).includes('null');
  return {
    kind: 'derived',
    name: name.text,
    span: name,
    doc,
    owner,
    visible: clauseOf(context, written.visible, owner),
    type: canBeNull ? optional(type) : type,
    body,
  };
}

function resolveConstant(context: Context, written: Written, owner: Class): Constant {
  const { name, doc } = written;
  const declared = typeOf(context, written, owner);
  const initial = initialOf(context, written, declared);
  const site = { owner, may: 'timeless', isStatic: true } as const;
  const value = initial
    ? snippetOf(context, inTypeScript(initial, declared), 'expression', site)
    : bodyOf(context, written.derivation, 'expression', site);
  if (!value) {
    const isDeclared = declared.kind === 'class' || declared.kind === 'enum';
    const code =
      isDeclared && written.derivation.length === 0
        ? 'constant-without-zero'
        : 'constant-without-value';
    context.report.add(code, name, { name: name.text, type: nameOfType(declared) });
  }
  const isText = declared.kind === 'builtIn' && declared.name === 'String';
  const isEmpty = value ? isNull(initial) : !hasZero(declared) && !isText;
  const type = isEmpty ? optional(declared) : declared;
  return { kind: 'constant', name: name.text, span: name, doc, owner, type, value };
}

function holdsClass(type: Type): boolean {
  return type.kind === 'class' || ('of' in type && holdsClass(type.of));
}

function resolveStored(context: Context, written: Written, owner: Class): Attribute | End {
  const { name, doc, was, editable, visible } = written;
  const has = (modifier: syntax.AttributeModifier): boolean => written.modifiers.includes(modifier);
  const declared = typeOf(context, written, owner);
  const initial = initialOf(context, written, declared);
  const inSingleton = ancestry(owner).some(({ isSingleton }) => isSingleton);
  const isLazy = !initial && !has('autounique') && (has('lazy') || inSingleton);
  const type = isNull(initial) || (isLazy && !hasZero(declared)) ? optional(declared) : declared;
  const isFixed = has('immutable') || owner.isImmutable;
  const stored = {
    name: name.text,
    span: name,
    doc,
    was,
    owner,
    initial:
      initial &&
      snippetOf(context, inTypeScript(initial, type), 'expression', { owner, may: 'change' }),
    immutable: isFixed ? (isLazy ? 'once' : 'always') : null,
    isInternal: has('internal'),
    editable: clauseOf(context, editable, owner),
    visible: clauseOf(context, visible, owner),
  } as const;

  const held = 'of' in type ? type.of : type;
  if (held.kind === 'class' && !has('unique')) {
    return {
      ...stored,
      kind: 'end',
      target: held.target,
      min: type.kind === 'class' ? 1 : 0,
      max: type.kind === 'list' ? Infinity : 1,
      isList: type.kind === 'list',
      singular: singular(name.text),
      opposite: null,
      narrows: null,
      isComposite: false,
      sortedBy: null,
      isAttribute: true,
    };
  }
  if (holdsClass(type)) {
    context.report.add('entities-in-attribute', written.type ?? name, { name: name.text });
  }
  return {
    ...stored,
    kind: 'attribute',
    type,
    isLazy: isLazy || (!initial && (type.kind === 'list' || type.kind === 'optional')),
    isDefaulted: has('defaulted'),
    unique: has('autounique') ? 'auto' : has('unique') ? 'given' : null,
  };
}

export function resolveAttribute(context: Context, written: Written, owner: Class): void {
  checkModifiers(context, written);
  const { name, was, modifiers, derivation } = written;
  if (was && (modifiers.includes('const') || derivation.length > 0)) {
    context.report.add('was-not-stored', was, { name: name.text });
  }
  if (modifiers.includes('const')) {
    owner.members.push(resolveConstant(context, written, owner));
  } else if (derivation.length > 0) {
    owner.members.push(resolveDerived(context, written, owner));
  } else {
    owner.members.push(resolveStored(context, written, owner));
  }
}
