// An entity's running timers, with the states that they lead to.

import type { Entity } from 'ruleloom/runtime';
import { instanceOf } from '../../runtime/entity.js';
import type { Agenda } from '../../runtime/machines/agenda.js';
import { statesNamed } from '../../runtime/machines/states.js';
import { byDeadline } from '../../runtime/machines/timers.js';
import { AGENDA_SLOT, type Machine } from '../../runtime/model/members.js';

export interface Deadline {
  readonly at: number;
  readonly machine: string;
  /** The path of the state that it leads to. Null if it stays where it is. */
  readonly target: readonly string[] | null;
}

/** The paths of the states of that name, each after its machine's name. */
function pathsNamed(entity: Entity, machines: readonly Machine[], name: string): string[] {
  const paths = machines.flatMap((machine) =>
    statesNamed(machine.chart, name).map(({ path }) => `${machine.name}.${path}.`),
  );
  if (paths.length === 0) throw new TypeError(`${entity.$class} has no state "${name}"`);
  return paths;
}

/** The next first. If `until` names any states, only those that lead to or into one of them. */
export function deadlinesOf(
  entity: Entity,
  machines: readonly Machine[],
  until: readonly string[],
): Deadline[] {
  const wanted = until.flatMap((name) => pathsNamed(entity, machines, name));
  const { timers } = instanceOf(entity).read(AGENDA_SLOT) as Agenda;
  return timers.toSorted(byDeadline).flatMap(({ machine, trigger, deadline }) => {
    const written = trigger.state.transitions.get(trigger.event)?.[0]?.target;
    const target = written?.replace(/\.H(Star)?$/, '') ?? null;
    const isWanted = wanted.some((path) => `${machine.name}.${target ?? ''}.`.startsWith(path));
    if (!machines.includes(machine) || (until.length > 0 && !isWanted)) return [];
    return { at: deadline, machine: machine.name, target: target?.split('.') ?? null };
  });
}
