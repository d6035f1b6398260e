// Emits the file of one class or interface.

import {
  Scope,
  StructureKind,
  type ClassDeclarationStructure,
  type GetAccessorDeclarationStructure,
  type OptionalKind,
  type PropertyDeclarationStructure,
} from 'ts-morph';
import { isWritable, typeOfEnd } from '../accessors.js';
import { parseSnippet } from '../code/parse.js';
import { allMembers, ancestry, descendants, ownMembers } from '../hierarchy.js';
import type { Class, Constant, Derived, Member } from '../model.js';
import { accessorMethods, type MethodStructure } from './accessors.js';
import { definitionOf } from './definition.js';
import { entityTypes, typesBeside } from './entity-types.js';
import { keyName, memberName } from './identifiers.js';
import { braces, docComment, docsOf } from './layout.js';
import { withoutMarkers } from './marks.js';
import { eventMethod, methodOf, overrides, signatureOf, throwUnwritten } from './methods.js';
import { Module, type Emission, type GeneratedFile, type Statement } from './module.js';
import { chooserOf } from './overloads.js';
import { asStatements, translate } from './translate.js';
import { typeText } from './types.js';
import { initialValue } from './values.js';

type Property = OptionalKind<PropertyDeclarationStructure>;
type Getter = OptionalKind<GetAccessorDeclarationStructure>;

/** The runtime gives these their getters and setters. */
function declaredProperty(module: Module, member: Member): Property[] {
  const common = {
    name: module.mark(member.span) + memberName(member.name),
    docs: docsOf(member.doc),
    hasDeclareKeyword: true,
  };
  if (member.kind === 'machine') {
    return [{ ...common, isReadonly: true, type: module.names.ofMachine(member).value }];
  }
  if (member.kind !== 'attribute' && member.kind !== 'end') return [];
  const type = typeText(module, member.kind === 'end' ? typeOfEnd(member) : member.type);
  // The constructor's code may still set what is immutable.
  const isConstructed = member.owner.injections.some(({ operation }) => operation.on === 'create');
  const isAssigned = isConstructed && module.names.assigned.has(member.name);
  const isReadonly = !isWritable(member) && !isAssigned;
  return [{ ...common, type, isReadonly, ...(member.isInternal && { scope: Scope.Protected }) }];
}

/** A value that names another class is worked out when read, since that may not be loaded yet. */
function isLate({ value }: Constant): boolean {
  return value !== null && parseSnippet(value).free.size > 0;
}

function constantProperty(module: Module, constant: Constant): Property {
  return {
    name: memberName(constant.name),
    docs: docsOf(constant.doc),
    isStatic: true,
    isReadonly: true,
    hasOverrideKeyword: overrides(constant),
    type: typeText(module, constant.type),
    initializer: initialValue(module, constant.value, constant.type, 'this').text,
  };
}

function getterOf(module: Module, member: Derived | Constant): Getter {
  const { name, doc, span, type } = member;
  const code =
    member.kind === 'constant'
      ? initialValue(module, member.value, member.type, 'this')
      : member.body && translate(module, member.body, { self: 'this' });
  return {
    name: module.mark(span) + memberName(name),
    docs: docsOf(doc),
    isStatic: member.kind === 'constant',
    // ts-morph's printer writes this for any member, though its type has it only for some.
    ...(overrides(member) && { hasOverrideKeyword: true }),
    ...(type && { returnType: module.mark(span) + typeText(module, type) }),
    statements: code ? module.mark(span) + asStatements(code) : throwUnwritten(module, member),
  };
}

function standardMethods(module: Module, type: Class): MethodStructure[] {
  const family = [type, ...descendants(type)];
  const isFree = (name: string): boolean =>
    family.every((one) => allMembers(one).every((member) => member.name !== name));
  const isFirst = (has: (one: Class) => unknown): boolean => ancestry(type).findLast(has) === type;
  // Where only some of a family have their own `delete`, the others each get the usual one.
  const canDelete = (one: Class): boolean =>
    [one, ...descendants(one)].every((below) =>
      allMembers(below).every(({ name }) => name !== 'delete'),
    );
  const methods: MethodStructure[] = [];
  if (isFirst(canDelete)) {
    methods.push({
      name: 'delete',
      docs: ['Deletes it, and whatever cannot exist without it.'],
      returnType: 'void',
      statements: 'this.$delete();',
    });
  }
  if (isFirst(({ key }) => key) && isFree('equals')) {
    methods.push({
      name: 'equals',
      docs: ['Whether the other has the same key.'],
      parameters: [{ name: 'other', type: 'unknown' }],
      returnType: 'boolean',
      statements: 'return this.$equals(other);',
    });
  }
  if (isFirst(({ isSingleton }) => isSingleton) && isFree('getInstance')) {
    const { id } = module.names.ofClass(type);
    methods.push({
      name: 'getInstance',
      docs: ['The only one, made when first asked for. Outside the model, pass the world.'],
      isStatic: true,
      parameters: [
        { name: 'world', hasQuestionToken: true, type: module.runtime('World', 'type') },
      ],
      returnType: id,
      statements: `return ${module.runtime('statics')}.instance(${id}, world);`,
    });
  }
  return methods;
}

function innerClassGetters(module: Module, type: Class): Getter[] {
  return (module.names.innerClasses.get(type) ?? []).map((inner) => ({
    name: memberName(inner.name),
    isStatic: true,
    returnType: `typeof ${module.classValue(inner)}`,
    statements: `return ${module.classValue(inner)};`,
  }));
}

/** The compiler would call a private method unused if only the class's machines and rules call it. */
function withUsedScopes(structure: ClassDeclarationStructure): ClassDeclarationStructure {
  const { methods = [], getAccessors = [] } = structure;
  const bodies = [...methods, ...getAccessors].map(({ statements }) =>
    typeof statements === 'string' ? withoutMarkers(statements) : '',
  );
  const scoped = methods.map((method, index) => {
    if (method.scope !== Scope.Private) return method;
    const call = `this.${withoutMarkers(method.name)}(`;
    const isCalled = bodies.some((body, other) => other !== index && body.includes(call));
    return isCalled ? method : { ...method, scope: Scope.Protected };
  });
  return { ...structure, methods: scoped };
}

function classOf(module: Module, type: Class): ClassDeclarationStructure {
  const parent = type.parent && module.names.ofClass(type.parent);
  const constants = ownMembers(type, 'constant');
  const types = {
    name: '$types',
    hasDeclareKeyword: true,
    isReadonly: true,
    type: entityTypes(module, type),
  };
  return {
    kind: StructureKind.Class,
    name: module.mark(type.span) + module.names.ofClass(type).id,
    docs: docsOf(type.doc),
    isExported: true,
    isAbstract: type.isAbstract,
    extends: parent ? module.generated(parent.file, parent.id, 'value') : module.runtime('Entity'),
    implements: type.interfaces.map((implemented) => module.classType(implemented)),
    properties: [
      ...constants.filter((one) => !isLate(one)).map((one) => constantProperty(module, one)),
      types,
      ...type.members.flatMap((member) => declaredProperty(module, member)),
    ],
    getAccessors: [
      ...innerClassGetters(module, type),
      ...[...constants.filter(isLate), ...ownMembers(type, 'derived')].map((one) =>
        getterOf(module, one),
      ),
    ],
    methods: [
      ...ownMembers(type, 'event').map((event) => eventMethod(module, event)),
      ...ownMembers(type, 'method').map((method) =>
        method.variants ? chooserOf(module, method, method.variants) : methodOf(module, method),
      ),
      ...accessorMethods(module, type),
      ...standardMethods(module, type),
    ],
  };
}

function interfaceOf(module: Module, type: Class): Statement[] {
  const { id } = module.names.ofClass(type);
  const parents = type.interfaces.map((parent) => module.classType(parent));
  const constants = ownMembers(type, 'constant').map((constant) => {
    const value = initialValue(module, constant.value, constant.type, 'this').text;
    const [name, declared] = [keyName(constant.name), typeText(module, constant.type)];
    const member = isLate(constant)
      ? `get ${name}(): ${declared} {\n  return ${value};\n}`
      : `${name}: ${value} as ${declared}`;
    return docComment(constant.doc) + member;
  });
  return [
    {
      kind: StructureKind.Interface,
      name: module.mark(type.span) + id,
      docs: docsOf(type.doc),
      isExported: true,
      extends: parents.length > 0 ? parents : [module.runtime('Entity', 'type')],
      methods: ownMembers(type, 'method').map((method) => signatureOf(module, method)),
    },
    constants.length > 0 ? `export const ${id} = ${braces(constants)} as const;` : '',
  ];
}

/** An interface is only a type, unless it has constants. */
export function hasValue(type: Class): boolean {
  return !type.isInterface || ownMembers(type, 'constant').length > 0;
}

export function emitEntity(emission: Emission, type: Class): GeneratedFile {
  const module = new Module(emission, emission.names.ofClass(type).file);
  if (type.isInterface) return module.print(interfaceOf(module, type));
  return module.print([
    withUsedScopes(classOf(module, type)),
    ...typesBeside(module, type),
    definitionOf(module, type),
  ]);
}
