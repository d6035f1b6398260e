// Emits the types that stand beside a class: what creates it, its events, and its states.

import { StructureKind, type InterfaceDeclarationStructure } from 'ts-morph';
import { canBeGiven, typeOfEnd } from '../accessors.js';
import { allMembers, ancestry, descendants, ownMembers } from '../hierarchy.js';
import type { Attribute, Class, End, Machine, State } from '../model.js';
import { hideableMembers } from '../rooms.js';
import { keyName, quote } from './identifiers.js';
import { docsOf, fitsOnALine } from './layout.js';
import type { Module, Statement } from './module.js';
import { argumentsType, isDecimal, typeText } from './types.js';

export function isRequired(member: Attribute | End): boolean {
  return member.kind === 'attribute' && !member.initial && !member.isLazy;
}

/** An optional member called `constructor`, say, which even `{}` has, as a function. */
export function seemsAlwaysGiven(member: Attribute | End): boolean {
  return !isRequired(member) && typeof Reflect.get({}, member.name) === 'function';
}

/** The class's own members that `create` can be given. */
export function givenMembers(type: Class): (Attribute | End)[] {
  return type.members.filter(canBeGiven);
}

/** The type of the class's events, which may be an ancestor's; or null if it has none. */
export function eventsType(module: Module, type: Class): string | null {
  const declaring = ancestry(type).find((one) => ownMembers(one, 'event').length > 0);
  if (!declaring) return null;
  const { file, events } = module.names.ofClass(declaring);
  return module.generated(file, events, 'type');
}

function initInterface(module: Module, type: Class): Statement {
  const { init } = module.names.ofClass(type);
  const parent = type.parent && module.names.ofClass(type.parent);
  const inherited = parent && module.generated(parent.file, parent.init, 'type');
  const docs = [`What \`world.create\` takes for the class ${type.name}.`];
  const properties = givenMembers(type).map((member) => {
    const held = member.kind === 'end' ? typeOfEnd(member) : member.type;
    return {
      name: keyName(member.name),
      hasQuestionToken: !isRequired(member),
      type: [
        typeText(module, held),
        ...(isDecimal(held) ? ['string'] : []),
        ...(seemsAlwaysGiven(member) ? [module.global('Function')] : []),
      ].join(' | '),
    };
  });
  const common = { name: init, isExported: true, docs };
  if (properties.length === 0) {
    return { ...common, kind: StructureKind.TypeAlias, type: inherited ?? 'object' };
  }
  return {
    ...common,
    kind: StructureKind.Interface,
    extends: inherited ? [inherited] : [],
    properties,
  };
}

function eventsInterface(module: Module, type: Class): InterfaceDeclarationStructure[] {
  const events = ownMembers(type, 'event');
  const inherited = events.length > 0 && type.parent ? eventsType(module, type.parent) : null;
  const declaration: InterfaceDeclarationStructure = {
    kind: StructureKind.Interface,
    name: module.names.ofClass(type).events,
    isExported: true,
    docs: [`The events of the class ${type.name}, each with its arguments.`],
    extends: inherited ? [inherited] : [],
    properties: events.map(({ name, parameters }) => ({
      name: keyName(name),
      type: argumentsType(module, parameters),
    })),
  };
  return events.length > 0 ? [declaration] : [];
}

/** The alternatives of XState's value for a state that has substates. */
function valuesOf(state: State): string[] {
  const entry = (child: State): string => {
    const inner = child.children.length > 0 ? valuesOf(child).join(' | ') : 'object';
    return `readonly ${keyName(child.name)}: ${inner}`;
  };
  if (state.isParallel) return [`{ ${state.children.map(entry).join('; ')} }`];
  return state.children.map((child) =>
    child.children.length > 0 ? `{ ${entry(child)} }` : quote(child.name),
  );
}

function stateType(module: Module, machine: Machine): string {
  // A subclass may extend the machine, and its entities are of this class too.
  const versions = [machine.owner, ...descendants(machine.owner)]
    .flatMap((type) => ownMembers(type, 'machine'))
    .filter(({ name }) => name === machine.name);
  const values = [...new Set(versions.flatMap(({ root }) => valuesOf(root)))];
  const line = ` ${values.join(' | ')}`;
  const union = fitsOnALine(line) ? line : values.map((value) => `\n  | ${value}`).join('');
  const [doc] = docsOf(`The states of \`${machine.owner.name}.${machine.name}\`.`);
  return `/** ${doc} */\nexport type ${module.names.ofMachine(machine).value} =${union};`;
}

export function typesBeside(module: Module, type: Class): Statement[] {
  return [
    initInterface(module, type),
    ...eventsInterface(module, type),
    ...ownMembers(type, 'machine').map((machine) => stateType(module, machine)),
  ];
}

/** The type of `$types`, by which the compiler knows all that. */
export function entityTypes(module: Module, type: Class): string {
  const names = ancestry(type)
    .toReversed()
    .map(({ name }) => quote(name));
  const machines = allMembers(type)
    .filter(({ kind }) => kind === 'machine')
    .map(({ name }) => quote(name));
  const hidden = hideableMembers(module.model, type).map(quote);
  const events =
    eventsType(module, type) ?? (machines.length + hidden.length > 0 ? 'object' : null);
  const parts = [
    names.join(' | '),
    module.names.ofClass(type).init,
    events,
    machines.join(' | ') || (hidden.length > 0 && 'never'),
    hidden.join(' | '),
  ];
  return `${module.runtime('EntityTypes', 'type')}<${parts.filter(Boolean).join(', ')}>`;
}
