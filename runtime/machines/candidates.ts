// The arguments that an event could be sent with: from its domains, or else from their types.

import type { ParameterDefinition, ValueType } from '../model/definition.js';
import type { ModelEvent } from '../model/members.js';
import { evaluate } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import type { Args } from './mailbox.js';
import type { Transition } from './position.js';
import type { Domain, DomainRule, GuardRule } from './rules.js';
import { positionOf } from './transitions.js';

/** Thrown on reading an argument that has no list of values to try. */
const OPEN = new Error('An open argument has no value');

export interface Candidate {
  readonly args: Args;
  readonly open: boolean;
  /** Whose domains the arguments come from. */
  readonly transition: Transition;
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

export function unlessOpen<Result>(read: () => Result, otherwise: Result): Result {
  try {
    return read();
  } catch (error) {
    if (error === OPEN) return otherwise;
    throw error;
  }
}

/** All the values of a type, or null if they cannot be listed. */
export function valuesOf(type: ValueType, engine: Engine): readonly unknown[] | null {
  if (typeof type === 'string') return type === 'Boolean' ? [false, true] : null;
  if ('enum' in type) return Object.keys(type.enum);
  if ('optional' in type) {
    const values = valuesOf(type.optional, engine);
    return values && [null, ...values];
  }
  return 'entity' in type ? engine.extents.all(type.entity) : null;
}

/** A guard that needs an open argument might pass. */
export function mayPass(instance: Instance, { source, holds }: GuardRule, args: Args): boolean {
  return unlessOpen(() => Boolean(evaluate(instance, source, holds, args as never)), true);
}

const allOpen = new WeakMap<ModelEvent, Args>();

/** The given arguments, with each other one open. */
export function openBut(event: ModelEvent, given?: Args): Args {
  if (given) {
    return event.parameters
      .filter(({ name }) => !Object.hasOwn(given, name))
      .reduce((args, { name }) => extended(args, name, OPEN_ARGUMENT), given);
  }
  if (!allOpen.has(event)) allOpen.set(event, openBut(event, {}));
  return allOpen.get(event)!;
}

/** The transitions that may take an event in the present states. */
export function transitionsOn(instance: Instance, event: ModelEvent): Transition[] {
  const transitions: Transition[] = [];
  for (const machine of event.machines) {
    for (const transition of positionOf(instance, machine)?.transitionsOn(event.name) ?? []) {
      if (!transition.goesNowhere) transitions.push(transition);
    }
  }
  return transitions;
}

/** Up to this length, a list is quicker to search for repeats than to put in a set. */
const SHORT = 16;

function withoutRepeats(values: Domain): Iterable<unknown> {
  const isPlain =
    Array.isArray(values) &&
    values.length <= SHORT &&
    values.every((value, index) => typeof value === 'object' && values.indexOf(value) === index);
  return isPlain ? (values as unknown[]) : [...new Set<unknown>(values)];
}

/** What a transition allows for a parameter, after the earlier `args`; null if that is open. */
export function domainOf(
  instance: Instance,
  { guards }: Transition,
  { name, type }: ParameterDefinition,
  args: Args,
): Iterable<unknown> | null {
  const domain = guards.find(
    (guard): guard is DomainRule => guard.kind === 'domain' && guard.parameter === name,
  );
  if (!domain) return valuesOf(type, instance.engine);
  const listed = (): Iterable<unknown> =>
    withoutRepeats(evaluate(instance, domain.source, domain.values, args as never));
  return unlessOpen(listed, null);
}

/** `{ ...args, [name]: value }`, several times faster. */
function withArgument(args: Args, name: string, value: unknown): Args {
  if (name === '__proto__' || Object.hasOwn(args, '__proto__')) return { ...args, [name]: value };
  const longer: Record<string, unknown> = {};
  for (const known in args) longer[known] = args[known];
  longer[name] = value;
  return longer;
}

/** Null if there are more than `most`. */
export function candidatesOf(
  instance: Instance,
  event: ModelEvent,
  transition: Transition,
  most: number,
): Candidate[] | null {
  // The domains may count on `by`: out of turn, there may be no values to work out.
  const by = transition.guards.find(({ kind }) => kind === 'sender');
  if (by && !mayPass(instance, by, openBut(event))) return [];

  let candidates: Candidate[] = [{ args: {}, open: false, transition }];
  for (const parameter of event.parameters) {
    const { name } = parameter;
    const longer: Candidate[] = [];
    for (const { args, open } of candidates) {
      const values = domainOf(instance, transition, parameter, args);
      if (values === null) {
        longer.push({ args: extended(args, name, OPEN_ARGUMENT), open: true, transition });
      }
      for (const value of values ?? []) {
        const more = open ? extended(args, name, { value }) : withArgument(args, name, value);
        longer.push({ args: more, open, transition });
      }
      if (longer.length > most) return null;
    }
    candidates = longer;
  }
  return candidates;
}
