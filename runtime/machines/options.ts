// The events that would succeed now, with their arguments. Each is tried, and taken back.

import { isEntity, instanceOf } from '../entity.js';
import type { ModelEvent } from '../model/members.js';
import { Refusal } from '../refusal.js';
import { evaluate } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import { settle } from '../step/settle.js';
import type { Instance } from '../store/instance.js';
import { keyOfValue } from '../values/plain.js';
import { admitOwnArgs } from './arguments.js';
import { candidatesOf, mayPass, transitionsOn, type Candidate } from './candidates.js';
import type { Judge } from './chart.js';
import { takeAsPlanned, takeNow } from './events.js';
import type { Args } from './mailbox.js';
import type { Transition } from './position.js';
import type { GuardRule } from './rules.js';
import { anyFires, plansFor } from './transitions.js';

const MOST_CANDIDATES = 1_000_000;

export interface AnyOption {
  readonly event: string;
  readonly args: Args;
  readonly open?: true;
}

/** Judges a candidate's guards, but for the domains that its arguments were just taken from. */
class Screening implements Judge {
  readonly #instance: Instance;
  readonly #args: Args;
  readonly #witness: Transition | null;

  constructor(instance: Instance, args: Args, witness: Transition | null) {
    this.#instance = instance;
    this.#args = args;
    this.#witness = witness;
  }

  passes(guard: GuardRule): boolean {
    if (guard.kind === 'domain' && this.#witness?.guards.includes(guard)) return true;
    return Boolean(evaluate(this.#instance, guard.source, guard.holds, this.#args as never));
  }
}

/** Takes the event in some way, and tells whether it was taken. */
type Trial = () => boolean;

/**
 * Null if the guards refuse. They only read, so they are all judged before any trial, which would
 * make stale the derived values that they need. Injected code runs before them, though.
 */
function trialOf(instance: Instance, event: ModelEvent, candidate: Candidate): Trial | null {
  const { args: given, transition } = candidate;
  if (instance.type.injections('send', event.name)) return () => !takeNow(instance, event, given);
  const args = admitOwnArgs(instance, event, given);
  const witness = args === given ? transition : null;
  const plans = plansFor(instance, event, new Screening(instance, args, witness));
  if (!anyFires(plans)) return null;
  return () => (takeAsPlanned(instance, event, args, plans), true);
}

function succeeds(engine: Engine, trial: Trial): boolean {
  return unlessRefused(() => engine.rehearse(() => trial() && !settle(engine)), false);
}

function mightBeTaken(instance: Instance, event: ModelEvent, args: Args): boolean {
  const judge = { passes: (guard: GuardRule) => mayPass(instance, guard, args) };
  return anyFires(plansFor(instance, event, judge));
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

function allCandidates(instance: Instance, event: ModelEvent, from: Transition): Candidate[] {
  const found = unlessRefused(() => candidatesOf(instance, event, from, MOST_CANDIDATES), []);
  if (found) return found;
  throw new RangeError(
    `${event.name} (${event.source}) has over ${MOST_CANDIDATES} combinations of arguments. ` +
      'Narrow them with "in".',
  );
}

function addOptions(instance: Instance, event: ModelEvent, options: AnyOption[]): void {
  const transitions = transitionsOn(instance, event);
  if (transitions.length === 0) return;
  const lists = transitions.map((transition) => allCandidates(instance, event, transition));
  const candidates = lists.length === 1 ? lists[0]! : lists.flat();
  const isOpen = ({ args, open }: Candidate): boolean =>
    open && unlessRefused(() => mightBeTaken(instance, event, args), false);
  if (candidates.some(isOpen)) {
    options.push({ event: event.name, args: {}, open: true });
    return;
  }
  const closed = candidates.filter(({ open }) => !open);
  const wanted = lists.length > 1 ? distinct(closed) : closed;
  const trials = wanted.map((one) => unlessRefused(() => trialOf(instance, event, one), null));
  trials.forEach((trial, index) => {
    if (!trial || !succeeds(instance.engine, trial)) return;
    options.push({ event: event.name, args: wanted[index]!.args });
  });
}

export function optionsOf(instance: Instance, events: Iterable<ModelEvent>): AnyOption[] {
  return instance.engine.rehearse(() => {
    const options: AnyOption[] = [];
    if (instance.alive) for (const event of events) addOptions(instance, event, options);
    return options;
  });
}
