// What each type of the language admits, and how to say so.

import { instanceOf, isEntity } from '../entity.js';
import type { BuiltInType, ValueType } from '../model/definition.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { Decimal, MOST_CHARACTERS, type DecimalLike } from './decimal.js';
import { frozenCopy } from './plain.js';

/** What `admit` gives for a value that is not of the type. */
export const MISFIT: unique symbol = Symbol('misfit');

/** Gives a value as it is stored, or MISFIT. */
export type Admit = (value: unknown, engine: Engine) => unknown;

interface BuiltIn {
  readonly expected: string;
  readonly admit: Admit;
}

function text(expected: string, fits: (value: string) => boolean): BuiltIn {
  return {
    expected,
    admit: (value) => (typeof value === 'string' && fits(value) ? value : MISFIT),
  };
}

// These two turn -0 into 0, as a trip through JSON would.
const admitWhole: Admit = (value) => (Number.isSafeInteger(value) ? value || 0 : MISFIT);
const admitFinite: Admit = (value) => (Number.isFinite(value) ? value || 0 : MISFIT);

function isCalendarDate(value: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const date = new Date(value);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(value);
}

function admitDecimal(value: unknown): unknown {
  // A fraction held in a number may already have lost its exactness.
  const isExact =
    value instanceof Decimal || typeof value === 'string' || Number.isSafeInteger(value);
  if (!isExact) return MISFIT;
  try {
    const decimal = Decimal.of(value as DecimalLike);
    // One with too many digits to be read back would spoil every snapshot.
    return decimal.toString().length > MOST_CHARACTERS ? MISFIT : decimal;
  } catch {
    return MISFIT;
  }
}

const BUILT_INS: Record<BuiltInType, BuiltIn> = {
  String: { expected: 'text', admit: (value) => (typeof value === 'string' ? value : MISFIT) },
  Character: text('one character', (value) => /^.$/su.test(value)),
  Integer: { expected: 'a whole number', admit: admitWhole },
  Double: { expected: 'a finite number', admit: admitFinite },
  Instant: { expected: 'a time in whole milliseconds since 1970', admit: admitWhole },
  Date: text('a date such as "2030-12-31"', isCalendarDate),
  Time: text('a time such as "23:59:00"', (value) =>
    /^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?$/.test(value),
  ),
  Boolean: {
    expected: 'true or false',
    admit: (value) => (typeof value === 'boolean' ? value : MISFIT),
  },
  Decimal: { expected: 'a Decimal, or its digits as text such as "9.99"', admit: admitDecimal },
  Unknown: {
    expected: 'a value',
    admit: (value) => (value === undefined ? MISFIT : frozenCopy(value)),
  },
};

export function livesAs(instance: Instance, type: string, engine: Engine): boolean {
  if (!instance.alive || instance.engine !== engine) return false;
  return instance.type.name === type || instance.type.lineage.has(type);
}

/** The instance of a value that is an entity of a class, alive in this world. */
export function livingInstance(value: unknown, type: string, engine: Engine): Instance | null {
  if (!isEntity(value)) return null;
  const instance = instanceOf(value);
  return livesAs(instance, type, engine) ? instance : null;
}

function listOf(admitItem: Admit): Admit {
  return (value, engine) => {
    if (!Array.isArray(value)) return MISFIT;
    const items: unknown[] = [...(value as unknown[])];
    for (let index = 0; index < items.length; index++) {
      if ((items[index] = admitItem(items[index], engine)) === MISFIT) return MISFIT;
    }
    return Object.freeze(items);
  };
}

/** Reads a type once, for all the values that it will be asked about. */
export function admitterOf(type: ValueType): Admit {
  if (typeof type === 'string') return BUILT_INS[type].admit;
  if ('optional' in type) {
    const admitPresent = admitterOf(type.optional);
    return (value, engine) => (value == null ? null : admitPresent(value, engine));
  }
  if ('enum' in type) {
    const values = type.enum;
    return (value) => (typeof value === 'string' && Object.hasOwn(values, value) ? value : MISFIT);
  }
  if ('list' in type) return listOf(admitterOf(type.list));
  const name = type.entity;
  return (value, engine) => (livingInstance(value, name, engine) ? value : MISFIT);
}

/** The value as it is stored, or MISFIT. */
export function admit(type: ValueType, value: unknown, engine: Engine): unknown {
  return admitterOf(type)(value, engine);
}

/** "a Book", "an Author". */
export function withArticle(name: string): string {
  return `${/^[aeio]/i.test(name) ? 'an' : 'a'} ${name}`;
}

export function expected(type: ValueType): string {
  if (typeof type === 'string') return BUILT_INS[type].expected;
  if ('optional' in type) return `${expected(type.optional)}, or null`;
  if ('enum' in type) return `one of ${Object.keys(type.enum).join(', ')}`;
  if ('entity' in type) return withArticle(type.entity);
  return `a list, each item ${expected(type.list)}`;
}

/** A value in a few words, for a message. */
export function describe(value: unknown, engine?: Engine): string {
  if (isEntity(value)) {
    const instance = instanceOf(value);
    if (engine && instance.engine !== engine) return `${instance.label} of another world`;
    return instance.alive ? instance.label : `the deleted ${instance.label}`;
  }
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) {
    const shown = value.slice(0, 5).map((item) => (Array.isArray(item) ? '[…]' : describe(item)));
    return `[${[...shown, ...(value.length > 5 ? ['…'] : [])].join(', ')}]`;
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value && !(value instanceof Decimal)) return 'an object';
  return String(value);
}

export function misfitReason(
  subject: string,
  type: ValueType,
  value: unknown,
  engine: Engine,
): string {
  if (value === undefined) return `${subject} is missing: it must be ${expected(type)}`;
  return `${subject} must be ${expected(type)}, not ${describe(value, engine)}`;
}
