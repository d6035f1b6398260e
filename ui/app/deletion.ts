// What deleting an entity would take with it.

import type { Entity } from 'ruleloom/runtime';
import { Existence } from '../../runtime/store/journal.js';
import { engineOf } from '../../runtime/world.js';

/** The other entities that would go, by class. Empty too if the deletion would be refused. */
export function cascadeOf(entity: Entity, sender: Entity | null): ReadonlyMap<string, Entity[]> {
  const world = entity.$world;
  const engine = engineOf(world);
  const tryIt = (): Entity[] => {
    entity.$delete();
    return engine.journal.entries.flatMap((entry) =>
      entry instanceof Existence && !entry.created ? [entry.instance.entity] : [],
    );
  };
  const cascade = new Map<string, Entity[]>();
  for (const other of engine.as(sender, () => world.attempt(tryIt)).value ?? []) {
    if (other === entity) continue;
    if (!cascade.has(other.$class)) cascade.set(other.$class, []);
    cascade.get(other.$class)!.push(other);
  }
  return cascade;
}
