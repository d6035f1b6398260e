// Questions about the tree of a machine's states.

import type { Event, State } from './model.js';

/** The state and all within it, each before its children. */
export function statesWithin(state: State): State[] {
  return [state, ...state.children.flatMap(statesWithin)];
}

/** The states around it, the nearest first. */
export function enclosing(state: State): State[] {
  return state.parent ? [state.parent, ...enclosing(state.parent)] : [];
}

/** Such as `OnLoan.Overdue`; empty for a machine's root. */
export function pathOf(state: State): string {
  if (!state.parent) return '';
  return state.parent.parent ? `${pathOf(state.parent)}.${state.name}` : state.name;
}

/** The events that the state's own transitions take. */
export function eventsTakenBy(state: State): Event[] {
  return state.transitions.flatMap(({ trigger }) =>
    trigger.kind === 'event' ? trigger.event : [],
  );
}

/** Those, and the events that it refuses. */
export function eventsNamedBy(state: State): Event[] {
  return [...eventsTakenBy(state), ...state.refusals.map(({ event }) => event)];
}
