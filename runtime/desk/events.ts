// Whether an event is worth offering before its arguments are known, and what they can be.

import {
  candidatesOf,
  domainOf,
  openBut,
  transitionsOn,
  valuesOf,
} from '../machines/candidates.js';
import { eventNamed } from '../machines/events.js';
import type { Args } from '../machines/mailbox.js';
import { unlessRefused } from '../machines/options.js';
import { outrightRefusal, sendOrRefuse } from '../machines/refusals.js';
import type { ValueType } from '../model/definition.js';
import type { ModelEvent } from '../model/members.js';
import { Refusal } from '../refusal.js';
import { settle } from '../step/settle.js';
import type { Instance } from '../store/instance.js';
import { admit, describe, MISFIT } from '../values/types.js';
import { argsFrom } from './commands.js';
import type { Choice, ChoiceQuery, EventView, Page, Problem } from './desk.js';
import { jsonOf } from './json.js';
import { matching } from './matching.js';
import { textOf } from './names.js';
import { problemOf } from './problems.js';
import { pageOf } from './search.js';

/** An event with more combinations of arguments is offered untried. */
const MOST_TRIALS = 2000;

function trial(instance: Instance, event: ModelEvent, args: Args): Problem | null {
  return instance.engine.rehearse(() => {
    try {
      sendOrRefuse(instance, event, args);
      const objection = settle(instance.engine);
      return objection && problemOf(objection.word());
    } catch (error) {
      return problemOf(error);
    }
  });
}

function problemWith(instance: Instance, event: ModelEvent): Problem | null {
  if (event.parameters.length === 0) return trial(instance, event, {});
  const transitions = transitionsOn(instance, event);
  // It would wait in the pool.
  if (event.delivery === 'pooled' && transitions.length === 0) return null;
  const refusal = outrightRefusal(instance, event);
  if (refusal) return problemOf(refusal);

  const lists = transitions.map((one) => candidatesOf(instance, event, one, MOST_TRIALS));
  if (lists.some((list) => list === null || list.some(({ open }) => open))) return null;
  let first: Problem | undefined;
  for (const { args } of lists.flatMap((list) => list!)) {
    const problem = trial(instance, event, args);
    if (!problem) return null;
    first ??= problem;
  }
  const wanted = event.parameters.map(({ name, type }) =>
    typeof type === 'object' && 'entity' in type ? type.entity : name,
  );
  const reason = `There is no ${[...new Set(wanted)].join(' or ')} to choose`;
  return first ?? problemOf(new Refusal('domain', instance.entity, event.source, reason));
}

export function eventsAskedFor({ type }: Instance, only?: string | null): ModelEvent[] {
  return [...type.events.values()].filter(({ name }) => name === (only ?? name));
}

export function eventViews(instance: Instance, only?: string | null): EventView[] {
  return eventsAskedFor(instance, only).map((event) => {
    const { name } = event;
    try {
      return { name, problem: instance.engine.rehearse(() => problemWith(instance, event)) };
    } catch (error) {
      return { name, problem: problemOf(error) };
    }
  });
}

export function choicesOf(instance: Instance, query: ChoiceQuery): Page<Choice> | null {
  const { engine } = instance;
  const event = eventNamed(instance, query.event);
  const parameter = event.parameters.find(({ name }) => name === query.parameter);
  if (!parameter) throw new TypeError(`${event.name} has no argument ${describe(query.parameter)}`);

  const args = openBut(event, admitted(instance, event, argsFrom(engine, event, query.args ?? {})));
  const domains = transitionsOn(instance, event).map((transition) =>
    unlessRefused(() => domainOf(instance, transition, parameter, args), []),
  );
  const isListed = domains.length > 0 && !domains.includes(null);
  const values = isListed
    ? domains.flatMap((domain) => [...domain!])
    : valuesOf(parameter.type, engine);
  return values && choicesAmong([...new Set(values)], parameter.type, query);
}

export function choicesAmong(
  values: readonly unknown[],
  type: ValueType,
  query: ChoiceQuery,
): Page<Choice> {
  const choiceOf = (value: unknown): Choice => ({
    value: jsonOf(value),
    label: textOf(value, type),
  });
  return pageOf(matching(values, query.text), choiceOf, query);
}

/** Those arguments that fit their types, as a domain's code expects them. */
function admitted({ engine }: Instance, { parameters }: ModelEvent, args: Args): Args {
  const values = parameters
    .filter(({ name }) => Object.hasOwn(args, name))
    .map(({ name, type }) => [name, admit(type, args[name], engine)] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== MISFIT));
}
