// Checks a machine's states and transitions.

import { ownMembers } from '../hierarchy.js';
import type { Machine, State } from '../model.js';
import type { Context } from '../resolve/context.js';
import { enclosing, eventsTakenBy, pathOf, statesWithin } from '../states.js';

function checkName({ report }: Context, { name, span, parent }: State): void {
  const isHistory = (name === 'H' || name === 'HStar') && parent?.histories.has(name);
  if (name === '__proto__' || name.startsWith('$') || isHistory) {
    report.add('reserved-name', span, { name });
  }
}

/** Umple would take the outer transition first. */
function warnOfOuterTransitions({ report }: Context, state: State): void {
  for (const { trigger, span } of state.transitions) {
    if (trigger.kind !== 'event') continue;
    const outer = enclosing(state).find((around) => eventsTakenBy(around).includes(trigger.event));
    if (!outer) continue;
    const details = { event: trigger.event.name, inner: state.name, outer: outer.name };
    report.add('inner-transition-wins', span, details);
  }
}

function warnOfShadowing({ report }: Context, state: State): void {
  const settled = new Set<unknown>();
  for (const { trigger, span, by, domains, guards } of state.transitions) {
    if (trigger.kind !== 'event' && trigger.kind !== 'auto') continue;
    const cause = trigger.kind === 'event' ? trigger.event : trigger.kind;
    if (settled.has(cause))
      report.add('shadowed-transition', span, { state: pathOf(state) || state.name });
    if (!by && domains.length + guards.length === 0) settled.add(cause);
  }
}

/** Of two transitions that would exit the same state, XState takes the earlier region's. */
function warnOfLosingRegions({ report }: Context, state: State): void {
  const regions = [state, ...enclosing(state)].filter(({ parent }) => parent?.isParallel);
  for (const { trigger, target, span } of state.transitions) {
    if (trigger.kind !== 'event' || !target) continue;
    const rival = regions
      .filter((region) => !enclosing(target.state).includes(region))
      .flatMap((region) => {
        const siblings = region.parent!.children;
        return siblings.slice(0, siblings.indexOf(region)).flatMap(statesWithin);
      })
      .find(({ transitions }) =>
        transitions.some(
          (other) =>
            other.trigger.kind === 'event' &&
            other.trigger.event === trigger.event &&
            other.target &&
            other.target.state !== target.state,
        ),
      );
    if (!rival) continue;
    report.add('earlier-region-wins', span, { event: trigger.event.name, state: rival.name });
  }
}

function checkMachine(context: Context, { root, delivery }: Machine): void {
  for (const state of statesWithin(root)) {
    if (state.parent) checkName(context, state);
    warnOfOuterTransitions(context, state);
    warnOfShadowing(context, state);
    warnOfLosingRegions(context, state);
    const unspecified = state.transitions.find(({ trigger }) => trigger.kind === 'unspecified');
    if (unspecified && delivery === 'pooled') {
      context.report.add('unspecified-in-pool', unspecified.span, {});
    }
  }
}

export function checkMachines(context: Context): void {
  for (const type of context.model.classes.values()) {
    for (const machine of ownMembers(type, 'machine')) checkMachine(context, machine);
  }
}
