// The events that would succeed now, with their arguments. Each is tried, and taken back.

import { isEntity, instanceOf } from '../entity.js';
import type { ModelEvent } from '../model/members.js';
import { Refusal } from '../refusal.js';
import { settle } from '../step/settle.js';
import type { Instance } from '../store/instance.js';
import { keyOfValue } from '../values/plain.js';
import { candidatesOf, mayPass, transitionsOn, type Candidate } from './candidates.js';
import { takeNow } from './events.js';
import type { Args } from './mailbox.js';
import type { GuardRule } from './rules.js';
import { positionOf } from './transitions.js';

const MOST_CANDIDATES = 1_000_000;

export interface AnyOption {
  readonly event: string;
  readonly args: Args;
  readonly open?: true;
}

function wouldSucceed(instance: Instance, event: ModelEvent, args: Args): boolean {
  const { engine } = instance;
  const succeeds = (): boolean => !takeNow(instance, event, args) && !settle(engine);
  return unlessRefused(() => engine.rehearse(succeeds), false);
}

function mightBeTaken(instance: Instance, event: ModelEvent, args: Args): boolean {
  const judge = { passes: (guard: GuardRule) => mayPass(instance, guard, args) };
  return event.machines.some((machine) => {
    const position = positionOf(instance, machine);
    return position && machine.chart.plan(position, event.name, judge).fires;
  });
}

function distinct(candidates: readonly Candidate[]): Candidate[] {
  const keyOf = (value: unknown): unknown =>
    isEntity(value) ? instanceOf(value).id : keyOfValue(value);
  const keyed = candidates.map(
    (candidate) => [JSON.stringify(Object.values(candidate.args).map(keyOf)), candidate] as const,
  );
  return [...new Map(keyed).values()];
}

/** Besides actions, a domain or guard may refuse: for want of a sender, or by a precondition. */
export function unlessRefused<Result>(judge: () => Result, otherwise: Result): Result {
  try {
    return judge();
  } catch (error) {
    if (error instanceof Refusal) return otherwise;
    throw error;
  }
}

function optionsFor(instance: Instance, event: ModelEvent): AnyOption[] {
  const transitions = transitionsOn(instance, event);
  const candidates = transitions.flatMap((transition) => {
    const found = unlessRefused(
      () => candidatesOf(instance, event, transition, MOST_CANDIDATES),
      [],
    );
    if (found) return found;
    throw new RangeError(
      `${event.name} (${event.source}) has over ${MOST_CANDIDATES} combinations of arguments. ` +
        'Narrow them with "in".',
    );
  });
  if (
    candidates.some(
      ({ args, open }) => open && unlessRefused(() => mightBeTaken(instance, event, args), false),
    )
  ) {
    return [{ event: event.name, args: {}, open: true }];
  }
  const closed = candidates.filter(({ open }) => !open);
  return (transitions.length > 1 ? distinct(closed) : closed)
    .filter(({ args }) => wouldSucceed(instance, event, args))
    .map(({ args }) => ({ event: event.name, args }));
}

export function optionsOf(instance: Instance, events: Iterable<ModelEvent>): AnyOption[] {
  return instance.engine.rehearse(() =>
    instance.alive ? [...events].flatMap((event) => optionsFor(instance, event)) : [],
  );
}
