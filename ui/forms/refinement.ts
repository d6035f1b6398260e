// Has a page's own zod schema judge a form's values, in the shape that `world.create` takes.

import type { Entity, World } from 'ruleloom/runtime';
import type { ZodType } from 'zod';
import type { Json } from '../../runtime/desk/desk.js';
import { draftIn, jsonOf } from '../../runtime/desk/json.js';
import type { Refinement } from './state/verdicts.js';

/** `entity` is the one being edited, whose unchanged members the schema also sees. */
export function refinementOf(schema: ZodType, world: World, entity: Entity | null): Refinement {
  const entityOf = (id: Json): unknown => (typeof id === 'number' ? world.get(id) : id);
  return async (values, { attributes, ends }) => {
    const data = new Map<string, unknown>();
    for (const { name, writable } of entity ? [...attributes, ...ends] : []) {
      if (writable !== 'never') data.set(name, Reflect.get(entity!, name));
    }
    // A new partner is no entity yet, so there is nothing to show the schema.
    const unmade = new Set<string | null>();
    for (const [name, value] of Object.entries(values)) {
      if (!ends.some((end) => end.name === name)) data.set(name, value);
      else if ([value].flat().some((item) => draftIn(item) !== null)) unmade.add(name);
      else data.set(name, Array.isArray(value) ? value.map(entityOf) : entityOf(value));
    }
    const input = Object.fromEntries([...data].filter(([name]) => !unmade.has(name)));
    const result = await schema.safeParseAsync(input, { jitless: true });
    if (!result.success) {
      const issues = result.error.issues.map(({ path: [key], message }) => ({
        name: typeof key === 'string' ? key : null,
        message,
      }));
      return { values, issues: issues.filter(({ name }) => !unmade.has(name)) };
    }
    const output = new Map(Object.entries(Object(result.data) as object));
    const tidied = attributes
      .filter(({ name }) => output.get(name) !== undefined)
      .filter(({ name }) => !entity || Object.hasOwn(values, name))
      .map(({ name }) => [name, jsonOf(output.get(name))] as const);
    return { values: { ...values, ...Object.fromEntries(tidied) }, issues: [] };
  };
}
