// Describes a resolved model as a running one describes itself. Its code need not compile.

import type {
  ClassDescription,
  EndDescription,
  MemberDescription,
  ModelDescription,
  TypeDescription,
  Writability,
} from '../../runtime/description/description.js';
import { allMembers, supertypes } from '../hierarchy.js';
import type { Attribute, Class, Derived, End, Member, Type } from '../model.js';
import type { Context } from '../resolve/context.js';
import { nameOfType } from '../resolve/types.js';
import { textOf } from '../source.js';
import { placesIn, type PlaceOf } from './place.js';
import { statechartOf } from './statechart.js';

/** A running model knows neither of these: the name of a type that is not its own, and methods. */
type WrittenType = TypeDescription | { readonly kind: 'Unknown'; readonly name: string };

interface WrittenClass extends ClassDescription {
  readonly methods: readonly {
    readonly name: string;
    readonly parameters: readonly string[];
    readonly returns: WrittenType | null;
  }[];
}

function describeType(type: Type): WrittenType {
  switch (type.kind) {
    case 'builtIn':
      return { kind: type.name };
    case 'enum':
      return {
        kind: 'enum',
        name: type.target.name,
        values: type.target.values.map(({ name }) => name),
      };
    case 'states':
      return { kind: 'enum', name: null, values: type.names };
    case 'class':
      return { kind: 'entity', class: type.target.name };
    case 'list':
    case 'optional':
      return { kind: type.kind, of: describeType(type.of) };
    case 'foreign':
      return { kind: 'Unknown', name: nameOfType(type) };
    default:
      return { kind: 'Unknown' };
  }
}

/** The resolver keeps no name of a type that nothing declares, so that is read from the text. */
function typeOfValue(
  { declarations }: Context,
  { name, owner, type }: Attribute | Derived,
): WrittenType {
  const named = (described: WrittenType): WrittenType => {
    if ('of' in described) return { ...described, of: named(described.of) };
    if (described.kind !== 'Unknown' || 'name' in described) return described;
    const written = declarations.classes
      .get(owner.name)
      ?.members.find((one) => one.kind === 'attribute' && one.name.text === name);
    let innermost = written?.kind === 'attribute' ? written.type : null;
    while (
      innermost?.typeArguments[0] &&
      /^(\w*List|Array|Collection|Optional)$/.test(innermost.name.text)
    ) {
      innermost = innermost.typeArguments[0];
    }
    return innermost
      ? { kind: 'Unknown', name: textOf(innermost).replace(/\s*\[\s*\]/g, '') }
      : described;
  };
  return named(describeType(type ?? { kind: 'unknown' }));
}

function hasInitial(member: Attribute | End): boolean {
  if (member.initial) return true;
  return member.kind === 'attribute' && (member.isLazy || member.unique === 'auto');
}

function writabilityOf(member: Attribute | End): Writability {
  if (member.kind === 'attribute' && member.unique === 'auto') return 'never';
  if (member.isInternal)
    return member.kind === 'attribute' && !hasInitial(member) ? 'creation' : 'never';
  if (member.immutable) return member.immutable === 'once' ? 'once' : 'creation';
  return 'always';
}

function describeEnd(end: End): Omit<EndDescription, keyof MemberDescription> {
  let widest = end;
  while (widest.narrows) widest = widest.narrows;
  return {
    class: end.target.name,
    min: end.min,
    max: end.max === Infinity ? null : end.max,
    isList: end.isList,
    opposite: widest.opposite?.name ?? null,
    isComposite: widest.isComposite,
    writable: writabilityOf(widest),
    hasInitial: hasInitial(widest),
  };
}

function describeClass(context: Context, type: Class, placeOf: PlaceOf): WrittenClass {
  const members = allMembers(type);
  const each = <Kind extends Member['kind'], More>(
    kind: Kind,
    describe: (member: Extract<Member, { kind: Kind }>) => More,
  ): (MemberDescription & More)[] =>
    members
      .filter((member): member is Extract<Member, { kind: Kind }> => member.kind === kind)
      .map((member) => ({
        name: member.name,
        owner: member.owner.name,
        source: placeOf(member.span),
        ...describe(member),
      }));
  const inherited = type.parent ? supertypes(type.parent) : [];
  return {
    name: type.name,
    kind: type.isInterface ? 'interface' : type.isAbstract ? 'abstract' : 'class',
    isSingleton: type.isSingleton,
    parent: type.parent?.name ?? null,
    interfaces: [...new Set(type.interfaces.flatMap(supertypes))]
      .filter((one) => !inherited.includes(one))
      .map(({ name }) => name),
    lineage: supertypes(type).map(({ name }) => name),
    attributes: each('attribute', (attribute) => ({
      type: typeOfValue(context, attribute),
      writable: writabilityOf(attribute),
      hasInitial: hasInitial(attribute),
      isUnique: attribute.unique !== null,
    })),
    ends: each('end', describeEnd),
    derived: each('derived', (derived) => ({ type: typeOfValue(context, derived) })),
    machines: each('machine', (machine) => statechartOf(machine, placeOf)),
    events: each('event', ({ parameters }) => ({
      parameters: parameters.map((one) => ({ name: one.name, type: describeType(one.type) })),
    })),
    methods: type.members
      .filter((member) => member.kind === 'method')
      .filter(({ visibility, variants }) => visibility === 'public' && !variants)
      .map(({ name, calledAs, parameters, returns }) => ({
        name: calledAs ?? name,
        parameters: parameters.map((one) => one.name),
        returns: returns && describeType(returns),
      })),
    source: placeOf(type.span),
  };
}

export function describeResolved(context: Context): ModelDescription {
  const { name, classes } = context.model;
  const placeOf = placesIn(context.model);
  return {
    name,
    classes: [...classes.values()].map((type) => describeClass(context, type, placeOf)),
  };
}
