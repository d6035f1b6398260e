// Resolves a class's state machines.

import { NEVER_LENIENT } from '../diagnostics/report.js';
import { closest } from '../english.js';
import { ancestry, descendants } from '../hierarchy.js';
import type { Action, Class, Machine, Rule, State } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { statesWithin } from '../states.js';
import { bodyOf, joinFormerNames, ruleOf, snippetOf, clauseOf, type Context } from './context.js';
import { draftMachine, draftsWithin, type Behaviour, type Draft } from './drafts.js';
import { lastPart } from './gather.js';
import { resolveStateMethod } from './methods.js';
import { statesNamed } from './targets.js';
import { declareEvents, resolveRefusal, resolveTransition } from './transitions.js';

interface Placed {
  readonly state: State;
  readonly behaviour: Behaviour;
}

function transitionsOf({ behaviours }: Draft): syntax.TransitionDeclaration[] {
  return behaviours.filter((behaviour) => behaviour.kind === 'transition');
}

function hasGap({ behaviours }: Draft): boolean {
  return behaviours.some(({ kind }) => kind === 'unreadable');
}

function leadsToFinal(draft: Draft): boolean {
  return transitionsOf(draft).some(({ target }) => target?.text === 'Final');
}

function isParallel({ regions }: Draft): boolean {
  return regions.filter((region) => region.length > 0).length > 1;
}

/**
 * `-> Final` needs no state of that name to be written. It ends the region that it is in, or else
 * the machine: `home` is the list of states that it joins.
 */
function implyFinal(draft: Draft, home: Draft[]): void {
  if (leadsToFinal(draft) && !home.some(({ name }) => name.text === 'Final')) {
    const name = { ...draft.name, text: 'Final' };
    home.push({ name, doc: null, ending: 'final', regions: [], behaviours: [] });
  }
  draft.regions.forEach((region) => {
    for (const child of region) {
      const isNamedRegion = region.length === 1 && !isParallel(child) && !leadsToFinal(child);
      const own =
        (isNamedRegion && child.regions.filter((states) => states.length > 0)[0]) || region;
      implyFinal(child, isParallel(draft) ? own : home);
    }
  });
}

/**
 * A region that is a single state needs no state around it, unless it re-enters itself: XState
 * would then restart the other regions too.
 */
function standsAlone([only, ...others]: readonly Draft[], root: Draft): boolean {
  if (others.length > 0) return false;
  const names = draftsWithin(only!).map(({ name }) => name.text);
  const lastOf = (path: string): string => path.split('.').at(-1)!;
  const standalone = transitionsOf(root).filter(
    ({ from }) => from && names.includes(lastOf(from.text)),
  );
  const reenters = [...draftsWithin(only!).flatMap(transitionsOf), ...standalone].some(
    ({ target }) => target && lastOf(target.text.replace(/\.H(Star)?$/, '')) === names[0],
  );
  const resumes = transitionsOf(only!).some(({ target }) => lastOf(target?.text ?? '') === 'HStar');
  return !reenters && !resumes;
}

function stateOf(draft: Draft, machine: string, parent: State | null, isImplied = false): State {
  const state: State = {
    name: draft.name.text,
    span: draft.name,
    doc: draft.doc,
    was: draft.was,
    machine,
    parent,
    children: [],
    isParallel: false,
    isImplied,
    ending: draft.ending ?? (parent && draft.name.text === 'Final' ? 'final' : null),
    histories: new Set(),
    entry: [],
    exit: [],
    activities: [],
    transitions: [],
    refusals: [],
  };
  parent?.children.push(state);
  return state;
}

function regionName(regions: readonly Draft[][], index: number): string {
  const isTaken = (text: string): boolean => regions.flat().some(({ name }) => name.text === text);
  let number = index + 1;
  while (isTaken(`region${number}`)) number += regions.length;
  return `region${number}`;
}

function build(draft: Draft, state: State, placed: Placed[], root = draft): State {
  placed.push(...draft.behaviours.map((behaviour) => ({ state, behaviour })));
  const regions = draft.regions.filter((region) => region.length > 0);
  state.isParallel = isParallel(draft);
  regions.forEach((region, index) => {
    let parent = state;
    if (state.isParallel && !standsAlone(region, root)) {
      const name = { ...region[0]!.name, text: regionName(regions, index) };
      parent = stateOf(
        { ...draft, name, doc: null, was: null, ending: null },
        state.machine,
        state,
        true,
      );
    }
    for (const child of region) build(child, stateOf(child, state.machine, parent), placed, root);
  });
  return state;
}

function resolveAction(context: Context, written: syntax.StateAction, owner: Class): Action[] {
  const may = written.kind === 'do' ? 'await' : 'change';
  const body = bodyOf(context, written.bodies, 'statements', { owner, may });
  const guard =
    written.guard && snippetOf(context, written.guard.code, 'condition', { owner, may: 'read' });
  return body ? [{ span: written, doc: written.doc, guard, body }] : [];
}

function resolveBehaviour(
  context: Context,
  owner: Class,
  { state, behaviour }: Placed,
  partial: ReadonlySet<string>,
): void {
  switch (behaviour.kind) {
    case 'transition':
      return resolveTransition(context, behaviour, owner, state, partial.has(state.machine));
    case 'refuse':
      return resolveRefusal(context, behaviour, owner, state);
    case 'entry':
    case 'exit':
      return void state[behaviour.kind].push(...resolveAction(context, behaviour, owner));
    case 'do':
      return void state.activities.push(...resolveAction(context, behaviour, owner));
    case 'method':
      return resolveStateMethod(context, behaviour, owner, state);
    case 'invariant': {
      const rule = ruleOf(context, behaviour.condition, { owner, may: 'timeless' });
      owner.invariants.push({ ...rule, doc: behaviour.doc, state: state.parent && state });
    }
  }
}

/** A flat machine with no behaviour at all is an attribute that holds one of its states' names. */
function resolveAsAttribute(
  context: Context,
  owner: Class,
  root: State,
  parts: readonly syntax.MachineDeclaration[],
): void {
  const names = root.children.map(({ name }) => name);
  const first = { ...root.children[0]!.span, text: `'${names[0]}'` };
  owner.members.push({
    kind: 'attribute',
    name: root.name,
    span: root.span,
    doc: root.doc,
    was: root.was,
    owner,
    type: { kind: 'states', names, states: root.children },
    initial: snippetOf(context, first, 'expression', { owner, may: 'change' }),
    isLazy: false,
    isDefaulted: false,
    unique: null,
    immutable: null,
    isInternal: false,
    editable: clauseOf(context, parts.find((part) => part.editable)?.editable, owner),
    visible: visibleOf(context, parts, owner),
  });
}

/** A machine's parts, and the standalone machines that they reuse. */
function withReused(
  context: Context,
  parts: readonly syntax.MachineDeclaration[],
): syntax.MachineDeclaration[] {
  const reused = parts.flatMap(
    ({ reuses }) => context.declarations.machines.get(reuses?.name.text ?? '') ?? [],
  );
  return [...parts, ...reused];
}

function deliveryOf(
  context: Context,
  parts: readonly syntax.MachineDeclaration[],
): Machine['delivery'] {
  return (
    withReused(context, parts).find(({ delivery }) => delivery !== 'direct')?.delivery ?? 'direct'
  );
}

/** A part that said something else would be ignored, and leave a secret open. */
function visibleOf(
  context: Context,
  parts: readonly syntax.MachineDeclaration[],
  owner: Class,
): Rule | null {
  const [first, ...others] = withReused(context, parts).flatMap(({ visible }) => visible ?? []);
  const other = others.find(({ code }) => code.text.trim() !== first!.code.text.trim());
  if (other)
    context.report.add('two-visibles', other, { name: parts[0]!.name.text, first: first! });
  return clauseOf(context, first, owner);
}

function machinesWrittenIn({ declarations }: Context, type: Class): syntax.MachineDeclaration[] {
  return declarations.classes.get(type.name)!.members.filter((member) => member.kind === 'machine');
}

/** Whether a missing file, trait or parent, or an unreadable member, may hold parts of machines. */
function mayLackParts({ declarations }: Context, owner: Class): boolean {
  const { classes, incomplete } = declarations;
  const isGap = (member: syntax.Member): boolean =>
    member.kind === 'unreadable' ||
    (member.kind === 'isA' && !classes.has(lastPart(member.name.text)));
  return incomplete || ancestry(owner).some(({ name }) => classes.get(name)!.members.some(isGap));
}

/** States that `status.Busy { … }` names, but that nothing declares. */
function reportUndeclared(context: Context, { regions }: Draft, machine: string): void {
  const states = regions.flat();
  const known = states.filter(({ isReopened }) => !isReopened).map(({ name }) => name.text);
  for (const state of states) {
    const name = state.name.text;
    const details = { name, machine, similar: closest(name, known) };
    if (state.isReopened) context.report.add('unknown-state', state.name, details, NEVER_LENIENT);
    else reportUndeclared(context, state, machine);
  }
}

/** Umple makes an empty state of a name that a transition leads to, and that nothing declares. */
function implyTargets({ report }: Context, root: State, placed: readonly Placed[]): void {
  for (const { state, behaviour } of placed) {
    const name = behaviour.kind === 'transition' ? behaviour.target : null;
    if (!name || /\.|^H(Star)?$/.test(name.text)) continue;
    if (statesNamed(state, name.text).length > 0) continue;
    const known = statesWithin(root)
      .slice(1)
      .map((one) => one.name);
    report.add('unknown-state', name, {
      name: name.text,
      machine: root.name,
      similar: closest(name.text, known),
    });
    const draft = { name, doc: null, ending: null, regions: [], behaviours: [] };
    stateOf(draft, root.name, root.isParallel ? (state.parent ?? root) : root);
  }
}

/** A subclass that repeats a machine's name extends that machine. */
export function resolveMachines(context: Context, owner: Class): void {
  const names = new Set(machinesWrittenIn(context, owner).map(({ name }) => name.text));
  const placed: Placed[] = [];
  /** The machines that may have states which could not be read. */
  const partial = new Set(mayLackParts(context, owner) ? names : []);
  for (const name of names) {
    const partsIn = (type: Class): syntax.MachineDeclaration[] =>
      machinesWrittenIn(context, type).filter((part) => part.name.text === name);
    const generations = ancestry(owner).toReversed().map(partsIn);
    const parts = generations.flat();
    const isExtended =
      parts.length > partsIn(owner).length || descendants(owner).flatMap(partsIn).length > 0;
    const draft = draftMachine(context, generations);
    for (const part of parts) {
      draft.was = joinFormerNames(context.report, draft.was, part.was);
    }
    if (!draftsWithin(draft).some((state) => state.name.text === 'Final')) {
      implyFinal(draft, draft.regions.at(-1) ?? []);
    }
    if (draftsWithin(draft).some(hasGap)) {
      partial.add(name);
      owner.incomplete = true;
    }
    if (!partial.has(name)) reportUndeclared(context, draft, name);
    const before = placed.length;
    const root = build(draft, stateOf(draft, name, null), placed);
    if (context.report.isLenient) implyTargets(context, root, placed.slice(before));
    const isPlain = root.children.every(({ children, ending }) => children.length === 0 && !ending);
    if (root.children.length === 0) {
      if (!partial.has(name)) context.report.add('empty-machine', root.span, { name });
      placed.length = before;
    } else if (placed.length === before && isPlain && !root.isParallel && !isExtended) {
      resolveAsAttribute(context, owner, root, parts);
    } else {
      const delivery = deliveryOf(context, parts);
      owner.members.push({
        kind: 'machine',
        name,
        span: root.span,
        doc: root.doc,
        was: root.was,
        owner,
        visible: visibleOf(context, parts, owner),
        delivery,
        root,
      });
    }
  }
  const behaviours = placed.map(({ behaviour }) => behaviour);
  const transitions = behaviours.filter((behaviour) => behaviour.kind === 'transition');
  declareEvents(context, owner, transitions);
  for (const item of placed) {
    resolveBehaviour(context, owner, item, partial);
  }
}
