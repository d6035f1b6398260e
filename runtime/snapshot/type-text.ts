// An attribute's type as a snapshot writes it: `String?`, `Decimal[]`, `enum(A B)`.

import type { ValueType } from '../model/definition.js';

export function textOfType(type: ValueType): string {
  if (typeof type === 'string') return type;
  if ('optional' in type) return `${textOfType(type.optional)}?`;
  if ('enum' in type) return `enum(${Object.keys(type.enum).join(' ')})`;
  return 'entity' in type ? type.entity : `${textOfType(type.list)}[]`;
}

/** The names in `enum(A B)` or `machine(On On.Idle)`. */
export function namesIn(text: string): string[] {
  return text.slice(text.indexOf('(') + 1, text.indexOf(')')).split(' ');
}

export function typeOfText(text: string): ValueType {
  if (text.endsWith('?')) return { optional: typeOfText(text.slice(0, -1)) };
  if (text.endsWith('[]')) return { list: typeOfText(text.slice(0, -2)) };
  if (!text.startsWith('enum(')) return text as ValueType;
  return { enum: Object.fromEntries(namesIn(text).map((name) => [name, name])) };
}
