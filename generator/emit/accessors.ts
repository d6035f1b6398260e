// Emits the methods that a class gets for its members.

import type { MethodDeclarationStructure, OptionalKind } from 'ts-morph';
import { accessorsOf, accessorsOfMember, type Accessor } from '../accessors.js';
import { inheritedMember } from '../hierarchy.js';
import type { Attribute, Class, End, Machine, State } from '../model.js';
import { access, memberName, quote, variableName } from './identifiers.js';
import { docsOf } from './layout.js';
import type { Module } from './module.js';
import { isInText } from './state-test.js';
import { asStatements } from './translate.js';
import { isDecimal, typeText } from './types.js';
import { initialValue } from './values.js';

export type MethodStructure = OptionalKind<MethodDeclarationStructure>;

function writtenChildren(state: State): State[] {
  return state.children.flatMap((child) => (child.isImplied ? writtenChildren(child) : [child]));
}

function writtenStates(state: State): State[] {
  return writtenChildren(state).flatMap((child) => [child, ...writtenStates(child)]);
}

function bodyOf(module: Module, accessor: Accessor): string {
  const { kind, member, parameters } = accessor;
  const name = quote(member.name);
  const owner = (): string => module.classValue(member.owner);
  const value = (member.kind === 'constant' ? owner() : 'this') + access(member.name);
  const [first, second] = parameters.map((parameter) => variableName(parameter.name));
  const { min, max } = member as End;
  const find = (): string => `${module.runtime('statics')}.find(${owner()}, ${name}, value, world)`;
  // An end is counted without being listed.
  const count = member.kind === 'end' ? `this.$count(${name})` : `${value}.length`;
  switch (kind) {
    case 'get':
      return `return ${value};`;
    case 'getAt':
      return `return ${value}[index]!;`;
    case 'set':
    case 'setAll':
      return `return this.$set(${name}, ${kind === 'set' ? first : `${first}.flat()`});`;
    case 'has': {
      const isList =
        'isList' in member ? member.isList : 'type' in member && member.type?.kind === 'list';
      return `return ${isList ? `${count} > 0` : `${value} !== null`};`;
    }
    case 'count':
      return `return ${count};`;
    case 'indexOf':
      if (isDecimal(parameters[0]!.type)) {
        return `return ${value}.findIndex((held) => ${module.runtime('Decimal')}.equal(held, item));`;
      }
      return member.kind === 'end'
        ? `return ${value}.findIndex((held) => held.$equals(item));`
        : `return ${value}.indexOf(item);`;
    case 'add':
    case 'remove':
      return `return this.$${kind}(${name}, ${first});`;
    case 'addAt':
    case 'addOrMoveAt': {
      const index = second === 'index' ? 'index' : `index: ${second}`;
      return `return this.$add(${name}, ${first}, { ${index}${kind === 'addAt' ? '' : ', move: true'} });`;
    }
    case 'minimum':
      return `return ${min};`;
    case 'maximum':
      return `return ${max === Infinity ? module.global('Infinity') : max};`;
    case 'isCountValid':
      return `return ${value}.length >= ${min}${max === Infinity ? '' : ` && ${value}.length <= ${max}`};`;
    case 'reset':
      return `return this.$set(${name}, this.${accessor.name.replace('reset', 'getDefault')}());`;
    case 'getDefault': {
      const { initial, type } = member as Attribute;
      return asStatements(initialValue(module, initial, type, 'this'));
    }
    case 'getWith':
      return `return ${find()};`;
    case 'hasWith':
      return `return ${find()} !== null;`;
    case 'getState': {
      const tests = writtenChildren(accessor.state!).map(
        (state) => `if (${isInText(state)}) return ${quote(state.name)};`,
      );
      return [...tests, "return 'Null';"].join('\n');
    }
    case 'getFullName': {
      const tests = writtenStates((member as Machine).root).map(
        (state) => `if (${isInText(state)}) names.push(${quote(state.name)});`,
      );
      return ['const names: string[] = [];', ...tests, "return names.join('.');"].join('\n');
    }
  }
}

function docOf({ kind, member: { name }, isPublic }: Accessor): string | null {
  if (!isPublic) return "Umple's accessor, which is here because the model's code uses it.";
  const docs: Partial<Record<Accessor['kind'], string>> = {
    addAt: `Adds to \`${name}\` at an index. False if it is there already.`,
    addOrMoveAt: `Puts it at an index of \`${name}\`, whether or not it was there.`,
    getWith: `The one with this \`${name}\`. Outside the model, pass the world.`,
  };
  return docs[kind] ?? null;
}

function methodOf(module: Module, owner: Class, accessor: Accessor): MethodStructure {
  const { name, kind, member, returns, isStatic } = accessor;
  const parameters = accessor.parameters.map((parameter) => ({
    name: variableName(parameter.name),
    type: typeText(module, parameter.type),
  }));
  const [first] = accessor.parameters;
  // Umple's setter for a list takes its items one by one. Ours takes a list too.
  const items = kind === 'setAll' &&
    first?.type.kind === 'list' && {
      name: first.name,
      isRestParameter: true,
      type: `(${typeText(module, first.type.of)} | ${typeText(module, first.type)})[]`,
    };
  const needsWorld = kind === 'getWith' || kind === 'hasWith';
  const world = needsWorld && {
    name: 'world',
    hasQuestionToken: true,
    type: module.runtime('World', 'type'),
  };
  const isInherited =
    (owner.parent !== null && accessorsOf(owner.parent).has(name)) ||
    inheritedMember(owner, name)?.owner.isInterface === false;
  return {
    name: memberName(name),
    docs: docsOf(docOf(accessor)),
    isStatic,
    hasOverrideKeyword: isInherited,
    parameters: items ? [items] : [...parameters, ...(world ? [world] : [])],
    ...(returns && { returnType: typeText(module, returns) }),
    statements: module.mark(member.span) + bodyOf(module, accessor),
  };
}

export function accessorMethods(module: Module, owner: Class): MethodStructure[] {
  const current = accessorsOf(owner);
  const isWanted = ({ name, kind, member, isPublic }: Accessor): boolean => {
    const winner = current.get(name);
    if (winner?.member !== member || winner.kind !== kind) return false;
    const isNeeded = kind === 'getDefault' || module.names.mentioned.has(name);
    return isPublic || isNeeded;
  };
  return owner.members
    .flatMap(accessorsOfMember)
    .filter(isWanted)
    .map((accessor) => methodOf(module, owner, accessor));
}
