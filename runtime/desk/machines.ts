// Where an entity's machines stand, and which transitions they have just taken.

import { instanceOf, type Entity } from '../entity.js';
import type { Agenda } from '../machines/agenda.js';
import { machineNamed } from '../machines/states.js';
import { byDeadline } from '../machines/timers.js';
import { positionOf } from '../machines/transitions.js';
import { AGENDA_SLOT } from '../model/members.js';
import { addTap } from '../step/taps.js';
import { Firing, type Entry } from '../store/journal.js';
import type { MachineView } from './desk.js';

export interface Taken {
  readonly entity: Entity;
  readonly machine: string;
  readonly transition: string;
}

/** An observer sees its reads. */
export function machineView(
  entity: Entity,
  name: string,
  taken: readonly string[] = [],
): MachineView {
  const instance = instanceOf(entity);
  const machine = machineNamed(instance, name);
  const position = positionOf(instance, machine);
  const { timers } = instance.read(AGENDA_SLOT) as Agenda;
  return {
    name,
    active: [...(position?.active ?? [])].map(({ path }) => path).filter((path) => path !== ''),
    text: position?.description ?? '',
    taken,
    timers: timers
      .filter((timer) => timer.machine === machine)
      .sort(byDeadline)
      .map(({ trigger: { state, event }, deadline }) => ({
        transition: state.transitions.get(event)![0]!.id,
        state: state.path,
        deadline,
      })),
  };
}

/** The transitions of a step, in the order they were taken. */
export function takenIn(entries: readonly Entry[]): Taken[] {
  return entries
    .filter((entry) => entry instanceof Firing)
    .flatMap(({ event: { entity }, machines, plans }) =>
      plans.flatMap((plan, index) =>
        (plan?.taken ?? []).map(({ id }) => ({
          entity,
          machine: machines[index]!.name,
          transition: id,
        })),
      ),
    );
}

/**
 * After each step in which one of an entity's machines took transitions, tells their ids; and none
 * once that step is undone. It goes on until the returned function is called.
 */
export function watchTransitions(
  entity: Entity,
  listener: (machine: string, ids: readonly string[]) => void,
): () => void {
  const { engine } = instanceOf(entity);
  return addTap(engine, {
    committed(kind, entries) {
      const own = entries.filter(
        (entry) => entry instanceof Firing && entry.event.entity === entity,
      );
      const taken = takenIn(own);
      for (const name of new Set(taken.map(({ machine }) => machine))) {
        const ids = taken.filter(({ machine }) => machine === name).map((one) => one.transition);
        engine.effects.later(() => listener(name, kind === 'undo' ? [] : ids));
      }
    },
  });
}
