// Takes one event through an entity's machines: judges the guards, then carries out the plans.

import type { Machine, ModelEvent } from '../model/members.js';
import type { Objection } from '../refusal.js';
import { execute } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { Firing } from '../store/journal.js';
import { addToAgenda, agendaOf, dropFromAgenda, EMPTY_AGENDA } from './agenda.js';
import { Hearing, type Unhandled } from './hearing.js';
import { Queue, type Args } from './mailbox.js';
import type { Plan, Position, State } from './position.js';
import type { ActionRule } from './rules.js';
import { startTimer } from './timers.js';

/** An event by name, and the machines it goes to. A private one goes to a single machine. */
export type Address = Pick<ModelEvent, 'name' | 'source' | 'machines'>;

/** Null only while the entity is being made. */
export function positionOf(instance: Instance, machine: Machine): Position | null {
  return instance.read(machine.slot) as Position | null;
}

function runActions(instance: Instance, actions: readonly ActionRule[], args: Args): void {
  for (const { source, run } of actions) {
    if (instance.alive) execute(instance, source, run, args as never);
  }
}

function leave(instance: Instance, states: readonly State[]): void {
  if (states.length === 0 || agendaOf(instance) === EMPTY_AGENDA) return;
  dropFromAgenda(instance, 'timers', ({ trigger }) => states.includes(trigger.state));
  dropFromAgenda(instance, 'seen', ({ trigger }) => states.includes(trigger.state));
  dropFromAgenda(instance, 'runs', ({ within }) => !!within && states.includes(within.state));
}

function arrive(instance: Instance, machine: Machine, state: State): void {
  if (!instance.alive) return;
  for (const trigger of state.triggers) {
    const { kind } = trigger.rule;
    if (kind === 'after' || kind === 'afterEvery') startTimer(instance, machine, trigger);
  }
  for (const activity of state.activities) {
    addToAgenda(instance, 'runs', { activity, within: { machine, state } });
  }
  if (state.automatic !== null && state.activities.length === 0) {
    (instance.mailbox!.entered ??= new Queue(instance.engine.journal)).put({ machine, state });
  }
}

/** An action that deletes its entity ends the transition there. */
export function carryOut(instance: Instance, machine: Machine, plan: Plan, args: Args): void {
  runActions(instance, plan.actions, args);
  if (!instance.alive) return;
  leave(instance, plan.exited);
  for (const trigger of plan.repeated) startTimer(instance, machine, trigger);
  instance.engine.journal.write(instance, machine.slot, plan.next);
  for (const { state, actions } of plan.entered) {
    runActions(instance, actions, args);
    arrive(instance, machine, state);
  }
}

/** What each of an event's machines would do, with the guards judged by `hearing`. */
export function plansFor(instance: Instance, event: Address, hearing: Hearing): (Plan | null)[] {
  return event.machines.map((machine) => {
    const position = positionOf(instance, machine);
    return position && machine.chart.plan(position, event.name, hearing);
  });
}

/** Returns why no transition took the event, or null if one did. */
export function take(instance: Instance, event: Address, args: Args): Objection | Unhandled | null {
  const hearing = new Hearing(instance, args);
  const plans = plansFor(instance, event, hearing);
  if (!plans.some((plan) => plan?.fires)) return hearing.objection(event, plans);
  const { machines } = event;
  const { journal, sender } = instance.engine;
  journal.note(
    new Firing({ entity: instance.entity, event: event.name, args, sender }, machines, plans),
  );
  plans.forEach((plan, index) => {
    if (plan?.fires) carryOut(instance, machines[index]!, plan, args);
  });
  return null;
}
