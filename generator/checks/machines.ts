// Checks a machine's states and transitions.

import { ownMembers } from '../hierarchy.js';
import type { Machine, State } from '../model.js';
import type { Context } from '../resolve/context.js';
import { textOf } from '../source.js';
import { enclosing, eventsTakenBy, pathOf, statesWithin } from '../states.js';
import { compact } from '../traits/drafts.js';

function checkName({ report }: Context, { name, span, parent }: State): void {
  const isHistory = (name === 'H' || name === 'HStar') && parent?.histories.has(name);
  if (name === '__proto__' || name.startsWith('$') || isHistory) {
    report.add('reserved-name', span, { name });
  } else if (name === 'H' || name === 'HStar') report.add('state-named-history', span, { name });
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
  /** For each cause, the guards of the earlier transitions that anyone may set off. */
  const earlier = new Map<unknown, string[][]>();
  for (const { trigger, span, by, domains, guards, argumentNames } of state.transitions) {
    if ('value' in trigger) continue;
    const cause = trigger.kind === 'event' ? trigger.event : trigger.kind;
    const conditions = guards.map(
      ({ test }) => `${argumentNames.join()}:${compact(test.code.text)}`,
    );
    const rivals = earlier.get(cause) ?? [];
    earlier.set(cause, rivals);
    if (rivals.some((needed) => needed.every((one) => conditions.includes(one)))) {
      report.add('shadowed-transition', span, { state: pathOf(state) || state.name });
    } else if (!by && domains.length === 0) rivals.push(conditions);
  }
}

/** Whether the machine is in this state, and in no other branch, from the start. */
function isOnlyStart(state: State): boolean {
  return [state, ...enclosing(state)].every(
    (one) => !one.parent || (!one.parent.isParallel && one.parent.children[0] === one),
  );
}

function checkFinal({ report }: Context, state: State): void {
  const { name, span, ending, transitions } = state;
  if (ending !== 'final') return;
  const before = span.source.text.slice(Math.max(0, span.start - 80), span.start);
  if (textOf(span) === 'Final' && !/\bfinal\s+$/.test(before)) {
    return report.add(isOnlyStart(state) ? 'starts-in-final' : 'state-named-final', span, {});
  }
  // A final state in a region waits for the other regions, and can be left meanwhile.
  if (enclosing(state).some(({ isParallel }) => isParallel)) return;
  const leaving = transitions.find(({ trigger }) => trigger.kind === 'event');
  if (leaving) report.add('leaving-final-state', leaving.span, { name });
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
    checkFinal(context, state);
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
