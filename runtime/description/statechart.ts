// Describes a machine's states and transitions in the model's own words.

import type { State, Transition } from '../machines/position.js';
import type { ModelClass } from '../model/class.js';
import type { Machine } from '../model/members.js';
import type { Statechart, StateDescription, TransitionDescription } from './description.js';

/** Code from an earlier generator has no captions. */
function captionOf({ text }: { readonly text?: string }): string {
  return text ?? '…';
}

function captionsOf(rules: readonly { readonly text?: string }[]): string[] {
  return rules.map(captionOf).filter((caption) => caption !== '');
}

function describeHistory({ path }: State, name: string): StateDescription {
  return {
    path: path ? `${path}.${name}` : name,
    name,
    kind: name === 'H' ? 'history' : 'deepHistory',
    ...{ initial: null, entry: [], exit: [], activities: [], children: [], source: null },
  };
}

function kindOf({ isParallel, isFinal, isEnd }: State): StateDescription['kind'] {
  if (isParallel) return 'parallel';
  if (isFinal) return 'final';
  return isEnd ? 'end' : 'state';
}

function describeState(state: State): StateDescription {
  const { path, name, children, histories, source } = state;
  return {
    path,
    name,
    kind: kindOf(state),
    initial: state.isParallel ? null : (children[0]?.path ?? null),
    entry: captionsOf(state.entry),
    exit: captionsOf(state.exit),
    activities: captionsOf(state.activities),
    children: [
      ...children.map(describeState),
      ...histories.map((history) => describeHistory(state, history)),
    ],
    source,
  };
}

/** An event as the model writes it: `lend(member)`, `after(3)`; nothing for an automatic one. */
export function triggerText(type: ModelClass, state: State, event: string): string {
  const rule = state.triggers.find((trigger) => trigger.event === event)?.rule;
  if (rule) return `${rule.kind}(${captionOf(rule)})`;
  if (event === state.automatic) return '';
  const names = type.events.get(event)?.parameters.map(({ name }) => name) ?? [];
  return names.length > 0 ? `${event}(${names.join(', ')})` : event;
}

function describeTransition(
  type: ModelClass,
  state: State,
  event: string,
  { id, target, guards, actions, refusal, source }: Transition,
): TransitionDescription {
  return {
    id,
    from: state.path,
    to: target,
    trigger: triggerText(type, state, event),
    event: type.events.has(event) ? event : null,
    by: guards.find(({ kind }) => kind === 'sender')?.text.replace(/^by /, '') ?? null,
    guards: captionsOf(guards.filter(({ kind }) => kind === 'domain' || kind === 'guard')),
    actions: captionsOf(actions),
    refuses: refusal !== null,
    source,
  };
}

function transitionsWithin(type: ModelClass, state: State): TransitionDescription[] {
  const own = [...state.transitions].flatMap(([event, transitions]) =>
    transitions
      .filter(({ source }) => source !== null)
      .map((transition) => describeTransition(type, state, event, transition)),
  );
  return [...own, ...state.children.flatMap((child) => transitionsWithin(type, child))];
}

export function statechartOf(type: ModelClass, { name, chart }: Machine): Statechart {
  return {
    name,
    root: { ...describeState(chart.root), name },
    transitions: transitionsWithin(type, chart.root),
  };
}
