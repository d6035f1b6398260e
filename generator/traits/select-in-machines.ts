// Finds the machine, region, state, event or transition that each operator names.

import { closest } from '../english.js';
import type { Draft } from '../resolve/drafts.js';
import type { TransitionDeclaration, Trigger } from '../syntax/tree.js';
import { causeOf, compact, guardsOf, linesWithin } from './drafts.js';
import { typesOf } from './identity.js';
import { findPath, similarPath, textsOf, type Found } from './paths.js';
import { renames, type Operator, type Selection } from './selection.js';

type EventTrigger = Extract<Trigger, { kind: 'event' }>;

export function transitionsOf({ behaviours }: Draft): TransitionDeclaration[] {
  return behaviours.filter((behaviour) => behaviour.kind === 'transition');
}

export function triggersWithin(root: Draft): EventTrigger[] {
  return linesWithin([root])
    .flatMap((line) => transitionsOf(line.at(-1)!))
    .flatMap(({ trigger }) => (trigger.kind === 'event' ? [trigger] : []));
}

function signatureOf({ name, parameters }: EventTrigger): string {
  return `${name.text}(${typesOf(parameters)})`;
}

function find(
  selection: Selection,
  roots: readonly Draft[],
  operator: Operator,
  path: readonly string[],
): Found | undefined {
  const found = findPath(roots, path);
  const what = path.length > 1 ? 'state or region' : 'state machine';
  if (!found) selection.lacks(operator, what, path.join('.'), similarPath(roots, path));
  return found;
}

/** `sm.go() as start`, `*.go() as start` or `go() as start`. */
function selectEvent(selection: Selection, roots: readonly Draft[], operator: Operator): void {
  const path = textsOf(operator.path);
  const name = path.pop()!;
  const isEverywhere = (path[0] ?? '*') === '*';
  const within = isEverywhere ? roots : find(selection, roots, operator, path)?.line;
  if (!within) return;
  const all = within.flatMap(triggersWithin);
  const named = all.filter((trigger) => trigger.name.text === name);
  const written = `${name}(${selection.typesOf(operator)})`;
  if (named.some(({ parameters }) => selection.fits(operator, parameters))) {
    for (const trigger of named) selection.apply(operator, trigger, written);
    return;
  }
  const near = closest(name, textsOf(all.map((trigger) => trigger.name)));
  const meant = named[0] ?? all.find((trigger) => trigger.name.text === near);
  selection.lacks(operator, 'event', written, meant ? signatureOf(meant) : null);
}

/** `-sm.Idle.go()[ready]`, or for one without an event, `-sm.Idle.[ready]`. */
function selectTransition(selection: Selection, roots: readonly Draft[], operator: Operator): void {
  const path = textsOf(operator.path);
  const event = operator.parameterTypes === null ? null : path.pop()!;
  const state = find(selection, roots, operator, path)?.line.at(-1);
  if (!state) return;
  const guard = operator.guard ? `[${compact(operator.guard)}]` : '';
  const cause = event === null ? '' : `${event}()`;
  const all = transitionsOf(state);
  const sameCause = all.filter((transition) => causeOf(transition) === cause);
  const fits = ({ trigger }: TransitionDeclaration): boolean =>
    trigger.kind !== 'event' ||
    trigger.parameters.length === 0 ||
    selection.fits(operator, trigger.parameters);
  // As in Umple, to keep an event without naming a guard keeps all its transitions.
  const anyGuard = operator.kind === 'keep' && operator.guard === null;
  const named = sameCause.filter((one) => fits(one) && (anyGuard || guardsOf(one) === guard));
  const shown = (rest: string): string => `${path.join('.')}.${rest || '[]'}`;
  const written = shown((event === null ? '' : `${event}(${selection.typesOf(operator)})`) + guard);
  for (const transition of named) selection.apply(operator, transition, written);
  if (named.length > 0) return;
  const nameOf = (one: TransitionDeclaration): string =>
    (one.trigger.kind === 'event' ? signatureOf(one.trigger) : causeOf(one)) + guardsOf(one);
  const near = closest(cause, all.map(causeOf));
  const meant = sameCause[0] ?? all.find((transition) => causeOf(transition) === near);
  selection.lacks(operator, 'transition', written, meant ? shown(nameOf(meant)) : null);
}

function selectState(selection: Selection, roots: readonly Draft[], operator: Operator): void {
  const path = textsOf(operator.path);
  const found = find(selection, roots, operator, path);
  if (!found) return;
  const [state, name] = [found.line.at(-1)!, path.join('.')];
  const region = found.line.at(-2)?.regions.find(([first]) => first === state);
  if (region && !found.isRegion && operator.kind === 'remove') {
    return selection.refuse('removed-initial-state', operator, { name });
  }
  if (!found.isRegion || operator.kind === 'rename') return selection.apply(operator, state, name);
  selection.apply(operator, region!, name);
  // A region's name is that of its first state.
  if (renames(operator)) selection.apply({ ...operator, kind: 'rename' }, state, name);
}

export function selectInMachines(
  selection: Selection,
  roots: readonly Draft[],
  operator: Operator,
): void {
  const { path, parameterTypes, guard, newName, visibility, kind } = operator;
  const isPlace = parameterTypes === null && guard === null;
  const isEvent = kind === 'rename' && guard === null && path.length <= 2;
  const refuse = (fault: 'visibility' | 'dotted' | 'transition'): void =>
    selection.refuse('misplaced-as', operator, { fault });
  if (visibility) refuse('visibility');
  else if (newName?.text.includes('.') && !(isPlace && path.length === 1)) refuse('dotted');
  else if (isPlace) selectState(selection, roots, operator);
  else if (isEvent) selectEvent(selection, roots, operator);
  else if (newName) refuse('transition');
  else selectTransition(selection, roots, operator);
}
