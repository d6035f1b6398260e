// Declares the model's classes and enums, and links each class to those it extends.

import { PastLimit, requireWithin } from '../checks/size.js';
import { ancestry, supertypes } from '../hierarchy.js';
import type { Class } from '../model.js';
import { textOf } from '../source.js';
import type * as syntax from '../syntax/tree.js';
import type { Context } from './context.js';
import { lastPart, type Gathered } from './gather.js';
import { reportUnknownType } from './types.js';

const DEEPEST_INHERITANCE = 200;

function declareClass({ model }: Context, gathered: Gathered): void {
  const { name, form, doc, was, outer, members } = gathered;
  const has = (modifier: syntax.ClassModifier['modifier']): boolean =>
    members.some((member) => member.kind === 'modifier' && member.modifier === modifier);
  model.classes.set(name.text, {
    name: name.text,
    span: name,
    doc,
    was,
    isInterface: form === 'interface',
    outer: model.classes.get(outer ?? '') ?? null,
    parent: null,
    interfaces: [],
    children: [],
    isAbstract: has('abstract'),
    isSingleton: has('singleton'),
    isImmutable: has('immutable'),
    members: [],
    invariants: [],
    editable: [],
    visible: [],
    activities: [],
    injections: [],
    key: null,
    otherEnds: [],
    incomplete: members.some(({ kind }) => kind === 'unreadable'),
  });
}

function declareEnum(context: Context, written: syntax.EnumDeclaration, owner: Class | null): void {
  const { model, report } = context;
  const { name, doc } = written;
  const namesake = model.classes.get(name.text);
  // In Java, a class's enum hides another class of that name.
  const hides = report.isLenient && owner !== null && namesake && namesake !== owner;
  const rival =
    model.enums.find((known) => known.name === name.text && known.owner === owner) ??
    (hides ? undefined : namesake) ??
    model.imports.get(name.text);
  if (rival) return report.add('duplicate-type', name, { name: name.text, first: rival.span });
  if (hides) {
    const whenLenient = `Within \`${owner.name}\` it means the enum, except in an association.`;
    report.add('duplicate-type', name, { name: name.text, first: namesake.span }, { whenLenient });
  }
  if (written.values.length === 0) report.add('empty-enum', name, { name: name.text });

  const values = new Map<string, syntax.EnumValue>();
  for (const value of written.values) {
    const first = values.get(value.name.text)?.name;
    if (first)
      report.add('duplicate-member', value.name, { owner: name.text, name: first.text, first });
    else values.set(value.name.text, value);
  }
  model.enums.push({
    name: name.text,
    span: name,
    doc,
    owner,
    values: [...values].map(([text, value]) => ({
      name: text,
      span: value.name,
      doc: value.doc,
      was: value.was,
    })),
  });
}

function extend(context: Context, type: Class, { name, adjustments }: syntax.IsA): void {
  const { model, report } = context;
  const parent = model.classes.get(lastPart(name.text));
  if (!parent) {
    // An external's members are unknown, so extending one adds nothing.
    if (model.externals.has(lastPart(name.text))) return;
    type.incomplete ||= !report.isLenient;
    return reportUnknownType(context, name, context.declarations.classes.keys());
  }
  const names = { child: type.name, parent: parent.name };
  if (adjustments[0]) report.add('adjusted-class', adjustments[0], names);
  if (type.parent === parent || type.interfaces.includes(parent)) return;

  if (supertypes(parent).includes(type)) report.add('inheritance-cycle', name, names);
  else if (parent.isInterface) type.interfaces.push(parent);
  else if (type.isInterface) report.add('interface-extends-class', name, names);
  else if (type.parent) report.add('two-parents', name, { ...names, first: type.parent.name });
  else {
    type.parent = parent;
    parent.children.push(type);
    return;
  }
  type.incomplete ||= !type.interfaces.includes(parent);
}

/** An association that could not be read would have given an end to the class that it names. */
function excusePartners({ classes }: Context['model'], unreadable: syntax.Unreadable): void {
  const text = textOf(unreadable);
  for (const word of /^[\d*]/.test(text) ? text.split(/\P{ID_Continue}+/u) : []) {
    const partner = classes.get(word);
    if (partner) partner.incomplete = true;
  }
}

function limitInheritance(context: Context): void {
  const { model, report } = context;
  const roots = [...model.classes.values()].filter(({ parent }) => parent === null);
  let level = roots;
  for (let depth = 0; depth < DEEPEST_INHERITANCE; depth++) {
    level = level.flatMap(({ children }) => children);
  }
  for (const type of level) {
    report.add('inheritance-too-deep', type.span, { name: type.name, limit: DEEPEST_INHERITANCE });
  }
  if (level.length > 0) throw new PastLimit();
  for (const type of model.classes.values())
    requireWithin(context, 'supertypes', supertypes(type).length - 1, type.span);
}

function putParentsFirst({ classes }: Context['model']): void {
  const ordered = new Set<Class>();
  const place = (type: Class): void => {
    for (const known of ancestry(type).toReversed()) {
      if (ordered.has(known)) continue;
      known.interfaces.forEach(place);
      ordered.add(known);
    }
  };
  classes.forEach(place);
  classes.clear();
  for (const type of ordered) classes.set(type.name, type);
}

export function resolveClasses(context: Context): void {
  const { model, declarations, report } = context;
  for (const gathered of declarations.classes.values()) {
    const { name, form } = gathered;
    if (form === 'external') model.externals.add(name.text);
    if (form === 'external' || form === 'trait') continue;
    const imported = model.imports.get(name.text);
    if (imported) report.add('duplicate-type', name, { name: name.text, first: imported.span });
    declareClass(context, gathered);
  }
  for (const written of declarations.enums) declareEnum(context, written, null);
  for (const type of model.classes.values()) {
    for (const member of declarations.classes.get(type.name)!.members) {
      if (member.kind === 'enum') declareEnum(context, member, type);
      if (member.kind === 'isA') extend(context, type, member);
      if (member.kind === 'unreadable') excusePartners(model, member);
    }
  }
  limitInheritance(context);
  putParentsFirst(model);
  for (const type of model.classes.values()) {
    type.isImmutable ||= type.parent?.isImmutable ?? false;
    type.incomplete ||= type.parent?.incomplete ?? false;
  }
}
