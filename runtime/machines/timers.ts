// Starts and fires an entity's timers. Waiting for them is `scheduler.ts`.

import { AGENDA_SLOT, type Machine } from '../model/members.js';
import { evaluate } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import { addToAgenda, dropFromAgenda, type Agenda, type RunningTimer } from './agenda.js';
import { signal } from './events.js';
import type { Trigger } from './position.js';
import type { DelayRule } from './rules.js';

/** A running `after`, `afterEvery` or `at`. */
export interface Timer {
  readonly machine: string;
  /** The path of the state that it belongs to, such as `OnLoan.Overdue`. */
  readonly state: string;
  /** Milliseconds since 1970, by the world's clock. */
  readonly deadline: number;
}

export function byDeadline(a: RunningTimer, b: RunningTimer): number {
  return a.deadline - b.deadline || a.order - b.order;
}

export function timersOf(instance: Instance): Timer[] {
  const { timers } = instance.read(AGENDA_SLOT) as Agenda;
  return timers.toSorted(byDeadline).map(({ machine, trigger, deadline }) => ({
    machine: machine.name,
    state: trigger.state.path,
    deadline,
  }));
}

export function setTimer(
  instance: Instance,
  machine: Machine,
  trigger: Trigger,
  deadline: number,
): void {
  const { journal, nextTimer } = instance.engine;
  addToAgenda(instance, 'timers', { machine, trigger, deadline, order: journal.next(nextTimer) });
}

function millisecondsOf(instance: Instance, { kind, source, value }: DelayRule): number {
  const seconds = evaluate(instance, source, value, undefined);
  const milliseconds = typeof seconds === 'number' ? Math.round(seconds * 1000) : NaN;
  if (Number.isFinite(milliseconds) && (kind === 'after' || milliseconds > 0)) {
    return Math.max(0, milliseconds);
  }
  const wanted = kind === 'after' ? 'a number of seconds' : 'at least 0.001 seconds';
  throw new RangeError(`${kind}(…) in ${source} needs ${wanted}, not ${describe(seconds)}`);
}

export function startTimer(instance: Instance, machine: Machine, trigger: Trigger): void {
  const milliseconds = millisecondsOf(instance, trigger.rule as DelayRule);
  setTimer(instance, machine, trigger, instance.engine.now + milliseconds);
}

/** Starts an `after` or `afterEvery` again, since its transition did not happen. */
function retry(instance: Instance, { machine, trigger }: RunningTimer): void {
  if (trigger.rule.kind === 'at') return;
  const milliseconds = millisecondsOf(instance, trigger.rule as DelayRule);
  // With no time passing, it would only fail again.
  if (milliseconds > 0) setTimer(instance, machine, trigger, instance.engine.now + milliseconds);
}

export function cancelTimer(instance: Instance, timer: RunningTimer): void {
  dropFromAgenda(instance, 'timers', (running) => running === timer);
}

export function fireTimer(instance: Instance, timer: RunningTimer): void {
  const { event, rule } = timer.trigger;
  cancelTimer(instance, timer);
  if (!signal(instance, timer.machine, event, rule.source)) retry(instance, timer);
}

/** For a timer whose step has failed, which counts as a false guard. */
export function skipTimer(instance: Instance, timer: RunningTimer): void {
  cancelTimer(instance, timer);
  retry(instance, timer);
}
