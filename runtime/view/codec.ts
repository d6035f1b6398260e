// Values as a view holds them: entities by the viewer's ids, and Decimals as text.

import type { Json } from '../desk/desk.js';
import { isEntity, type Entity } from '../entity.js';
import type { ValueType } from '../model/definition.js';
import type { ModelEvent } from '../model/members.js';
import { Decimal } from '../values/decimal.js';
import { isPlainObject, own } from '../values/plain.js';

const DEEPEST = 200;

type IdOf = (entity: Entity) => number | undefined;
type EntityOf = (id: unknown) => Entity | undefined;

/** A member may be called `__proto__`. */
export function put(values: Record<string, Json>, name: string, value: Json): void {
  if (name !== '__proto__') values[name] = value;
  else Object.defineProperty(values, name, { value, enumerable: true });
}

function tagged(type: ValueType, $: string, value: Json): Json {
  return type === 'Unknown' ? { $, value } : value;
}

function itemType(type: ValueType): ValueType {
  return typeof type === 'object' && 'list' in type ? type.list : 'Unknown';
}

function bare(type: ValueType): ValueType {
  return typeof type === 'object' && 'optional' in type ? type.optional : type;
}

/**
 * Undefined for an entity that has no id, and a list leaves such entities out. Where no type says
 * what a value is, it says so itself: `{ $: 'entity', value: 7 }`.
 */
export function encode(
  declared: ValueType,
  value: unknown,
  idOf: IdOf,
  depth = 0,
): Json | undefined {
  const type = bare(declared);
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (value instanceof Decimal) return tagged(type, 'decimal', value.toString());
  if (isEntity(value)) {
    const id = idOf(value);
    return id === undefined ? undefined : tagged(type, 'entity', id);
  }
  if (depth > DEEPEST) return null;
  if (Array.isArray(value)) {
    const items = value.map((item) => encode(itemType(type), item, idOf, depth + 1));
    return items.filter((item) => item !== undefined);
  }
  if (!isPlainObject(value)) return null;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, encode('Unknown', item, idOf, depth + 1)] as const)
    .filter((entry): entry is [string, Json] => entry[1] !== undefined);
  const object = Object.fromEntries(entries);
  return '$' in object ? { $: 'object', value: object } : object;
}

/** An id that names nothing gives undefined. Whatever does not fit its type is left as it is. */
export function decode(declared: ValueType, json: unknown, entityOf: EntityOf, depth = 0): unknown {
  const type = bare(declared);
  if (json === null || json === undefined || depth > DEEPEST) return json;
  if (Array.isArray(json))
    return json.map((item) => decode(itemType(type), item, entityOf, depth + 1));
  if (typeof type === 'object' && 'entity' in type) return entityOf(json);
  if (type === 'Decimal') return decimalOr(json);
  if (type !== 'Unknown' || !isPlainObject(json)) return json;
  const { $, value } = json;
  if ($ === 'entity') return entityOf(value);
  if ($ === 'decimal') return decimalOr(value);
  const entries = Object.entries($ === 'object' && isPlainObject(value) ? value : json);
  return Object.fromEntries(
    entries.map(([key, item]) => [key, decode(type, item, entityOf, depth + 1)]),
  );
}

function decimalOr(json: unknown): unknown {
  try {
    return typeof json === 'string' ? Decimal.of(json) : json;
  } catch {
    return json;
  }
}

/** Without the arguments that are missing, or that hold an entity with no id. */
export function encodeArgs(
  { parameters }: ModelEvent,
  args: object,
  idOf: IdOf,
): Record<string, Json> {
  const encoded: Record<string, Json> = {};
  for (const { name, type } of parameters) {
    const value = own(args, name);
    const lacksItem = Array.isArray(value) && value.some((one) => isEntity(one) && !idOf(one));
    const json = value === undefined || lacksItem ? undefined : encode(type, value, idOf);
    if (json !== undefined) put(encoded, name, json);
  }
  return encoded;
}

export function decodeArgs(
  event: ModelEvent | undefined,
  args: object,
  entityOf: EntityOf,
): Record<string, unknown> {
  const entries = Object.entries(args).map(([name, json]) => {
    const type = event?.parameters.find((one) => one.name === name)?.type ?? 'String';
    return [name, decode(type, json, entityOf)] as const;
  });
  return Object.fromEntries(entries);
}
