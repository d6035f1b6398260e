// What `<rl-form>` and `<rl-event>` share: the way between a page's entities and a desk's ids.

import type { World } from 'ruleloom/runtime';
import type { Problem, Values } from '../../runtime/desk/desk.js';
import { jsonOf } from '../../runtime/desk/json.js';
import { isEntity } from '../../runtime/entity.js';
import { announceRefusal } from '../base/events.js';

export type GivenValues = Readonly<Record<string, unknown>>;

export function presetsOf(given: GivenValues | null, world: World | null): Values {
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (world && [value].flat().some((item) => isEntity(item) && item.$world !== world)) {
      throw new TypeError(`${name} is an entity of another world`);
    }
  }
  return Object.fromEntries(entries.map(([name, value]) => [name, jsonOf(value)]));
}

export function announceProblem(element: Element, world: World | null, problem: Problem): void {
  const { message, source, entity, draft } = problem;
  const objector = entity && draft === null ? world?.get(entity.id) : null;
  announceRefusal(element, { message, source, entity: objector ?? null });
}
