// Resolves a class's state machines.

import { ancestry } from '../hierarchy.js';
import type { Action, Class, Machine, State } from '../model.js';
import type * as syntax from '../syntax/tree.js';
import { bodyOf, ruleOf, snippetOf, warnOfIdleClauses, type Context } from './context.js';
import { draftMachine, type Behaviour, type Draft } from './drafts.js';
import { resolveStateMethod } from './methods.js';
import { declareEvents, resolveRefusal, resolveTransition } from './transitions.js';

interface Placed {
  readonly state: State;
  readonly behaviour: Behaviour;
}

function draftsWithin(draft: Draft): Draft[] {
  return [draft, ...draft.regions.flat().flatMap(draftsWithin)];
}

function targetsWithin(draft: Draft): string[] {
  return draftsWithin(draft)
    .flatMap(({ behaviours }) => behaviours)
    .flatMap((behaviour) => (behaviour.kind === 'transition' && behaviour.target?.text) || []);
}

/** `-> Final` needs no state of that name to be written. */
function implyFinal(root: Draft): void {
  const isWritten = draftsWithin(root).some(({ name }) => name.text === 'Final');
  if (isWritten || !targetsWithin(root).includes('Final')) return;
  const name = { ...root.name, text: 'Final' };
  root.regions.at(-1)?.push({ name, doc: null, ending: 'final', regions: [], behaviours: [] });
}

/**
 * A region that is a single state needs no state around it, unless it re-enters itself: XState
 * would then restart the other regions too.
 */
function standsAlone([only, ...others]: readonly Draft[]): boolean {
  const name = only!.name.text;
  const reenters = targetsWithin(only!).some(
    (target) =>
      target
        .replace(/\.H(Star)?$/, '')
        .split('.')
        .at(-1) === name,
  );
  return others.length === 0 && !reenters;
}

function stateOf(draft: Draft, machine: string, parent: State | null, isImplied = false): State {
  const state: State = {
    name: draft.name.text,
    span: draft.name,
    doc: draft.doc,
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

function build(draft: Draft, state: State, placed: Placed[]): State {
  placed.push(...draft.behaviours.map((behaviour) => ({ state, behaviour })));
  const regions = draft.regions.filter((region) => region.length > 0);
  state.isParallel = regions.length > 1;
  regions.forEach((region, index) => {
    let parent = state;
    if (state.isParallel && !standsAlone(region)) {
      const name = { ...region[0]!.name, text: `region${index + 1}` };
      parent = stateOf({ ...draft, name, doc: null, ending: null }, state.machine, state, true);
    }
    for (const child of region) build(child, stateOf(child, state.machine, parent), placed);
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

function resolveBehaviour(context: Context, owner: Class, { state, behaviour }: Placed): void {
  switch (behaviour.kind) {
    case 'transition':
      return resolveTransition(context, behaviour, owner, state);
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
  const editable = parts.find((part) => part.editable)?.editable;
  owner.members.push({
    kind: 'attribute',
    name: root.name,
    span: root.span,
    doc: root.doc,
    owner,
    type: { kind: 'states', names },
    initial: snippetOf(context, first, 'expression', { owner, may: 'change' }),
    isLazy: false,
    isDefaulted: false,
    unique: null,
    immutable: null,
    isInternal: false,
    editable: editable ? ruleOf(context, editable, { owner, may: 'read' }) : null,
  });
}

function deliveryOf(
  context: Context,
  parts: readonly syntax.MachineDeclaration[],
): Machine['delivery'] {
  const reused = parts.flatMap(
    ({ reuses }) => context.declarations.machines.get(reuses?.name.text ?? '') ?? [],
  );
  return [...parts, ...reused].find(({ delivery }) => delivery !== 'direct')?.delivery ?? 'direct';
}

function machinesWrittenIn({ declarations }: Context, type: Class): syntax.MachineDeclaration[] {
  return declarations.classes.get(type.name)!.members.filter((member) => member.kind === 'machine');
}

/** A subclass that repeats a machine's name extends that machine. */
export function resolveMachines(context: Context, owner: Class): void {
  const names = new Set(machinesWrittenIn(context, owner).map(({ name }) => name.text));
  const written = ancestry(owner)
    .toReversed()
    .flatMap((type) => machinesWrittenIn(context, type));
  const placed: Placed[] = [];
  for (const name of names) {
    const parts = written.filter((part) => part.name.text === name);
    for (const part of parts) warnOfIdleClauses(context, part);
    const draft = draftMachine(context, parts);
    implyFinal(draft);
    const before = placed.length;
    const root = build(draft, stateOf(draft, name, null), placed);
    const isPlain = root.children.every(({ children, ending }) => children.length === 0 && !ending);
    if (root.children.length === 0) {
      owner.incomplete = true;
      const isExplained =
        parts.some(({ reuses }) => reuses) ||
        draft.behaviours.some(({ kind }) => kind === 'unreadable');
      if (!isExplained) context.report.add('empty-machine', root.span, { name });
      placed.length = before;
    } else if (placed.length === before && isPlain && !root.isParallel) {
      resolveAsAttribute(context, owner, root, parts);
    } else {
      const delivery = deliveryOf(context, parts);
      owner.members.push({
        kind: 'machine',
        name,
        span: root.span,
        doc: root.doc,
        owner,
        delivery,
        root,
      });
    }
  }
  const behaviours = placed.map(({ behaviour }) => behaviour);
  owner.incomplete ||= behaviours.some(({ kind }) => kind === 'unreadable');
  const transitions = behaviours.filter((behaviour) => behaviour.kind === 'transition');
  declareEvents(context, owner, transitions);
  for (const item of placed) {
    resolveBehaviour(context, owner, item);
  }
}
