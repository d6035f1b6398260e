// Merges all that is written of a machine (its parts, and the machine it reuses) into one tree.

import { closest } from '../english.js';
import { textOf } from '../source.js';
import type * as syntax from '../syntax/tree.js';
import { warnOfIdleClauses, type Context } from './context.js';

export type Behaviour = Exclude<
  syntax.StateItem,
  { kind: 'state' | 'divider' | 'removal' | 'mixset' | 'inert' }
>;

export interface Draft {
  readonly name: syntax.Name;
  doc: string | null;
  ending: syntax.StateDeclaration['ending'];
  /** Its substates. There are several lists where `||` divides them. */
  regions: Draft[][];
  behaviours: Behaviour[];
}

function emptyDraft(name: syntax.Name): Draft {
  return { name, doc: null, ending: null, regions: [], behaviours: [] };
}

/** What picks out a transition or action for removal. */
function identityOf(item: Behaviour): string {
  if (item.kind !== 'transition') return item.kind;
  const { trigger, guards } = item;
  const cause = trigger.kind === 'event' ? trigger.name.text : textOf(trigger);
  const conditions = guards.map(({ code }) => code.text).join();
  return `${trigger.kind === 'auto' ? '' : cause}[${conditions}]`.replace(/\s/g, '');
}

function remove(draft: Draft, { item }: syntax.Removal): void {
  if (item.kind === 'state') {
    draft.regions = draft.regions.map((states) =>
      states.filter(({ name }) => name.text !== item.name.text),
    );
  } else {
    draft.behaviours = draft.behaviours.filter((known) => identityOf(known) !== identityOf(item));
  }
}

function addItems(context: Context, draft: Draft, items: readonly syntax.StateItem[]): void {
  let region = 0;
  for (const item of items) {
    if (item.kind === 'divider') region++;
    else if (item.kind === 'removal') remove(draft, item);
    else if (item.kind === 'state') {
      let child = draft.regions.flat().find(({ name }) => name.text === item.name.text);
      if (!child) (draft.regions[region] ??= []).push((child = emptyDraft(item.name)));
      child.doc ??= item.doc;
      child.ending ??= item.ending;
      warnOfIdleClauses(context, item);
      addItems(context, child, item.items);
    } else if (item.kind !== 'mixset' && item.kind !== 'inert') draft.behaviours.push(item);
  }
}

function addPart(
  context: Context,
  draft: Draft,
  part: syntax.MachineDeclaration,
  within: readonly string[],
): void {
  const { declarations, report } = context;
  const reused = part.reuses?.name;
  if (reused) {
    const parts = declarations.machines.get(reused.text);
    const similar = closest(reused.text, declarations.machines.keys());
    if (!parts) report.add('unknown-machine', reused, { name: reused.text, similar });
    else if (within.includes(reused.text))
      report.add('machine-cycle', reused, { name: reused.text });
    else for (const inner of parts) addPart(context, draft, inner, [...within, reused.text]);
  }
  draft.doc = part.doc ?? draft.doc;
  addItems(context, draft, part.items);
}

export function draftMachine(context: Context, parts: readonly syntax.MachineDeclaration[]): Draft {
  const draft = emptyDraft(parts.at(-1)!.name);
  for (const part of parts) addPart(context, draft, part, []);
  return draft;
}
