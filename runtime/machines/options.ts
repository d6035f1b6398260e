// The events that would succeed now, with their arguments. Each is tried, and taken back.

import { isEntity, instanceOf } from '../entity.js';
import type { ModelEvent } from '../model/members.js';
import { Refusal } from '../refusal.js';
import { evaluate } from '../step/code.js';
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
import { anyFires, plansFor, type Plans } from './transitions.js';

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

interface Trial {
  readonly candidate: Candidate;
  /** As they are stored. */
  readonly args: Args;
  /** Null where injected code runs before the guards, which the trial must then judge. */
  readonly plans: Plans | null;
}

function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
}

/**
 * The candidates that the guards let through. Guards only read, so all are judged before any trial,
 * which would make stale the derived values that they need.
 */
function screen(instance: Instance, event: ModelEvent, candidates: readonly Candidate[]): Trial[] {
  if (instance.type.injections('send', event.name)) {
    return candidates.map((candidate) => ({ candidate, args: candidate.args, plans: null }));
  }
  const trials: Trial[] = [];
  for (const candidate of candidates) {
    try {
      const args = admitOwnArgs(instance, event, candidate.args);
      const witness = args === candidate.args ? candidate.transition : null;
      const plans = plansFor(instance, event, new Screening(instance, args, witness));
      if (anyFires(plans)) trials.push({ candidate, args, plans });
    } catch (error) {
      ignoreRefusal(error);
    }
  }
  return trials;
}

/** Call it within a rehearsal. */
function succeeds(instance: Instance, event: ModelEvent, { args, plans }: Trial): boolean {
  const { engine } = instance;
  const savepoint = engine.journal.entries.length;
  try {
    if (plans) takeAsPlanned(instance, event, args, plans);
    else if (takeNow(instance, event, args)) return false;
    return settle(engine) === null;
  } catch (error) {
    ignoreRefusal(error);
    return false;
  } finally {
    engine.journal.rewind(savepoint);
  }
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
    ignoreRefusal(error);
    return otherwise;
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
  for (const trial of screen(instance, event, wanted)) {
    if (!succeeds(instance, event, trial)) continue;
    options.push({ event: event.name, args: trial.candidate.args });
  }
}

export function optionsOf(instance: Instance, events: Iterable<ModelEvent>): AnyOption[] {
  return instance.engine.rehearse(() => {
    const options: AnyOption[] = [];
    if (instance.alive) for (const event of events) addOptions(instance, event, options);
    return options;
  });
}
