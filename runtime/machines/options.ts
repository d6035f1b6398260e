// The events that would succeed now, with their arguments. Each is tried, and taken back.

import { isEntity, instanceOf } from '../entity.js';
import type { ValueType } from '../model/definition.js';
import type { ModelEvent } from '../model/members.js';
import { Refusal } from '../refusal.js';
import { evaluate } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import { settle } from '../step/settle.js';
import type { Instance } from '../store/instance.js';
import { keyOfValue } from '../values/plain.js';
import { takeNow } from './events.js';
import type { Args } from './mailbox.js';
import type { Transition } from './position.js';
import type { GuardRule } from './rules.js';
import { positionOf } from './transitions.js';

const MOST_CANDIDATES = 1_000_000;

/** Thrown on reading an argument that has no list of values to try. */
const OPEN = new Error('An open argument has no value');

interface Candidate {
  readonly args: Args;
  readonly open: boolean;
}

export interface AnyOption {
  readonly event: string;
  readonly args: Args;
  readonly open?: true;
}

/** `args` and one more, without reading those that are open. */
function extended(args: Args, name: string, value: PropertyDescriptor): Args {
  const descriptors = { ...Object.getOwnPropertyDescriptors(args), [name]: value };
  return Object.defineProperties({}, descriptors);
}

const OPEN_ARGUMENT: PropertyDescriptor = {
  get() {
    throw OPEN;
  },
};

function unlessOpen<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch (error) {
    if (error === OPEN) return otherwise;
    throw error;
  }
}

/** All the values of a type, or null if they cannot be listed. */
function valuesOf(type: ValueType, engine: Engine): readonly unknown[] | null {
  if (typeof type === 'string') return type === 'Boolean' ? [false, true] : null;
  if ('enum' in type) return Object.keys(type.enum);
  if ('optional' in type) {
    const values = valuesOf(type.optional, engine);
    return values && [null, ...values];
  }
  return 'entity' in type ? engine.extents.all(type.entity) : null;
}

/** A guard that needs an open argument might pass. */
function mayPass(instance: Instance, { source, holds }: GuardRule, args: Args): boolean {
  return unlessOpen(() => Boolean(evaluate(instance, source, holds, args as never)), true);
}

function candidatesOf(instance: Instance, event: ModelEvent, transition: Transition): Candidate[] {
  // The domains may count on `by`: out of turn, there may be no values to work out.
  const unknown = event.parameters.reduce(
    (args, { name }) => extended(args, name, OPEN_ARGUMENT),
    {},
  );
  const by = transition.guards.find(({ kind }) => kind === 'sender');
  if (by && !mayPass(instance, by, unknown)) return [];

  let candidates: Candidate[] = [{ args: {}, open: false }];
  for (const { name, type } of event.parameters) {
    const domain = transition.guards.find(
      (guard): guard is GuardRule & { kind: 'domain' } =>
        guard.kind === 'domain' && guard.parameter === name,
    );
    const longer: Candidate[] = [];
    for (const { args, open } of candidates) {
      const listed = (): Iterable<unknown> | null =>
        domain
          ? new Set(evaluate(instance, domain.source, domain.values, args as never))
          : valuesOf(type, instance.engine);
      const values = unlessOpen(listed, null);
      if (values === null) longer.push({ args: extended(args, name, OPEN_ARGUMENT), open: true });
      for (const value of values ?? []) {
        longer.push({
          args: open ? extended(args, name, { value }) : { ...args, [name]: value },
          open,
        });
      }
      if (longer.length > MOST_CANDIDATES) {
        throw new RangeError(
          `${event.name} (${event.source}) has over ${MOST_CANDIDATES} combinations of arguments. ` +
            'Narrow them with "in".',
        );
      }
    }
    candidates = longer;
  }
  return candidates;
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
function unlessRefused<Result>(judge: () => Result, otherwise: Result): Result {
  try {
    return judge();
  } catch (error) {
    if (error instanceof Refusal) return otherwise;
    throw error;
  }
}

function optionsFor(instance: Instance, event: ModelEvent): AnyOption[] {
  const transitions = event.machines
    .flatMap((machine) => positionOf(instance, machine)?.transitionsOn(event.name) ?? [])
    .filter((transition) => !transition.goesNowhere);
  const candidates = transitions.flatMap((transition) =>
    unlessRefused(() => candidatesOf(instance, event, transition), []),
  );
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
