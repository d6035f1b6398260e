// Puts entities in the place of what stands for them in JSON data.

import type { ValueType } from '../model/definition.js';

/** Whether the rest fits its type is for the world to say. */
export function replaceEntities(
  type: ValueType,
  value: unknown,
  find: (reference: unknown) => unknown,
): unknown {
  if (value === null || typeof type === 'string' || 'enum' in type) return value;
  if ('entity' in type) return find(value);
  if ('optional' in type) return replaceEntities(type.optional, value, find);
  return Array.isArray(value) ? value.map((item) => replaceEntities(type.list, item, find)) : value;
}
