// The methods that a class gets for its members: those it always has, such as `addBook`, and
// Umple's accessors, such as `getTitle`, which are emitted only if the model's code uses them.

import { capitalised, singular } from './english.js';
import { ancestry, supertypes } from './hierarchy.js';
import type { Attribute, Class, End, Member, Parameter, State, Type } from './model.js';
import { builtIn, optional, UNKNOWN } from './resolve/types.js';
import { enclosing, statesWithin } from './states.js';

export type AccessorKind =
  | 'get'
  | 'getAt'
  | 'set'
  | 'setAll'
  | 'has'
  | 'count'
  | 'indexOf'
  | 'add'
  | 'remove'
  | 'addAt'
  | 'addOrMoveAt'
  | 'minimum'
  | 'maximum'
  | 'isCountValid'
  | 'reset'
  | 'getDefault'
  | 'getWith'
  | 'hasWith'
  | 'getState'
  | 'getFullName';

export interface Accessor {
  readonly name: string;
  readonly kind: AccessorKind;
  readonly member: Member;
  readonly parameters: readonly Parameter[];
  readonly returns: Type | null;
  /** Part of the class's interface, whether or not the model uses it. */
  readonly isPublic: boolean;
  readonly isStatic: boolean;
  /** For `getState`, whose substate it tells. */
  readonly state?: State;
}

const PUBLIC: readonly AccessorKind[] = [
  ...(['add', 'remove', 'addAt', 'addOrMoveAt'] as const),
  ...(['reset', 'getDefault', 'getWith', 'hasWith'] as const),
];
const STATIC: readonly AccessorKind[] = ['minimum', 'maximum', 'getWith', 'hasWith'];
const BOOLEAN = builtIn('Boolean');
const INTEGER = builtIn('Integer');
const STRING = builtIn('String');

export function typeOfEnd({ target, isList, min }: End): Type {
  const one: Type = { kind: 'class', target };
  if (isList) return { kind: 'list', of: one };
  return min === 0 ? optional(one) : one;
}

export function isWritable(member: Attribute | End): boolean {
  return (
    member.immutable !== 'always' && !(member.kind === 'attribute' && member.unique === 'auto')
  );
}

export function itemNameOf(member: Member): string {
  return member.kind === 'end' ? member.singular : singular(member.name);
}

function accessor(
  member: Member,
  kind: AccessorKind,
  name: string,
  returns: Type | null,
  parameters: Record<string, Type> = {},
): Accessor {
  const isInternal = 'isInternal' in member && member.isInternal;
  return {
    name,
    kind,
    member,
    parameters: Object.entries(parameters).map(([key, type]) => ({
      name: key,
      span: member.span,
      type,
    })),
    returns,
    isPublic: PUBLIC.includes(kind) && !isInternal,
    isStatic: STATIC.includes(kind),
  };
}

function readers(member: Member, type: Type | null): Accessor[] {
  const name = capitalised(member.name);
  const get = accessor(member, 'get', `get${name}`, type);
  if (type?.kind === 'builtIn' && type.name === 'Boolean')
    return [get, { ...get, name: `is${name}` }];
  if (type?.kind !== 'list') return [get, accessor(member, 'has', `has${name}`, BOOLEAN)];
  const one = capitalised(itemNameOf(member));
  return [
    get,
    ...(one === name ? [] : [accessor(member, 'getAt', `get${one}`, type.of, { index: INTEGER })]),
    accessor(member, 'has', `has${name}`, BOOLEAN),
    accessor(member, 'count', `numberOf${name}`, INTEGER),
    accessor(member, 'indexOf', `indexOf${one}`, INTEGER, { item: type.of }),
  ];
}

function writers(member: Attribute | End, type: Type): Accessor[] {
  if (!isWritable(member)) return [];
  const name = capitalised(member.name);
  if (type.kind !== 'list')
    return [accessor(member, 'set', `set${name}`, BOOLEAN, { value: type })];
  const one = capitalised(itemNameOf(member));
  const item = { [itemNameOf(member)]: type.of };
  const placed = { ...item, ['index' in item ? 'place' : 'index']: INTEGER };
  const isOrdered = member.kind === 'end' && !member.sortedBy;
  return [
    accessor(member, 'setAll', `set${name}`, BOOLEAN, { items: type }),
    accessor(member, 'add', `add${one}`, BOOLEAN, item),
    accessor(member, 'remove', `remove${one}`, BOOLEAN, item),
    ...(isOrdered ? [accessor(member, 'addAt', `add${one}At`, BOOLEAN, placed)] : []),
    ...(isOrdered ? [accessor(member, 'addOrMoveAt', `addOrMove${one}At`, BOOLEAN, placed)] : []),
  ];
}

function ofAttribute(member: Attribute): Accessor[] {
  const { type, isDefaulted, unique, owner } = member;
  const name = capitalised(member.name);
  const accessors = [...readers(member, type), ...writers(member, type)];
  if (isDefaulted) {
    accessors.push(accessor(member, 'reset', `reset${name}`, BOOLEAN));
    accessors.push(accessor(member, 'getDefault', `getDefault${name}`, type));
  }
  if (unique) {
    const found = optional({ kind: 'class', target: owner });
    accessors.push(accessor(member, 'getWith', `getWith${name}`, found, { value: type }));
    accessors.push(accessor(member, 'hasWith', `hasWith${name}`, BOOLEAN, { value: type }));
  }
  return accessors;
}

function ofEnd(member: End): Accessor[] {
  const name = capitalised(member.name);
  const counts = [
    accessor(member, 'minimum', `minimumNumberOf${name}`, INTEGER),
    accessor(member, 'minimum', `requiredNumberOf${name}`, INTEGER),
    accessor(member, 'maximum', `maximumNumberOf${name}`, INTEGER),
    accessor(member, 'isCountValid', `isNumberOf${name}Valid`, BOOLEAN),
  ];
  const type = typeOfEnd(member);
  return [
    ...readers(member, type),
    ...(member.narrows ? [] : writers(member, type)),
    ...(member.isList ? counts : []),
  ];
}

/** Umple has an enum, and a getter, for a machine and for each state that has substates. */
export function stateEnumName(state: State): string {
  const line = [state, ...enclosing(state)].filter(({ isImplied }) => !isImplied).toReversed();
  return line.map(({ name }) => capitalised(name)).join('');
}

export function accessorsOfMember(member: Member): Accessor[] {
  switch (member.kind) {
    case 'attribute':
      return ofAttribute(member);
    case 'end':
      return ofEnd(member);
    case 'derived':
      return readers(member, member.type ?? UNKNOWN).map((reader) =>
        reader.kind === 'get' ? { ...reader, returns: member.type } : reader,
      );
    case 'constant':
      return [accessor(member, 'get', `get${capitalised(member.name)}`, member.type)];
    case 'machine':
      return [
        accessor(member, 'getFullName', `get${capitalised(member.name)}FullName`, STRING),
        ...statesWithin(member.root)
          .filter(({ children, isImplied }) => children.length > 0 && !isImplied)
          .map((state) => ({
            ...accessor(member, 'getState', `get${stateEnumName(state)}`, STRING),
            state,
          })),
      ];
    default:
      return [];
  }
}

const known = new WeakMap<Class, Map<string, Accessor>>();

/** Own and inherited, by name. A member that the model declares with such a name takes its place. */
export function accessorsOf(type: Class): ReadonlyMap<string, Accessor> {
  let accessors = known.get(type);
  if (!accessors) {
    const members = supertypes(type).flatMap((one) => one.members);
    const all = members.toReversed().flatMap(accessorsOfMember);
    accessors = new Map(all.map((one) => [one.name, one]));
    for (const member of members) {
      const holder = accessors.get(member.name)?.member.owner;
      // An accessor may be what implements an abstract method from above.
      const implementsIt =
        member.kind === 'method' &&
        member.isAbstract &&
        holder &&
        !ancestry(member.owner).includes(holder);
      if (!implementsIt) accessors.delete(member.name);
    }
    known.set(type, accessors);
  }
  return accessors;
}

/** Whether `create` can be given the member. */
export function canBeGiven(member: Member): member is Attribute | End {
  return member.kind === 'end' || (member.kind === 'attribute' && member.unique !== 'auto');
}
