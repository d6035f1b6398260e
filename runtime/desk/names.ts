// What entities and values are called, and finding entities by name.

import { instanceOf, isEntity, type Entity } from '../entity.js';
import type { ModelClass } from '../model/class.js';
import type { ValueType } from '../model/definition.js';
import { Decimal } from '../values/decimal.js';
import { engineOf, type World } from '../world.js';
import type { Ref } from './desk.js';

const LONGEST_LABEL = 80;
const LONGEST_TEXT = 2000;
const LISTED_ITEMS = 20;

export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  // Half of a surrogate pair would be no text at all.
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

function isText(type: ValueType): boolean {
  return (
    type === 'String' || (typeof type === 'object' && 'optional' in type && isText(type.optional))
  );
}

const namingMembers = new WeakMap<ModelClass, readonly string[]>();

/** The members that may name an entity, the likeliest first. */
function namesOf(type: ModelClass): readonly string[] {
  let names = namingMembers.get(type);
  if (!names) {
    const texts = [...type.members.values()]
      .filter((member) => member.kind === 'attribute' || member.kind === 'derived')
      .filter((member) => isText(member.type));
    const likeliest = [
      ...texts.filter(({ name }) => /^(name|title|label)$/i.test(name)),
      ...texts.filter(({ name }) => /name$|title$/i.test(name)),
      // A text that starts the same for all, such as a board's layout, names none of them.
      ...texts.filter(
        (one) =>
          one.kind === 'attribute' && !one.internal && !(one.initial && one.type === 'String'),
      ),
    ];
    namingMembers.set(type, (names = [...new Set(likeliest.map(({ name }) => name))]));
  }
  return names;
}

/** Its label is one of its attributes, or else as in `Book#7`. */
export function isPlainlyLabelled(entity: Entity): boolean {
  const { type } = instanceOf(entity);
  return (
    Reflect.get(entity, 'toString') === Reflect.get({}, 'toString') &&
    namesOf(type).every((name) => type.members.get(name)!.kind === 'attribute')
  );
}

/** What its own `toString` says; else its name, title or first text; else as in `Book#7`. */
export function labelOf(entity: Entity): string {
  const { label, type } = instanceOf(entity);
  try {
    const own = entity[Symbol.toPrimitive]();
    if (own !== label && own.trim()) return cut(own, LONGEST_LABEL);
    for (const name of namesOf(type)) {
      const text: unknown = Reflect.get(entity, name);
      if (typeof text === 'string' && text.trim()) return cut(text, LONGEST_LABEL);
    }
  } catch {
    // The model's code may count on links that a deleted or half-made entity lacks.
  }
  return label;
}

export function refOf(entity: Entity): Ref {
  return { id: entity.$id, class: entity.$class, label: labelOf(entity) };
}

function jsonText(value: unknown): string {
  try {
    return JSON.stringify(value, (_key, item: unknown) => (isEntity(item) ? labelOf(item) : item));
  } catch {
    return 'an object';
  }
}

/** A value in words, which are none for an empty one. With its `type`, an `Instant` is a date. */
export function textOf(value: unknown, type: ValueType = 'Unknown'): string {
  if (value === null || value === undefined) return '';
  if (typeof type === 'object' && 'optional' in type) return textOf(value, type.optional);
  if (isEntity(value)) return labelOf(value);
  if (Array.isArray(value)) {
    const itemType = typeof type === 'object' && 'list' in type ? type.list : 'Unknown';
    const shown = value.slice(0, LISTED_ITEMS).map((item) => textOf(item, itemType));
    const more = value.length - shown.length;
    return cut([...shown, ...(more > 0 ? [`${more} more`] : [])].join(', '), LONGEST_TEXT);
  }
  if (type === 'Instant' && typeof value === 'number') {
    const date = new Date(value);
    if (!Number.isNaN(date.getTime())) return date.toISOString();
  }
  if (typeof value === 'object' && !(value instanceof Decimal)) {
    return cut(jsonText(value), LONGEST_TEXT);
  }
  return cut((value as string | number | boolean | Decimal).toString(), LONGEST_TEXT);
}

/** The entities of a class or interface, by its name. An observer sees the read. */
export function entitiesOf(world: World, name: string): readonly Entity[] {
  const { classes, extents } = engineOf(world);
  const isKnown = (): boolean =>
    [...classes.byName.values()].some(({ lineage }) => lineage.has(name));
  if (classes.byName.has(name) || isKnown()) return extents.all(name);
  const known = cut([...classes.byName.keys()].join(', '), 200) || 'none';
  throw new TypeError(
    `The model ${classes.modelName} has no class ${JSON.stringify(name)}. It has ${known}`,
  );
}

/** `Book#7`, or `Game` for the oldest of its class. */
export function entityNamed(world: World, name: string): Entity | null {
  const [className = '', id] = name.split('#').map((part) => part.trim());
  if (id === undefined) return entitiesOf(world, className)[0] ?? null;
  const entity = world.get(Number(id));
  return entity && instanceOf(entity).type.lineage.has(className) ? entity : null;
}
