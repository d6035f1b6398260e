// Finds the state that a transition names.

import { NEVER_LENIENT, type Leniency } from '../diagnostics/report.js';
import { closest } from '../english.js';
import type { History, State, Transition } from '../model.js';
import { enclosing, pathOf, statesWithin } from '../states.js';
import type { Name } from '../syntax/tree.js';
import type { Context } from './context.js';

const LEFT_OUT: Leniency = { whenLenient: 'The transition is left out.' };

/** The machine's name, then those of the states down to this one, as the model wrote them. */
function writtenPath(state: State): string {
  const line = [state, ...enclosing(state)].filter(({ isImplied }) => !isImplied);
  return line.reduce((path, { name }) => `.${name}${path}`, '');
}

/** A name may be any ending of a state's path. Of several matches, the nearest wins. */
export function statesNamed(from: State, name: string): State[] {
  const scopes = [from, ...enclosing(from)];
  const matches = statesWithin(scopes.at(-1)!).filter(
    (state) => state.parent && !state.isImplied && writtenPath(state).endsWith(`.${name}`),
  );
  if (matches.length <= 1) return matches;
  const isWithin = (scope: State) => (state: State) => enclosing(state).includes(scope);
  const isAt = (scope: State) => (state: State) =>
    isWithin(scope)(state) && writtenPath(state) === `${writtenPath(scope)}.${name}`;
  const siblingsFirst = [...scopes.slice(1, 2), ...scopes];
  const tests = [...siblingsFirst.map(isAt), ...scopes.map(isWithin)];
  return tests.map((test) => matches.filter(test)).find((found) => found.length > 0) ?? [];
}

export function findState(
  { report }: Context,
  from: State,
  name: Name,
  quiet: boolean,
  leniency: Leniency = LEFT_OUT,
): State | null {
  const [state, ...others] = statesNamed(from, name.text);
  if (state && others.length === 0) return state;
  if (state) {
    report.add('ambiguous-state', name, { name: name.text, paths: [state, ...others].map(pathOf) });
  } else if (!quiet || report.isLenient) {
    const states = statesWithin(enclosing(from).at(-1) ?? from).slice(1);
    const similar = closest(name.text, [
      ...states.map((known) => known.name),
      ...states.map(pathOf),
    ]);
    report.add(
      'unknown-state',
      name,
      { name: name.text, machine: from.machine, similar },
      leniency,
    );
  }
  return null;
}

/**
 * From inside a state, its history is where the machine is now. XState would instead enter the
 * states of an earlier visit, some of them without having left them.
 */
function presentWithin(state: State, from: State, history: History): Transition['target'] {
  if (history === 'HStar') {
    if (from.children.length === 0) return { state: from, history: null };
    from.histories.add(history);
    return { state: from, history };
  }
  const child = [from, ...enclosing(from)].find(({ parent }) => parent === state)!;
  return { state: state.isParallel ? state : child, history: null };
}

export function resolveTarget(
  context: Context,
  from: State,
  name: Name,
  quiet: boolean,
): Transition['target'] {
  const match = /^(?:(.+)\.)?(H|HStar)$/.exec(name.text);
  if (!match || statesNamed(from, name.text).length > 0) {
    const state = findState(context, from, name, quiet);
    return state && { state, history: null };
  }
  const history = match[2] as History;
  const state =
    match[1] === undefined
      ? (from.parent ?? from)
      : findState(context, from, { ...name, text: match[1] }, quiet, NEVER_LENIENT);
  if (!state) return null;
  if (state.children.length === 0 || !state.parent) {
    context.report.add('history-without-substates', name, { name: state.name });
    return null;
  }
  if (enclosing(from).includes(state)) return presentWithin(state, from, history);
  state.histories.add(history);
  return { state, history };
}
