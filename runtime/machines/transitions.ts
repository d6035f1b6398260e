// Takes one event through an entity's machines: judges the guards, then carries out the plans.

import type { Machine, ModelEvent } from '../model/members.js';
import { objection, type Objection } from '../refusal.js';
import { evaluate, execute, failure } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { addToAgenda, agendaOf, dropFromAgenda, EMPTY_AGENDA } from './agenda.js';
import type { Judge } from './chart.js';
import { Queue, type Args } from './mailbox.js';
import type { Plan, Position, State } from './position.js';
import type { ActionRule, GuardRule } from './rules.js';
import { startTimer } from './timers.js';

/** An event by name, and the machines it goes to. A private one goes to a single machine. */
export type Address = Pick<ModelEvent, 'name' | 'source' | 'machines'>;

/** Of several transitions that fail, the one that got furthest gives the reason. */
const PROGRESS: Record<GuardRule['kind'], number> = {
  refusal: 0,
  when: 0,
  sender: 2,
  domain: 4,
  guard: 6,
};

function rank(guard: GuardRule): number {
  return PROGRESS[guard.kind] + (guard.reason ? 1 : 0);
}

class Hearing implements Judge {
  failed: GuardRule | null = null;
  readonly #instance: Instance;
  readonly #args: Args;

  constructor(instance: Instance, args: Args) {
    this.#instance = instance;
    this.#args = args;
  }

  passes(guard: GuardRule): boolean {
    if (evaluate(this.#instance, guard.source, guard.holds, this.#args as never)) return true;
    if (!this.failed || rank(guard) > rank(this.failed)) this.failed = guard;
    return false;
  }
}

/** An objection that only says "not now", with no word from the model on who or why. */
export interface Unhandled extends Objection {
  readonly unhandled: true;
}

function objectionTo(
  instance: Instance,
  event: Address,
  args: Args,
  failed: GuardRule | null,
  refusal: GuardRule | null,
): Objection | Unhandled {
  if (refusal && !failed?.reason) return failure('state', instance, refusal, args);
  if (failed?.kind === 'sender' || failed?.kind === 'domain') {
    return failure(failed.kind, instance, failed, args);
  }
  if (failed) return { ...failure('guard', instance, failed, args), unhandled: true };
  const reason = (): string => {
    const states = event.machines.map((machine) => positionOf(instance, machine)?.description);
    return `${instance.label} cannot ${event.name} while it is ${states.join(' and ') || 'new'}`;
  };
  return { ...objection('state', instance.entity, event.source, reason), unhandled: true };
}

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

/** Returns why no transition took the event, or null if one did. */
export function take(instance: Instance, event: Address, args: Args): Objection | Unhandled | null {
  const hearing = new Hearing(instance, args);
  const { machines } = event;
  const plans = machines.map((machine) => {
    const position = positionOf(instance, machine);
    return position && machine.chart.plan(position, event.name, hearing);
  });
  if (!plans.some((plan) => plan?.fires)) {
    const refusal = plans.find((plan) => plan?.refusal)?.refusal ?? null;
    return objectionTo(instance, event, args, hearing.failed, refusal);
  }
  const { journal, sender } = instance.engine;
  journal.note({ entity: instance.entity, event: event.name, args, sender });
  plans.forEach((plan, index) => {
    if (plan?.fires) carryOut(instance, machines[index]!, plan, args);
  });
  return null;
}
