// Describes a resolved machine in the model's own words.

import type {
  Statechart,
  StateDescription,
  TransitionDescription,
} from '../../runtime/description/description.js';
import { caption } from '../code/caption.js';
import type { Action, Event, Machine, Rule, State, Transition, Trigger } from '../model.js';
import { pathOf, statesWithin } from '../states.js';
import type { PlaceOf } from './place.js';

function captionsOf(actions: readonly Action[]): string[] {
  return actions.map(({ body, guard }) => caption(body, guard)).filter((text) => text !== '');
}

function textOf({ test }: Rule): string {
  return test.code.text.trim().replace(/\s*\n\s*/g, ' ');
}

function pathWithin(state: State, name: string | null): string {
  return [pathOf(state), name].filter(Boolean).join('.');
}

function describeState(state: State, placeOf: PlaceOf): StateDescription {
  const { name, children, isParallel, ending } = state;
  const histories = [...state.histories].sort().map((history): StateDescription => ({
    path: pathWithin(state, history),
    name: history,
    kind: history === 'H' ? 'history' : 'deepHistory',
    ...{ initial: null, entry: [], exit: [], activities: [], children: [], source: null },
  }));
  return {
    path: pathOf(state),
    name,
    kind: isParallel ? 'parallel' : (ending ?? 'state'),
    initial: children[0] && !isParallel ? pathOf(children[0]) : null,
    entry: captionsOf(state.entry),
    exit: captionsOf(state.exit),
    activities: captionsOf(state.activities),
    children: [...children.map((child) => describeState(child, placeOf)), ...histories],
    source: placeOf(state.span),
  };
}

function eventText({ name, parameters }: Event): string {
  return parameters.length > 0 ? `${name}(${parameters.map((one) => one.name).join(', ')})` : name;
}

function triggerText(trigger: Trigger): string {
  if (trigger.kind === 'event') return eventText(trigger.event);
  if ('value' in trigger) return `${trigger.kind}(${caption(trigger.value)})`;
  return trigger.kind === 'auto' ? '' : trigger.kind;
}

type Described = Omit<TransitionDescription, 'id' | 'from' | 'source'>;

function describeTransition({
  trigger,
  target,
  by,
  domains,
  guards,
  action,
}: Transition): Described {
  return {
    to: target && pathWithin(target.state, target.history),
    trigger: triggerText(trigger),
    event: trigger.kind === 'event' ? trigger.event.name : null,
    by: by && textOf(by),
    guards: [
      ...domains.map(({ parameter, rule }) => `${parameter.name} in ${textOf(rule)}`),
      ...guards.map(textOf),
    ],
    actions: action ? [caption(action)].filter((text) => text !== '') : [],
    refuses: false,
  };
}

function describeRefusal(event: Event): Described {
  const nothing = { to: null, by: null, guards: [], actions: [] };
  return { ...nothing, trigger: eventText(event), event: event.name, refuses: true };
}

export function statechartOf({ name, root }: Machine, placeOf: PlaceOf): Statechart {
  const transitions = statesWithin(root).flatMap((state) => {
    const from = pathOf(state);
    return [
      ...state.transitions.map((one) => ({
        ...describeTransition(one),
        source: placeOf(one.span),
      })),
      ...state.refusals.map((one) => ({
        ...describeRefusal(one.event),
        source: placeOf(one.span),
      })),
    ].map((transition, index) => ({ id: `${from}#${index}`, from, ...transition }));
  });
  return { name, root: { ...describeState(root, placeOf), name }, transitions };
}
