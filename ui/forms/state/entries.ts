// Between values and entries, which are what inputs hold: text, or a list of entries.

import type { TypeDescription } from '../../../runtime/description/description.js';
import type { Json } from '../../../runtime/desk/desk.js';
import type { Label } from '../../base/labels.js';
import { WORDS } from '../words.js';
import { schemaOf } from './schemas.js';

export type Entry = string | readonly Entry[];

/** Stands for what a browser will not hand over, such as half a date. */
export const GARBLED = '\0';

export type Reading =
  | { readonly value: Json; readonly fault?: undefined }
  /** `item` is the index of the faulty item of a list. */
  | { readonly fault: Label; readonly item?: number };

export type PresentType = Exclude<TypeDescription, { kind: 'optional' }>;

export function present(type: TypeDescription): PresentType {
  return type.kind === 'optional' ? present(type.of) : type;
}

/** The class of an entity, or of a list of them. */
export function classIn(type: TypeDescription): string | null {
  const outer = present(type);
  const inner = outer.kind === 'list' ? present(outer.of) : outer;
  return inner.kind === 'entity' ? inner.class : null;
}

const EXPECTED: Record<Exclude<PresentType['kind'], 'list'>, Label> = {
  String: WORDS.notText,
  Character: WORDS.notCharacter,
  Integer: WORDS.notInteger,
  Double: WORDS.notDouble,
  Decimal: WORDS.notDecimal,
  Date: WORDS.notDate,
  Time: WORDS.notTime,
  Instant: WORDS.notInstant,
  Unknown: WORDS.notJson,
  Boolean: WORDS.needsChoice,
  enum: WORDS.needsChoice,
  entity: WORDS.notInteger,
};

/** In the reader's own time zone, to the second. */
function localTime(instant: number): string {
  const date = new Date(instant - new Date(instant).getTimezoneOffset() * 60_000);
  if (Number.isNaN(date.getTime())) return '';
  return date.toISOString().replace(/(:00)?\.\d+Z$/, '');
}

export function entryOf(type: TypeDescription, value: Json): Entry {
  const given = present(type);
  if (given.kind === 'list') {
    return Array.isArray(value) ? value.map((item: Json) => entryOf(given.of, item)) : [];
  }
  if (value === null) return '';
  if (given.kind === 'Instant' && typeof value === 'number') return localTime(value);
  return typeof value === 'string' && given.kind !== 'Unknown' ? value : JSON.stringify(value);
}

/** What an input starts with. A checkbox cannot be blank. */
export function blankOf(type: TypeDescription): Entry {
  return type.kind === 'Boolean' ? 'false' : entryOf(type, null);
}

function parse({ kind }: PresentType, text: string): unknown {
  switch (kind) {
    case 'Integer':
    case 'Double':
    case 'entity':
      return text.trim() ? Number(text) : undefined;
    case 'Decimal':
      return text.trim();
    case 'Boolean':
      return text ? text === 'true' : undefined;
    case 'Instant':
      return new Date(text).getTime();
    case 'Unknown':
      return text.trim() ? JSON.parse(text) : null;
    default:
      return text;
  }
}

export function read(type: TypeDescription, entry: Entry): Reading {
  if (type.kind === 'optional') return entry.length === 0 ? { value: null } : read(type.of, entry);
  if (type.kind === 'list') {
    const values: Json[] = [];
    for (const [item, one] of (entry as readonly Entry[]).entries()) {
      const reading = read(type.of, one);
      if (reading.fault) return { fault: reading.fault, item };
      values.push(reading.value);
    }
    return { value: values };
  }
  try {
    const result = schemaOf(type).safeParse(parse(type, entry as string), { jitless: true });
    if (result.success) return { value: result.data as Json };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return { fault: EXPECTED[type.kind] };
}

/** Any value of a type, so that the rest of a form can be tried while one field is faulty. */
export function standIn(type: TypeDescription): Json {
  switch (type.kind) {
    case 'String':
    case 'Character':
    case 'Decimal':
      return '1';
    case 'Integer':
    case 'Double':
    case 'Instant':
      return 1;
    case 'Boolean':
      return false;
    case 'Date':
      return '2000-01-01';
    case 'Time':
      return '00:00';
    case 'enum':
      return type.values[0] ?? null;
    case 'list':
      return [];
    default:
      return null;
  }
}
