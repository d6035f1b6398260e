// An entity's machines, and their states in words.

import type { Entity } from 'ruleloom/runtime';
import type { StateValue } from 'xstate';
import { instanceOf } from '../../runtime/entity.js';
import { machineNamed } from '../../runtime/machines/states.js';
import type { ModelClass } from '../../runtime/model/class.js';
import type { Machine } from '../../runtime/model/members.js';
import type { Wording } from '../base/labels.js';

/** The one that is named, or else all. */
export function machinesOf(entity: Entity, name: string | null): readonly Machine[] {
  const instance = instanceOf(entity);
  if (name) return [machineNamed(instance, name)];
  if (instance.type.machines.length > 0) return instance.type.machines;
  throw new TypeError(`${entity.$class} has no state machine`);
}

/** The names under which labels know a class's members: its own first. */
export function lineageOf(type: ModelClass): string[] {
  return [...type.lineage].reverse();
}

/** The path of each innermost active state. */
export function activePaths(value: StateValue | null | undefined): string[][] {
  if (typeof value === 'string') return [[value]];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => {
    const paths = activePaths(inner);
    return paths.length > 0 ? paths.map((path) => [name, ...path]) : [[name]];
  });
}

/** Such as `On loan › Overdue`. Regions that the model did not name are left out. */
export function stateText(
  wording: Wording,
  lineage: readonly string[],
  machine: string,
  path: readonly string[],
): string {
  const written = path.filter((name) => !/^region\d+$/.test(name));
  return written
    .map((name, index) => wording.nameIn(lineage, machine, ...written.slice(0, index), name))
    .join(' › ');
}
