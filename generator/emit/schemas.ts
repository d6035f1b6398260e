// Emits the zod schemas: one for each class's data, and one for each event's arguments.

import { typeOfEnd } from '../accessors.js';
import { isA, ownMembers } from '../hierarchy.js';
import type { BuiltIn, Class, Type } from '../model.js';
import { givenMembers, isRequired, seemsAlwaysGiven } from './entity-types.js';
import { keyName, quote } from './identifiers.js';
import { braces, docComment, lineComment, list } from './layout.js';
import { Module, type Emission, type GeneratedFile } from './module.js';
import { typeText } from './types.js';

const SCHEMAS: Record<Exclude<BuiltIn, 'Decimal'>, string> = {
  String: 'string()',
  Character: "string().regex(/^.$/su, 'Must be one character')",
  Integer: 'int()',
  Double: 'number()',
  Boolean: 'boolean()',
  Date: 'iso.date()',
  Time: 'iso.time()',
  Instant: 'int()',
};

const DECIMAL_NOTATION = String.raw`/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i`;

function zod(module: Module): string {
  return module.library('zod', '*', 'value', 'z');
}

function entitySchema(module: Module, target: Class): string {
  const z = zod(module);
  const instanceOf = (type: Class): string => `${z}.instanceof(${module.classValue(type)})`;
  if (!target.isInterface) return instanceOf(target);
  const implementers = [...module.model.classes.values()].filter(
    (type) => !type.isInterface && isA(type, target) && !(type.parent && isA(type.parent, target)),
  );
  return implementers.length > 0
    ? `${z}.union(${list(implementers.map(instanceOf))})`
    : `${z}.never()`;
}

function schemaOf(module: Module, type: Type): string {
  const z = zod(module);
  switch (type.kind) {
    case 'builtIn': {
      if (type.name !== 'Decimal') return `${z}.${SCHEMAS[type.name]}`;
      const decimal = module.runtime('Decimal');
      const digits = `${z}.string().regex(${DECIMAL_NOTATION}, 'Must be a decimal number')`;
      const either = list([
        digits,
        `${z}.custom<${decimal}>((value) => value instanceof ${decimal})`,
      ]);
      return `${z}.union(${either}).transform((value) => ${decimal}.of(value))`;
    }
    case 'enum':
      return `${z}.enum(${module.enum(type.target, 'value')})`;
    case 'states':
      return `${z}.enum(${list(type.names.map(quote))})`;
    case 'class':
      return entitySchema(module, type.target);
    case 'list':
      return `${z}.array(${schemaOf(module, type.of)})`;
    case 'optional':
      return `${schemaOf(module, type.of)}.nullable()`;
    case 'foreign':
      return `${z}.custom<${typeText(module, type)}>()`;
    default:
      return `${z}.unknown()`;
  }
}

function classSchema(module: Module, type: Class): string {
  const shape = braces(
    givenMembers(type).map((member) => {
      const schema = schemaOf(module, member.kind === 'end' ? typeOfEnd(member) : member.type);
      const given = `${schema}${isRequired(member) ? '' : '.optional()'}`;
      const unlessInherited = `${zod(module)}.preprocess((value) => (typeof value === 'function' ? undefined : value), ${given})`;
      return `${keyName(member.name)}: ${seemsAlwaysGiven(member) ? unlessInherited : given}`;
    }),
  );
  const base = type.parent
    ? `${module.names.ofClass(type.parent).schema}.extend`
    : `${zod(module)}.object`;
  const doc = docComment(`The data that \`world.create\` takes for the class ${type.name}.`);
  return `${doc}export const ${module.names.ofClass(type).schema} = ${base}(${shape});`;
}

function eventSchemas(module: Module, type: Class): string[] {
  return ownMembers(type, 'event').map((event) => {
    const shape = event.parameters.map(
      (one) => `${keyName(one.name)}: ${schemaOf(module, one.type)}`,
    );
    const doc = docComment(`The arguments of \`${type.name}.${event.name}\`.`);
    return `${doc}export const ${module.names.ofEventSchema(event)} = ${zod(module)}.object(${braces(shape)});`;
  });
}

function register({ names }: Module, classes: readonly Class[]): string {
  const entries = classes.map((type) => {
    const events = ownMembers(type, 'event').map(
      (event) => `${keyName(event.name)}: ${names.ofEventSchema(event)}`,
    );
    const parts = [`data: ${names.ofClass(type).schema}`, `events: ${braces(events)}`];
    return `${keyName(type.name)}: ${braces(parts)}`;
  });
  const doc = docComment("The schemas of each class's data and own events, by their names.");
  return `${doc}export const ${names.schemas} = ${braces(entries)};`;
}

/** zod reads its setting as each schema is made, so the user's own is put back afterwards. */
function withoutEval(module: Module, schemas: readonly string[]): string[] {
  const config = `${zod(module)}.config`;
  const why = lineComment(
    'Or else zod tries `eval`, which a strict Content-Security-Policy reports.',
  );
  return [
    `const $jitless = ${config}().jitless ?? false;\n${why}${config}({ jitless: true });`,
    ...schemas,
    `${config}({ jitless: $jitless });`,
  ];
}

export function emitSchemas(emission: Emission, classes: readonly Class[]): GeneratedFile {
  const module = new Module(emission, 'schemas.ts');
  const schemas = classes.flatMap((type) => [
    classSchema(module, type),
    ...eventSchemas(module, type),
  ]);
  return module.print([
    ...(schemas.length > 0 ? withoutEval(module, schemas) : []),
    register(module, classes),
  ]);
}
