// Merges all that is written of a machine (its parts, and the machine it reuses) into one tree.

import { requireWithin } from '../checks/size.js';
import { closest } from '../english.js';
import { textOf } from '../source.js';
import type * as syntax from '../syntax/tree.js';
import { joinFormerNames, type Context } from './context.js';

export type Behaviour = Exclude<
  syntax.StateItem,
  { kind: 'state' | 'divider' | 'removal' | 'mixset' | 'inert' }
>;

export interface Draft {
  readonly name: syntax.Name;
  doc: string | null;
  was?: syntax.Name | null;
  ending: syntax.StateDeclaration['ending'];
  /** So far it has only been named, as in `status.Busy { … }`. */
  isReopened?: boolean;
  /** Its substates. There are several lists where `||` divides them. */
  regions: Draft[][];
  behaviours: Behaviour[];
}

function emptyDraft(name: syntax.Name): Draft {
  return { name, doc: null, ending: null, regions: [], behaviours: [] };
}

function causeOf({ trigger, from }: syntax.TransitionDeclaration): string {
  const cause = trigger.kind === 'event' ? trigger.name.text : textOf(trigger);
  return `${from?.text ?? ''}:${trigger.kind === 'auto' ? '' : cause}`.replace(/\s/g, '');
}

/** What picks out a transition or action for removal. */
function identityOf(item: Behaviour): string {
  if (item.kind !== 'transition') return item.kind;
  const conditions = item.guards.map(({ code }) => code.text).join();
  return `${causeOf(item)}[${conditions}]`.replace(/\s/g, '');
}

function remove({ report }: Context, draft: Draft, removal: syntax.Removal): void {
  const { item } = removal;
  const size = (): number => draft.regions.flat().length + draft.behaviours.length;
  const before = size();
  if (item.kind === 'state') {
    draft.regions = draft.regions.map((states) =>
      states.filter(({ name }) => name.text !== item.name.text),
    );
  } else {
    draft.behaviours = draft.behaviours.filter((known) => identityOf(known) !== identityOf(item));
  }
  const hasGap = draft.behaviours.some(({ kind }) => kind === 'unreadable');
  if (size() === before && !hasGap)
    report.add('nothing-to-remove', removal, { state: draft.name.text });
}

function addItems(context: Context, draft: Draft, items: readonly syntax.StateItem[]): void {
  // A later block extends a state from any region. Within one block, each region has its own names.
  const earlier = draft.regions.flat();
  let region = 0;
  for (const item of items) {
    if (item.kind === 'divider') region++;
    else if (item.kind === 'removal') remove(context, draft, item);
    else if (item.kind === 'state') {
      const elsewhere = draft.regions.flat().filter((state) => earlier.includes(state));
      let child = [...(draft.regions[region] ?? []), ...elsewhere].find(
        ({ name }) => name.text === item.name.text,
      );
      if (!child) {
        child = { ...emptyDraft(item.name), isReopened: true };
        (draft.regions[region] ??= []).push(child);
      }
      child.isReopened &&= item.isReopened === true;
      child.doc ??= item.doc;
      child.ending ??= item.ending;
      child.was = joinFormerNames(context.report, child.was, item.was);
      addItems(context, child, item.items);
    } else if (item.kind !== 'mixset' && item.kind !== 'inert') {
      // Two parts may reuse the same machine.
      if (!draft.behaviours.includes(item)) draft.behaviours.push(item);
    }
  }
}

function addPart(
  context: Context,
  draft: Draft,
  part: syntax.MachineDeclaration,
  within: readonly string[],
  copies = { count: 0 },
): void {
  const { declarations, report } = context;
  const reused = part.reuses?.name;
  if (reused) {
    const parts = declarations.machines.get(reused.text);
    requireWithin(context, 'copies', ++copies.count, reused);
    const similar = parts ? null : closest(reused.text, declarations.machines.keys());
    const isCycle = within.includes(reused.text);
    if (!parts) report.add('unknown-machine', reused, { name: reused.text, similar });
    else if (isCycle) report.add('machine-cycle', reused, { name: reused.text });
    else
      for (const inner of parts) addPart(context, draft, inner, [...within, reused.text], copies);
    if (!parts || isCycle) draft.behaviours.push({ ...reused, kind: 'unreadable' });
  }
  draft.doc = part.doc ?? draft.doc;
  addItems(context, draft, part.items);
}

export function draftsWithin(draft: Draft): Draft[] {
  return [draft, ...draft.regions.flat().flatMap(draftsWithin)];
}

/** Whether a subclass's `own` leaves no occasion for what it inherits. */
function overrides(own: Behaviour, inherited: Behaviour): boolean {
  if (inherited.kind === 'refuse') {
    return own.kind === 'refuse' && own.event.text === inherited.event.text;
  }
  if (inherited.kind !== 'transition') return false;
  if (own.kind === 'refuse') return causeOf(inherited) === `:${own.event.text}`;
  if (own.kind !== 'transition' || causeOf(own) !== causeOf(inherited)) return false;
  const parameters = own.trigger.kind === 'event' ? own.trigger.parameters : [];
  if (own.by || parameters.some(({ domain }) => domain)) return false;
  return own.guards.length === 0 || identityOf(own) === identityOf(inherited);
}

/** A subclass's transitions are tried before those it inherits, and its actions run after. */
function inherit(draft: Draft, inherited: ReadonlySet<Behaviour>): void {
  const own = draft.behaviours.filter((behaviour) => !inherited.has(behaviour));
  const kept = draft.behaviours.filter(
    (behaviour) => inherited.has(behaviour) && !own.some((one) => overrides(one, behaviour)),
  );
  draft.behaviours = [
    ...own.filter(({ kind }) => kind === 'transition'),
    // Methods and invariants belong to the class, and are inherited with it.
    ...kept.filter(({ kind }) => kind !== 'method' && kind !== 'invariant'),
    ...own.filter(({ kind }) => kind !== 'transition'),
  ];
}

/** How many states the way leads through, in `status.Busy.Slow { … }`. */
function depthOf({ items: [first] }: { readonly items: readonly syntax.StateItem[] }): number {
  return first?.kind === 'state' && first.isReopened ? 1 + depthOf(first) : 0;
}

/** `generations` holds the parts that each class of a line has written, the oldest class first. */
export function draftMachine(
  context: Context,
  generations: readonly (readonly syntax.MachineDeclaration[])[],
): Draft {
  const draft = emptyDraft(generations.flat().at(-1)!.name);
  for (const parts of generations) {
    const inherited = new Set(draftsWithin(draft).flatMap(({ behaviours }) => behaviours));
    // A state is declared before it is reopened, so that reopening makes none the initial one.
    const ordered = parts.toSorted((a, b) => depthOf(a) - depthOf(b));
    for (const part of ordered) addPart(context, draft, part, []);
    if (inherited.size > 0) for (const state of draftsWithin(draft)) inherit(state, inherited);
  }
  return draft;
}
