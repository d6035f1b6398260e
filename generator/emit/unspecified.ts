// `unspecified`, as a list of names: XState's `*` would also catch events whose guards failed.

import type { Event, State } from '../model.js';
import { enclosing, eventsNamedBy, eventsTakenBy, statesWithin } from '../states.js';

function hasUnspecified({ transitions }: State): boolean {
  return transitions.some(({ trigger }) => trigger.kind === 'unspecified');
}

/** The machine's events for which neither the state nor any around it has a transition. */
export function eventsCaughtBy(state: State): Event[] {
  if (!hasUnspecified(state)) return [];
  const line = [state, ...enclosing(state)];
  const handled = new Set(line.flatMap(eventsNamedBy));
  const all = new Set(statesWithin(line.at(-1)!).flatMap(eventsTakenBy));
  return [...all].filter((event) => !handled.has(event));
}

/** The state's own events that, when their guards fail, must not reach an outer `unspecified`. */
export function eventsShieldedBy(state: State): Event[] {
  const caught = new Set(enclosing(state).flatMap(eventsCaughtBy));
  const handledAbove = new Set(enclosing(state).flatMap(eventsNamedBy));
  return [...new Set(eventsTakenBy(state))].filter(
    (event) => caught.has(event) && !handledAbove.has(event),
  );
}
