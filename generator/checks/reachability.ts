// Finds the states that no run of a machine can enter, whatever its guards say.

import { ownMembers } from '../hierarchy.js';
import type { State } from '../model.js';
import type { Context } from '../resolve/context.js';
import { enclosing, pathOf, statesWithin } from '../states.js';

/** The state, and those within it that it starts in. */
function startingIn(state: State): State[] {
  const first = state.isParallel ? state.children : state.children.slice(0, 1);
  return [state, ...first.flatMap(startingIn)];
}

/** All that is active once a transition has led to `target`. */
function enteredWith(target: State): State[] {
  const line = [target, ...enclosing(target)];
  const otherRegions = line.flatMap((state) =>
    state.parent?.isParallel ? state.parent.children.filter((region) => region !== state) : [],
  );
  return [...line, ...[target, ...otherRegions].flatMap(startingIn)];
}

function targetsOf({ transitions }: State): State[] {
  return transitions.flatMap(({ target }) => target?.state ?? []);
}

function reachedFrom(start: State): Set<State> {
  const targets = new Set([start]);
  const reached = new Set<State>();
  for (const target of targets) {
    for (const state of enteredWith(target).filter((one) => !reached.has(one))) {
      reached.add(state);
      for (const next of targetsOf(state)) targets.add(next);
    }
  }
  return reached;
}

/** The same for the copies that subclasses, traits and reuse make of one written state. */
function identityOf({ span }: State): string {
  return `${span.source.path}:${span.start}`;
}

export function checkReachability({ model, report }: Context): void {
  const machines = [...model.classes.values()].flatMap((type) => ownMembers(type, 'machine'));
  const excused = new Set<string>();
  const excuse = (states: Iterable<State>): void => {
    for (const state of states) excused.add(identityOf(state));
  };
  for (const { root, owner } of machines) {
    const states = statesWithin(root);
    // What could not be read may hold the way in.
    const isUnjudged =
      model.incomplete || owner.incomplete || states.flatMap(targetsOf).length === 0;
    excuse(isUnjudged ? states : reachedFrom(root));
  }
  for (const { root } of machines) {
    const lost = statesWithin(root).filter((state) => !excused.has(identityOf(state)));
    const followers = new Set(lost.flatMap(targetsOf));
    // One missing transition cuts off all that follows it, and only the first state is named.
    for (const state of lost.toSorted(
      (a, b) => Number(followers.has(a)) - Number(followers.has(b)),
    )) {
      if (state.isImplied || excused.has(identityOf(state))) continue;
      if (state.parent && !state.parent.isImplied && !excused.has(identityOf(state.parent)))
        continue;
      report.add('unreachable-state', state.span, { name: pathOf(state) });
      excuse([...statesWithin(state), ...reachedFrom(state)]);
    }
  }
}
