// Makes a step fail that leaves a value which JSON cannot store. Were that found only on storing it,
// a timer's step would be tried again for ever, and the room would take no other.

import type { ModelClass } from '../../runtime/model/class.js';
import type { ValueType } from '../../runtime/model/definition.js';
import { patchOf } from '../../runtime/snapshot/patch.js';
import { addTap } from '../../runtime/step/taps.js';
import { engineOf, type World } from '../../runtime/world.js';

function takesAnything(type: ValueType): boolean {
  if (typeof type === 'string') return type === 'Unknown';
  if ('optional' in type) return takesAnything(type.optional);
  return 'list' in type && takesAnything(type.list);
}

/** An event may wait in an entity, with its arguments. */
function mayHoldAnything({ attributes, events }: ModelClass): boolean {
  const parameters = [...events.values()].flatMap((event) => event.parameters);
  return [...attributes, ...parameters].some(({ type }) => takesAnything(type));
}

/** It costs nothing where the model's types already see to it. */
export function requireStorableSteps(world: World): void {
  const engine = engineOf(world);
  if (![...engine.classes.byName.values()].some(mayHoldAnything)) return;
  addTap(engine, { judge: (entries) => void patchOf(engine, 'do', entries) });
}
