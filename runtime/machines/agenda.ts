// What an entity is waiting for. It is one immutable value in a slot, so that it rolls back, is
// undone and is saved like any other.

import type { ActivityDefinition } from '../model/definition.js';
import { AGENDA_SLOT, type Machine } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import type { Message } from './mailbox.js';
import type { State, Trigger } from './position.js';

export interface RunningTimer {
  readonly machine: Machine;
  readonly trigger: Trigger;
  readonly deadline: number;
  /** Of two timers with one deadline, the one started first fires first. */
  readonly order: number;
}

/** A `when` that was last found true, or the instant that an `at` last named. */
export interface Seen {
  readonly machine: Machine;
  readonly trigger: Trigger;
  readonly value: true | number;
}

/** An activity that has not finished. That of an `active` block belongs to no state. */
export interface Run {
  readonly activity: ActivityDefinition;
  readonly within: { readonly machine: Machine; readonly state: State } | null;
}

export interface Agenda {
  readonly timers: readonly RunningTimer[];
  readonly seen: readonly Seen[];
  readonly runs: readonly Run[];
  /** The events that pooled machines cannot take yet, oldest first. */
  readonly pool: readonly Message[];
}

export const EMPTY_AGENDA: Agenda = { timers: [], seen: [], runs: [], pool: [] };

export function agendaOf(instance: Instance): Agenda {
  return instance.slots[AGENDA_SLOT] as Agenda;
}

function revise<Part extends keyof Agenda>(
  instance: Instance,
  part: Part,
  items: readonly Agenda[Part][number][],
): void {
  instance.engine.journal.write(instance, AGENDA_SLOT, { ...agendaOf(instance), [part]: items });
}

export function addToAgenda<Part extends keyof Agenda>(
  instance: Instance,
  part: Part,
  item: Agenda[Part][number],
): void {
  revise(instance, part, [...agendaOf(instance)[part], item]);
}

export function dropFromAgenda<Part extends keyof Agenda>(
  instance: Instance,
  part: Part,
  isOver: (item: Agenda[Part][number]) => boolean,
): void {
  const items: readonly Agenda[Part][number][] = agendaOf(instance)[part];
  if (!items.some(isOver)) return;
  const rest = items.filter((item) => !isOver(item));
  revise(instance, part, rest);
}
