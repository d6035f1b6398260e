// Finds machines and states by name.

import type { ModelClass } from '../model/class.js';
import type { Machine } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import type { Chart } from './chart.js';
import type { State } from './position.js';
import { positionOf } from './transitions.js';

export function machineNamed(instance: Instance, name: string): Machine {
  const { members, machines } = instance.type;
  const member = members.get(name);
  if (member?.kind === 'machine') return member;
  const known = machines.map((machine) => machine.name).join(', ') || 'none';
  throw new TypeError(`${instance.type.name} has no machine ${describe(name)}. It has ${known}`);
}

/** A path as the model wrote it. A subclass that adds a region may put a `region1` into any. */
function writtenPath(path: string): string {
  return `.${path}`.replace(/\.region\d+(?=\.)/g, '');
}

const found = new WeakMap<Chart, Map<string, readonly State[]>>();

/** A name is a whole path, or else any ending of one. */
export function statesNamed(chart: Chart, name: string): readonly State[] {
  const exact = chart.states.get(name);
  if (exact) return [exact];
  const known = found.get(chart) ?? new Map<string, readonly State[]>();
  let named = known.get(name);
  if (!named) {
    const wanted = writtenPath(name);
    const ending = [...chart.states.values()].filter(({ path }) =>
      writtenPath(path).endsWith(wanted),
    );
    const whole = ending.filter(({ path }) => writtenPath(path) === wanted);
    named = whole.length > 0 ? whole : ending;
    found.set(chart, known.set(name, named));
  }
  return named;
}

/** A superclass's code may ask about a state that this class has removed. */
function everHad(type: ModelClass | null, machineName: string, name: string): boolean {
  const machine = type?.members.get(machineName);
  if (!type || machine?.kind !== 'machine') return false;
  return statesNamed(machine.chart, name).length > 0 || everHad(type.parent, machineName, name);
}

export function isIn(instance: Instance, machineName: string, name: string): boolean {
  const machine = machineNamed(instance, machineName);
  const named = statesNamed(machine.chart, name);
  if (named.length === 0 && !everHad(instance.type.parent, machineName, name)) {
    throw new TypeError(`${instance.type.name}.${machineName} has no state ${describe(name)}`);
  }
  const position = positionOf(instance, machine);
  return named.some((state) => position?.active.has(state));
}
