// Takes one event through an entity's machines: judges the guards, then carries out the plans.

import type { Machine, ModelEvent } from '../model/members.js';
import type { Objection } from '../refusal.js';
import { execute } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { Firing } from '../store/journal.js';
import { addToAgenda, agendaOf, dropFromAgenda, EMPTY_AGENDA } from './agenda.js';
import type { Judge } from './chart.js';
import { Hearing, type Unhandled } from './hearing.js';
import { mailboxOf, type Args } from './mailbox.js';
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
    mailboxOf(instance).entered.put({ machine, state });
  }
}

/** An action that deletes its entity ends the transition there. */
export function carryOut(instance: Instance, machine: Machine, plan: Plan, args: Args): void {
  runActions(instance, plan.actions, args);
  if (!instance.alive) return;
  const stays = plan.exited.length + plan.entered.length + plan.repeated.length === 0;
  if (!stays || instance.slots[machine.slot] !== plan.next) {
    changeState(instance, machine, plan, args);
  }
}

function changeState(instance: Instance, machine: Machine, plan: Plan, args: Args): void {
  if (plan.exited.length > 0 && agendaOf(instance) !== EMPTY_AGENDA) leave(instance, plan.exited);
  for (const trigger of plan.repeated) startTimer(instance, machine, trigger);
  instance.engine.journal.write(instance, machine.slot, plan.next);
  for (const { state, actions } of plan.entered) {
    runActions(instance, actions, args);
    arrive(instance, machine, state);
  }
}

export type Plans = readonly (Plan | null)[];

function planFor(instance: Instance, machine: Machine, event: string, judge: Judge): Plan | null {
  const position = positionOf(instance, machine);
  return position && machine.chart.plan(position, event, judge);
}

/** What each of an event's machines would do, with the guards judged by `judge`. */
export function plansFor(instance: Instance, { name, machines }: Address, judge: Judge): Plans {
  if (machines.length === 1) return [planFor(instance, machines[0]!, name, judge)];
  const plans: (Plan | null)[] = [];
  for (const machine of machines) plans.push(planFor(instance, machine, name, judge));
  return plans;
}

export function anyFires(plans: Plans): boolean {
  return plans.some((plan) => plan !== null && plan.fires);
}

export function fire(instance: Instance, event: Address, args: Args, plans: Plans): void {
  const { machines } = event;
  const { journal, sender } = instance.engine;
  journal.note(
    new Firing({ entity: instance.entity, event: event.name, args, sender }, machines, plans),
  );
  for (let index = 0; index < plans.length; index++) {
    const plan = plans[index];
    if (plan?.fires) carryOut(instance, machines[index]!, plan, args);
  }
}

/** Returns why no transition took the event, or null if one did. */
export function take(instance: Instance, event: Address, args: Args): Objection | Unhandled | null {
  const hearing = new Hearing(instance, args);
  const plans = plansFor(instance, event, hearing);
  if (!anyFires(plans)) return hearing.objection(event, plans);
  fire(instance, event, args, plans);
  return null;
}
