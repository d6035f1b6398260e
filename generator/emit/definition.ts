// Emits the description of a class that the runtime works from.

import { typeOfEnd } from '../accessors.js';
import { findMember, ownMembers, supertypes } from '../hierarchy.js';
import type {
  Attribute,
  Class,
  End,
  Event,
  Invariant,
  Machine,
  Method,
  Rule,
  Snippet,
  Type,
} from '../model.js';
import { typesOfLiteral } from '../resolve/literals.js';
import { pathOf, statesWithin } from '../states.js';
import {
  activityFunction,
  arrow,
  conditionProperties,
  namesBeside,
  NO_ARGUMENTS,
  parametersFor,
  ruleProperties,
  selfName,
  type Arguments,
} from './functions.js';
import { quote, variableName } from './identifiers.js';
import { injectionDefinitions } from './injections.js';
import { lineComment, object, type Properties } from './layout.js';
import type { Module } from './module.js';
import { isInText } from './state-test.js';
import { translate } from './translate.js';
import { formerNames, isDecimal, typeDescription, typeText } from './types.js';
import { initialValue } from './values.js';

/** A literal has been checked already, and a Decimal may be given a named text or number. */
function needsNoCheck({ code }: Snippet, type: Type): boolean {
  const isSimple = /^[-\w."']*$/.test(code.text.trim());
  return isSimple && (isDecimal(type) || typesOfLiteral(code) !== null);
}

function initialFunction(module: Module, member: Attribute | End): string | null {
  const { initial, owner } = member;
  if (!initial && !(member.kind === 'attribute' && member.isLazy)) return null;
  const type = member.kind === 'end' ? typeOfEnd(member) : member.type;
  const self = selfName(module, owner, namesBeside(module, initial ? [initial] : []));
  const value = initialValue(module, initial, type, self);
  const isPlain = !value.usesSelf && type.kind === 'builtIn';
  const returns =
    !initial || (isPlain && needsNoCheck(initial, type)) ? null : typeText(module, type);
  return arrow(parametersFor(module, owner, self, value.usesSelf, null), returns, value);
}

function visibleOf(module: Module, { visible }: { readonly visible: Rule | null }): string | null {
  return visible && object(conditionProperties(module, visible));
}

function storedProperties(module: Module, member: Attribute | End): Properties {
  const { immutable, isInternal, editable, span, was } = member;
  return {
    was: was && quote(was.text),
    initial: initialFunction(module, member),
    immutable: immutable && (immutable === 'once' ? "'once'" : 'true'),
    internal: isInternal && 'true',
    editable: editable && object(conditionProperties(module, editable)),
    visible: visibleOf(module, member),
    source: module.source(span),
  };
}

const LITERAL = /^(-?[\d.]+|true|false|"[^"]*"|'[^']*')$/;

/** Whether its initial value is written out, there or in a `const`, so that no code decides it. */
function startsConstant({ initial, type, owner }: Attribute): boolean {
  const written = initial?.code.text.trim() ?? '';
  const named = findMember(owner, written);
  const text = named?.kind === 'constant' ? (named.value?.code.text.trim() ?? '') : written;
  if (type.kind !== 'enum') return LITERAL.test(text);
  const { name, values } = type.target;
  return values.some((value) => [value.name, `${name}.${value.name}`].includes(text));
}

function attributeOf(module: Module, attribute: Attribute): string {
  const { name, type, unique } = attribute;
  return object({
    name: quote(name),
    type: typeDescription(module, type),
    unique: unique && (unique === 'auto' ? "'auto'" : 'true'),
    ...storedProperties(module, attribute),
    literal: startsConstant(attribute) && 'true',
  });
}

function endOf(module: Module, end: End): string {
  const { name, target, min, max, opposite, isComposite, sortedBy } = end;
  return object({
    name: quote(name),
    type: quote(target.name),
    min: String(min),
    max: max === Infinity ? module.global('Infinity') : String(max),
    opposite: opposite && quote(opposite.name),
    composite: isComposite && 'true',
    sortedBy: sortedBy && quote(sortedBy.text),
    ...storedProperties(module, end),
  });
}

function invariantOf(module: Module, invariant: Invariant): string {
  const { state, test, doc } = invariant;
  if (!state) return lineComment(doc) + object(conditionProperties(module, invariant));
  const self = selfName(module, test.owner, namesBeside(module, [test]));
  const isIn = isInText(state, self);
  const text = `!${isIn} || (${translate(module, test, { self }).text})`;
  const holds = arrow(parametersFor(module, test.owner, self, true, null), null, {
    text,
    isBlock: false,
  });
  return lineComment(doc) + object(ruleProperties(module, invariant, NO_ARGUMENTS, { holds }));
}

/** A method's conditions are given its arguments as a list. */
function listedArguments(items: readonly { name: string; type: () => string }[]): Arguments {
  return {
    parameter(uses) {
      const needed = items.slice(0, items.findLastIndex(({ name }) => uses.has(name)) + 1);
      if (needed.length === 0) return null;
      const names = needed.map(({ name }) => (uses.has(name) ? variableName(name) : ''));
      const types = needed.map(({ name, type }) => (uses.has(name) ? type() : 'unknown'));
      return `[${names.join(', ')}]: [${types.join(', ')}]`;
    },
  };
}

function methodOf(module: Module, method: Method): string {
  const { name, span, owner, returns } = method;
  const given = method.parameters.map((one) => ({
    name: one.name,
    type: () => typeText(module, one.type),
  }));
  const result = {
    name: given.some((one) => one.name === 'result') ? '' : 'result',
    type: () =>
      returns
        ? typeText(module, returns)
        : `${module.global('ReturnType')}<${module.classType(owner)}[${quote(name)}]>`,
  };
  const conditions = (rules: readonly Rule[], args: Arguments): string[] =>
    rules.map((rule) => object(conditionProperties(module, rule, args)));
  return object({
    name: quote(name),
    source: module.source(span),
    pre: conditions(method.preconditions, listedArguments(given)),
    post: conditions(method.postconditions, listedArguments([result, ...given])),
  });
}

function eventOf(module: Module, { name, span, parameters }: Event): string {
  return object({
    name: quote(name),
    parameters: parameters.map((one) =>
      object({ name: quote(one.name), type: typeDescription(module, one.type) }),
    ),
    source: module.source(span),
  });
}

function machineOf(module: Module, machine: Machine): string {
  const { name, span, was, root, delivery } = machine;
  const states = statesWithin(root)
    .filter(({ parent }) => parent)
    .map((state) => ({ name: pathOf(state), was: state.was }));
  const { file, id } = module.names.ofMachine(machine);
  return object({
    name: quote(name),
    was: was && quote(was.text),
    statesWere: formerNames(states),
    logic: module.generated(file, id, 'value'),
    visible: visibleOf(module, machine),
    delivery: delivery !== 'direct' && quote(delivery),
    source: module.source(span),
  });
}

export function definitionOf(module: Module, type: Class): string {
  const { id, definition } = module.names.ofClass(type);
  const { key } = type;
  const interfaces = new Set(type.interfaces.flatMap(supertypes));
  const value = object({
    name: quote(type.name),
    was: type.was && quote(type.was.text),
    entity: id,
    source: module.source(type.span),
    parent: type.parent && quote(type.parent.name),
    interfaces: [...interfaces].map(({ name }) => quote(name)),
    abstract: type.isAbstract && 'true',
    singleton: type.isSingleton && 'true',
    key:
      key &&
      object({
        members: key.members.map(({ text }) => quote(text)),
        unique: key.isUnique && 'true',
        source: module.source(key.span),
      }),
    editable: type.editable.map((rule) => object(conditionProperties(module, rule))),
    visible: type.visible.map((rule) => object(conditionProperties(module, rule))),
    attributes: ownMembers(type, 'attribute').map((attribute) => attributeOf(module, attribute)),
    ends: ownMembers(type, 'end').map((end) => endOf(module, end)),
    derived: ownMembers(type, 'derived').map(({ name, type: held, span, visible }) =>
      object({
        name: quote(name),
        type: typeDescription(module, held ?? { kind: 'unknown' }),
        visible: visibleOf(module, { visible }),
        source: module.source(span),
      }),
    ),
    methods: ownMembers(type, 'method')
      .filter(({ isStatic, isAbstract }) => !isStatic && !isAbstract)
      .map((method) => methodOf(module, method)),
    events: ownMembers(type, 'event').map((event) => eventOf(module, event)),
    machines: ownMembers(type, 'machine').map((machine) => machineOf(module, machine)),
    activities: type.activities.map(
      ({ name, span, doc, body }) =>
        lineComment(doc) +
        object({
          name: quote(name),
          source: module.source(span),
          run: activityFunction(module, body),
        }),
    ),
    invariants: type.invariants.map((invariant) => invariantOf(module, invariant)),
    injections: injectionDefinitions(module, type),
  });
  return `export const ${definition}: ${module.runtime('ClassDefinition', 'type')}<${id}> = ${value};`;
}
