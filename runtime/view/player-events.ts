// The events that players can send, which are those with a `by`.

import { transitionsOn } from '../machines/candidates.js';
import type { Args } from '../machines/mailbox.js';
import type { Transition } from '../machines/position.js';
import { sendOrRefuse } from '../machines/refusals.js';
import type { ModelEvent } from '../model/members.js';
import { objection, type Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { Firing } from '../store/journal.js';

export function hasBy({ guards }: Transition): boolean {
  return guards.some(({ kind }) => kind === 'sender');
}

const known = new WeakMap<ModelEvent, readonly Transition[]>();

/** Those of every state. */
function allTransitions(event: ModelEvent): readonly Transition[] {
  let transitions = known.get(event);
  if (!transitions) {
    transitions = event.machines
      .flatMap(({ chart }) => [...chart.states.values()])
      .flatMap((state) => state.transitions.get(event.name) ?? [])
      .filter(({ goesNowhere }) => !goesNowhere);
    known.set(event, transitions);
  }
  return transitions;
}

export function isForPlayers(event: ModelEvent): boolean {
  return allTransitions(event).some(hasBy);
}

/** How many of the transitions that could take an event now have a `by`. */
export function shareWithBy(instance: Instance, event: ModelEvent): 'none' | 'some' | 'all' {
  const transitions = transitionsOn(instance, event);
  if (!transitions.some(hasBy)) return 'none';
  return transitions.every(hasBy) ? 'all' : 'some';
}

export function notForPlayers({ entity }: Instance, { name, source }: ModelEvent): Refusal {
  return objection('sender', entity, source, () => `Players cannot send ${name}`).word();
}

/** Within a step. It is refused unless a transition with a `by` takes it, or is sure to. */
export function sendAsPlayer(instance: Instance, event: ModelEvent, args: Args): void {
  const { entries } = instance.engine.journal;
  const start = entries.length;
  sendOrRefuse(instance, event, args);
  const firing = entries
    .slice(start)
    .filter((entry) => entry instanceof Firing)
    .find((one) => one.event.entity === instance.entity && one.event.event === event.name);
  const isAllowed = firing
    ? firing.plans.some((plan) => plan?.taken.some(hasBy))
    : allTransitions(event).every(hasBy);
  if (!isAllowed) throw notForPlayers(instance, event);
}
