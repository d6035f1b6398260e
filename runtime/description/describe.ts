// Describes a running model from its own definitions, so that a page that asks for no description
// carries none.

import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import type { ValueType } from '../model/definition.js';
import type { Attribute, End } from '../model/members.js';
import type { Model } from '../model/model.js';
import type { SourcePlace } from '../refusal.js';
import { engineOf, World } from '../world.js';
import type { Decimal } from '../values/decimal.js';
import type {
  AttributeDescription,
  ClassDescription,
  EndDescription,
  MemberDescription,
  ModelDescription,
  TypeDescription,
  Writability,
} from './description.js';
import { statechartOf } from './statechart.js';

function describeType(type: ValueType): TypeDescription {
  if (typeof type === 'string') return { kind: type };
  if ('enum' in type) {
    return { kind: 'enum', name: type.name ?? null, values: Object.keys(type.enum) };
  }
  if ('entity' in type) return { kind: 'entity', class: type.entity };
  if ('list' in type) return { kind: 'list', of: describeType(type.list) };
  return { kind: 'optional', of: describeType(type.optional) };
}

type Part = 'attributes' | 'ends' | 'derived' | 'machines' | 'events';

function declared(
  type: ModelClass,
  part: Part,
  { name, source }: { name: string; source: SourcePlace },
): MemberDescription {
  let owner = type;
  const declares = ({ definition }: ModelClass): boolean =>
    definition[part]?.some((member) => member.name === name) ?? false;
  while (owner.parent && !declares(owner)) owner = owner.parent;
  return { name, owner: owner.name, source };
}

function writabilityOf(member: Attribute | End): Writability {
  if (member.kind === 'attribute' && member.unique === 'auto') return 'never';
  if (member.internal) return member.kind === 'attribute' && !member.initial ? 'creation' : 'never';
  if (member.immutable) return member.immutable === 'once' ? 'once' : 'creation';
  return 'always';
}

function literalOf({ literal, initial }: Attribute): Pick<AttributeDescription, 'literal'> {
  if (!literal || initial?.length !== 0) return {};
  try {
    const value = (initial as () => string | number | boolean | Decimal)();
    return { literal: typeof value === 'object' ? value.toString() : value };
  } catch {
    // Under `--lenient`, a value of the wrong type is code that throws.
    return {};
  }
}

function describeEnd(type: ModelClass, end: End): EndDescription {
  const bounds = type.bounds(end);
  return {
    ...declared(type, 'ends', bounds),
    class: bounds.type,
    min: bounds.min,
    max: bounds.max === Infinity ? null : bounds.max,
    isList: end.many,
    opposite: end.opposite ?? null,
    isComposite: end.composite ?? false,
    writable: writabilityOf(end),
    hasInitial: end.initial !== undefined,
  };
}

function describeClass(type: ModelClass): ClassDescription {
  const { name, parent, definition, source } = type;
  return {
    name,
    kind: definition.abstract ? 'abstract' : 'class',
    isSingleton: type.singleton !== null,
    parent: parent?.name ?? null,
    interfaces: (definition.interfaces ?? []).filter((one) => !parent?.lineage.has(one)),
    lineage: [...type.lineage],
    attributes: type.attributes.map((attribute) => ({
      ...declared(type, 'attributes', attribute),
      type: describeType(attribute.type),
      writable: writabilityOf(attribute),
      hasInitial: attribute.initial !== undefined || attribute.unique === 'auto',
      ...literalOf(attribute),
      isUnique: attribute.unique !== undefined,
    })),
    ends: type.ends.map((end) => describeEnd(type, end)),
    derived: [...type.members.values()]
      .filter((member) => member.kind === 'derived')
      .map((member) => ({ ...declared(type, 'derived', member), type: describeType(member.type) })),
    machines: type.machines.map((machine) => ({
      ...declared(type, 'machines', machine),
      ...statechartOf(type, machine),
    })),
    events: [...type.events.values()].map((event) => ({
      ...declared(type, 'events', event),
      parameters: event.parameters.map((one) => ({ name: one.name, type: describeType(one.type) })),
    })),
    source,
  };
}

function describeInterface(name: string): ClassDescription {
  const members = { attributes: [], ends: [], derived: [], machines: [], events: [] };
  const place = { parent: null, interfaces: [], lineage: [name], source: null };
  return { name, kind: 'interface', isSingleton: false, ...place, ...members };
}

const descriptions = new WeakMap<Classes, ModelDescription>();

/** The same object each time, for all the worlds of one model. */
export function describeModel(subject: Model | World): ModelDescription {
  const { classes } = engineOf(subject instanceof World ? subject : subject.createWorld());
  let description = descriptions.get(classes);
  if (!description) {
    const types = [...classes.byName.values()];
    const named = types.flatMap((type) => [...type.lineage, ...type.ends.map((end) => end.type)]);
    const interfaces = [...new Set(named)].filter((name) => !classes.byName.has(name));
    description = {
      name: classes.modelName,
      classes: [...interfaces.map(describeInterface), ...types.map(describeClass)],
    };
    descriptions.set(classes, description);
  }
  return description;
}
