// A model's types, as TypeScript and as the runtime's descriptions.

import type { BuiltIn, Declaration, Parameter, Type } from '../model.js';
import { keyName, quote, variableName } from './identifiers.js';
import { object } from './layout.js';
import type { Module } from './module.js';

const PRIMITIVES: Record<Exclude<BuiltIn, 'Decimal'>, string> = {
  String: 'string',
  Character: 'string',
  Date: 'string',
  Time: 'string',
  Integer: 'number',
  Double: 'number',
  Instant: 'number',
  Boolean: 'boolean',
};

export function isDecimal(type: Type): boolean {
  if (type.kind === 'optional') return isDecimal(type.of);
  return type.kind === 'builtIn' && type.name === 'Decimal';
}

export function typeText(module: Module, type: Type): string {
  switch (type.kind) {
    case 'builtIn':
      return type.name === 'Decimal' ? module.runtime('Decimal', 'type') : PRIMITIVES[type.name];
    case 'enum':
      return module.enum(type.target, 'type');
    case 'states':
      return type.names.map(quote).join(' | ');
    case 'class':
      return module.classType(type.target);
    case 'list': {
      const item = typeText(module, type.of);
      return `readonly ${item.includes(' ') ? `(${item})` : item}[]`;
    }
    case 'optional':
      return `${typeText(module, type.of)} | null`;
    case 'foreign': {
      const imported = module.model.imports.get(type.name.split('.')[0]!);
      if (imported) module.imported(imported, 'type');
      const name = imported ? type.name : module.global(type.name);
      const given = type.typeArguments.map((one) => typeText(module, one));
      return given.length > 0 ? `${name}<${given.join(', ')}>` : name;
    }
    case 'unknown':
    case 'void':
      return type.kind;
  }
}

/** `name: Type`, for each parameter. */
export function parameterTexts(module: Module, parameters: readonly Parameter[]): string[] {
  return parameters.map(({ name, type }) => `${variableName(name)}: ${typeText(module, type)}`);
}

/** The type of an object that holds arguments by name. */
export function argumentsType(module: Module, parameters: readonly Parameter[]): string {
  const members = parameters.map(({ name, type }) => `${keyName(name)}: ${typeText(module, type)}`);
  return members.length > 0 ? `{ ${members.join('; ')} }` : 'object';
}

/** A table of former names, if there are any. */
export function formerNames(renamed: readonly Pick<Declaration, 'name' | 'was'>[]): string | false {
  const entries = renamed.flatMap(({ name, was }) =>
    was ? [[name, quote(was.text)] as const] : [],
  );
  return entries.length > 0 && object(Object.fromEntries(entries));
}

export function typeDescription(module: Module, type: Type): string {
  switch (type.kind) {
    case 'builtIn':
      return quote(type.name);
    case 'enum':
      return object({
        enum: module.enum(type.target, 'value'),
        name: quote(type.target.name),
        was: formerNames(type.target.values),
      });
    case 'states':
      return object({
        enum: object(Object.fromEntries(type.names.map((name) => [name, quote(name)]))),
        was: formerNames(type.states),
      });
    case 'class':
      return object({ entity: quote(type.target.name) });
    case 'list':
    case 'optional':
      return object({ [type.kind]: typeDescription(module, type.of) });
    default:
      return quote('Unknown');
  }
}

/** What a lazy attribute starts as. */
export function zeroOf(module: Module, type: Type): string {
  if (type.kind === 'list') return '[]';
  if (type.kind !== 'builtIn') return 'null';
  if (type.name === 'Decimal') return `${module.runtime('Decimal')}.of(0)`;
  return { string: "''", number: '0', boolean: 'false' }[PRIMITIVES[type.name]]!;
}
