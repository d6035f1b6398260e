// Finds machines and states by name.

import type { Machine } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import { positionOf } from './transitions.js';

export function machineNamed(instance: Instance, name: string): Machine {
  const { members, machines } = instance.type;
  const member = members.get(name);
  if (member?.kind === 'machine') return member;
  const known = machines.map((machine) => machine.name).join(', ') || 'none';
  throw new TypeError(`${instance.type.name} has no machine ${describe(name)}. It has ${known}`);
}

export function isIn(instance: Instance, machineName: string, name: string): boolean {
  const machine = machineNamed(instance, machineName);
  const { states } = machine.chart;
  const exact = states.get(name);
  const named = exact
    ? [exact]
    : [...states.values()].filter(({ path }) => path.endsWith(`.${name}`));
  if (named.length === 0) {
    throw new TypeError(`${instance.type.name}.${machineName} has no state ${describe(name)}`);
  }
  const position = positionOf(instance, machine);
  return named.some((state) => position?.active.has(state));
}
