// Turns the names of types into types.

import type { Leniency } from '../diagnostics/report.js';
import { closest } from '../english.js';
import { supertypes } from '../hierarchy.js';
import type { BuiltIn, Class, Enum, Model, Parameter, Type } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import type { Context } from './context.js';
import { lastPart } from './gather.js';

const SPELLINGS: Record<BuiltIn, readonly string[]> = {
  String: ['string'],
  Character: ['char', 'Char'],
  Integer: ['int', 'long', 'Long', 'short', 'Short', 'byte', 'Byte'],
  Double: ['double', 'Float', 'float', 'number'],
  Decimal: ['BigDecimal'],
  Boolean: ['boolean'],
  Date: [],
  Time: [],
  Instant: [],
};

export const BUILT_INS = new Map(
  (Object.keys(SPELLINGS) as BuiltIn[]).flatMap((name) =>
    [name, ...SPELLINGS[name]].map((spelling) => [spelling, name] as const),
  ),
);

const LISTS = ['List', 'ArrayList', 'LinkedList', 'Array', 'Collection'];

/** These can pass through code, but cannot be stored: their changes would escape the journal. */
const TYPESCRIPT_TYPES = [
  ...['Map', 'Set', 'ReadonlyMap', 'ReadonlySet', 'Record', 'Promise', 'Iterable'],
  ...['RegExp', 'Error', 'AbortSignal', 'Uint8Array', 'bigint'],
];

export const UNKNOWN: Type = { kind: 'unknown' };

export function builtIn(name: BuiltIn): Type {
  return { kind: 'builtIn', name };
}

export function optional(type: Type): Type {
  const canBeEmpty = ['optional', 'unknown', 'void'].includes(type.kind);
  return canBeEmpty ? type : { kind: 'optional', of: type };
}

/** As a model would write it. Two types are the same when their names are. */
export function nameOfType(type: Type): string {
  switch (type.kind) {
    case 'builtIn':
      return type.name;
    case 'enum':
    case 'class':
      return type.target.name;
    case 'states':
      return `{ ${type.names.join(', ')} }`;
    case 'list':
      return `${nameOfType(type.of)}[]`;
    case 'optional':
      return `Optional<${nameOfType(type.of)}>`;
    case 'foreign':
      if (type.typeArguments.length === 0) return type.name;
      return `${type.name}<${type.typeArguments.map(nameOfType).join(', ')}>`;
    case 'unknown':
      return 'Object';
    case 'void':
      return 'void';
  }
}

/** A class's own or inherited enum, else the model's, else the only one of that name. */
export function findEnum({ enums, classes }: Model, name: string, owner: Class): Enum | undefined {
  const named = enums.filter((candidate) => candidate.name === lastPart(name));
  if (named.length === 0) return undefined;
  if (named.length === 1 && !classes.has(lastPart(name))) return named[0];
  const qualifier = name.split('.').at(-2);
  if (qualifier !== undefined) return named.find((found) => found.owner?.name === qualifier);
  const scopes = [...supertypes(owner), owner.outer, null];
  return scopes.flatMap((scope) => named.filter((found) => found.owner === scope))[0];
}

export function reportUnknownType(
  { model, declarations, report }: Context,
  name: syntax.Name,
  candidates: Iterable<string>,
  leniency?: Leniency,
): void {
  if (declarations.classes.get(name.text)?.form === 'trait') {
    report.add('trait-as-type', name, { name: name.text });
  } else if (!model.incomplete || report.isLenient) {
    const details = { name: name.text, similar: closest(name.text, candidates) };
    report.add('unknown-type', name, details, model.incomplete ? undefined : leniency);
  }
}

type Use = 'stored' | 'passed';

function resolveNamed(
  context: Context,
  written: syntax.TypeName,
  owner: Class,
  use: Use,
  leniency?: Leniency,
): Type {
  const { model, report } = context;
  const name = lastPart(written.name.text);
  const typeArguments = written.typeArguments.map((one) => resolveType(context, one, owner, use));
  if (name === '') return builtIn('String');

  const foundEnum = findEnum(model, written.name.text, owner);
  if (foundEnum) return { kind: 'enum', target: foundEnum };
  const target = typeArguments.length === 0 ? model.classes.get(name) : undefined;
  if (target) return { kind: 'class', target };
  if (model.imports.has(written.name.text.split('.')[0]!)) {
    return { kind: 'foreign', name: written.name.text, typeArguments };
  }
  const basic = BUILT_INS.get(name);
  if (basic) return builtIn(basic);
  if (LISTS.includes(name)) return { kind: 'list', of: typeArguments[0] ?? UNKNOWN };
  if (name === 'Optional') return optional(typeArguments[0] ?? UNKNOWN);
  if (name === 'Object' || name === 'unknown' || model.externals.has(name)) return UNKNOWN;
  if (name === 'void' && use === 'passed') return { kind: 'void' };
  if (TYPESCRIPT_TYPES.includes(name)) {
    if (use === 'stored') report.add('unstorable-type', written, { name });
    const isRaw = typeArguments.length === 0 && /Map|Set|Record|Iterable|Promise/.test(name);
    if (report.isLenient && (use === 'stored' || isRaw)) return UNKNOWN;
    return { kind: 'foreign', name, typeArguments };
  }
  reportUnknownType(
    context,
    written.name,
    [
      ...model.classes.keys(),
      ...model.enums.map((known) => known.name),
      ...Object.keys(SPELLINGS),
      ...['Float', 'List', 'Optional'],
      // A misspelt keyword, as in `isa Person;`, reads as a type.
      ...['isA', 'lazy', 'unique', 'autounique', 'immutable', 'internal', 'defaulted', 'const'],
    ],
    leniency,
  );
  return UNKNOWN;
}

export function resolveType(
  context: Context,
  written: syntax.TypeName,
  owner: Class,
  use: Use,
  leniency?: Leniency,
): Type {
  let type = resolveNamed(context, written, owner, use, leniency);
  for (let depth = 0; depth < written.dimensions; depth++) type = { kind: 'list', of: type };
  return type;
}

export function resolveParameters(
  context: Context,
  written: readonly syntax.Parameter[],
  owner: Class,
): Parameter[] {
  return written.map(({ name, type }, index) => {
    const first = written.findIndex((other) => other.name.text === name.text);
    if (first < index) {
      context.report.add('duplicate-parameter', name, { name: name.text });
    }
    const resolved = type ? resolveType(context, type, owner, 'passed') : builtIn('String');
    return { name: name.text, span: name, type: resolved };
  });
}
