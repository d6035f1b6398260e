// Umple's rules of modelling, which bind a model that was written for Umple. Ruleloom's own models
// are free of them.

import { capitalised } from '../english.js';
import { ownMembers } from '../hierarchy.js';
import type { Attribute, Class, End, Machine, Member, State } from '../model.js';
import type { Context } from '../resolve/context.js';
import { findEnum } from '../resolve/types.js';
import { statesWithin } from '../states.js';
import { isOurOwn } from './reading.js';

function checkClass({ declarations, report }: Context, type: Class): void {
  const { name, span, parent } = type;
  if (parent?.isSingleton) report.add('extended-singleton', span, { name, parent: parent.name });
  for (const member of declarations.classes.get(name)!.members) {
    const isInHeading =
      member.kind === 'modifier' && member.source === span.source && member.start < span.start;
    if (isInHeading && !type.outer) report.add('abstract-in-heading', member, { name });
    if (member.kind !== 'method' || !member.modifiers.includes('queued')) continue;
    if (member.returns && member.returns.name.text !== 'void')
      report.add('queued-result', member.name, { name: member.name.text });
  }
}

function checkNames({ report }: Context, type: Class): void {
  const attributes = ownMembers(type, 'attribute').filter((one) => one.type.kind !== 'states');
  for (const { name, span } of [type, ...attributes]) {
    // A `$` at the start is refused in every model.
    if (name.indexOf('$') > 0) report.add('dollar-in-name', span, { name });
  }
  const taken = new Map<string, string>();
  for (const { name, span } of attributes) {
    const getter = `get${capitalised(name)}`;
    const first = taken.get(getter) ?? name;
    if (first !== name) report.add('same-accessor', span, { name, first, getter });
    taken.set(getter, first);
  }
}

function checkEnd({ model, report }: Context, end: End): void {
  const { name, span, owner, target, min, opposite, immutable, isAttribute } = end;
  const isBinding = opposite ? opposite !== end : immutable !== null && !isAttribute;
  if (target === owner && min > 0 && isBinding)
    report.add('no-first-object', span, { name, owner: owner.name });
  const rival = opposite && findEnum(model, target.name, owner);
  if (rival?.owner === owner)
    report.add('duplicate-type', rival.span, { name: rival.name, first: target.span });
}

/** Umple names a region after its first state. */
function checkRegions({ report }: Context, { children }: State): void {
  const names = new Set<string>();
  for (const region of children) {
    const { name, span } = region.isImplied ? (region.children[0] ?? region) : region;
    if (names.has(name)) report.add('same-region-name', span, { name });
    names.add(name);
  }
}

function checkMachineName({ model, report }: Context, { name, span, owner }: Member): void {
  const rival = findEnum(model, name, owner);
  if (rival && (rival.owner === owner || rival.owner === null))
    report.add('machine-named-as-enum', span, { name });
}

/** A machine without events is resolved as an attribute. */
function checkPlainMachine(context: Context, attribute: Attribute): void {
  if (attribute.type.kind !== 'states') return;
  checkMachineName(context, attribute);
  for (const { name, span } of attribute.type.states)
    if (name === 'H') context.report.add('state-named-history', span, { name });
}

function checkMachine(context: Context, machine: Machine): void {
  const { name, span, root } = machine;
  checkMachineName(context, machine);
  if (root.isParallel) context.report.add('regions-at-top', span, { name });
  for (const state of statesWithin(root)) if (state.isParallel) checkRegions(context, state);
}

export function checkUmpleRules(context: Context): void {
  for (const type of context.model.classes.values()) {
    if (isOurOwn(type.span.source)) continue;
    checkClass(context, type);
    checkNames(context, type);
    for (const end of ownMembers(type, 'end')) checkEnd(context, end);
    for (const attribute of ownMembers(type, 'attribute')) checkPlainMachine(context, attribute);
    for (const machine of ownMembers(type, 'machine')) checkMachine(context, machine);
  }
}
