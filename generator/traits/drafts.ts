// A machine as a tree that can be changed, and the way back to syntax.

import type { Context } from '../resolve/context.js';
import { draftMachine, type Draft } from '../resolve/drafts.js';
import type * as syntax from '../syntax/tree.js';

export interface DraftMachine {
  /** All but its items is kept. */
  readonly head: syntax.MachineDeclaration;
  readonly root: Draft;
}

/** The machine's root, then each state down to this one. */
export type Line = readonly Draft[];

export function linesWithin(line: Line): Line[] {
  const children = line.at(-1)!.regions.flat();
  return [line, ...children.flatMap((child) => linesWithin([...line, child]))];
}

export function pathOf(line: Line): string {
  return line.map(({ name }) => name.text).join('.');
}

/** The state that a name, written at `from`, stands for: of several, the nearest. */
export function lineNamed(from: Line, name: string): Line | undefined {
  // Most targets are siblings, which saves a search of the whole machine.
  const sibling = from
    .at(-2)
    ?.regions.flat()
    .find((state) => state.name.text === name);
  if (sibling) return [...from.slice(0, -1), sibling];
  const nearness = (line: Line): number => {
    const shared = line.slice(0, -1).filter((state, depth) => state === from[depth]).length;
    const isSibling = line.length === from.length && shared === from.length - 1;
    return isSibling ? Infinity : shared - line.length / 1000;
  };
  return linesWithin(from.slice(0, 1))
    .filter((line) => line.length > 1 && `.${pathOf(line)}`.endsWith(`.${name}`))
    .reduce<Line | undefined>(
      (best, line) => (best && nearness(best) >= nearness(line) ? best : line),
      undefined,
    );
}

/** Moves each `event From -> To;` into its source state, if the machine has that state. */
function settleTransitions(line: Line): void {
  const state = line.at(-1)!;
  for (const transition of state.behaviours.filter((one) => one.kind === 'transition')) {
    const source = transition.from && lineNamed(line, transition.from.text)?.at(-1);
    if (!source) continue;
    state.behaviours = state.behaviours.filter((other) => other !== transition);
    source.behaviours.push({ ...transition, from: null });
  }
}

/** `parts` are the definitions of one machine in one class or trait. */
export function draftOf(
  context: Context,
  parts: readonly syntax.MachineDeclaration[],
): DraftMachine {
  const root = draftMachine(context, [parts]);
  const lines = linesWithin([root]);
  for (const state of lines.map((line) => line.at(-1)!)) {
    state.regions = state.regions.filter((region) => region.length > 0);
  }
  lines.forEach(settleTransitions);
  const reused = parts.flatMap(
    ({ reuses }) => context.declarations.machines.get(reuses?.name.text ?? '') ?? [],
  );
  return { head: joinHeads([...parts, ...reused]), root };
}

/** The first to say something of the whole machine decides. */
export function joinHeads(heads: readonly syntax.MachineDeclaration[]): syntax.MachineDeclaration {
  return heads.reduce((first, next) => ({
    ...first,
    was: first.was ?? next.was,
    visible: first.visible ?? next.visible,
    editable: first.editable ?? next.editable,
    delivery: first.delivery === 'direct' ? next.delivery : first.delivery,
  }));
}

function stateOf(draft: Draft): syntax.StateDeclaration {
  const { regions, behaviours, ...heading } = draft;
  const { source, start, end } = draft.name;
  const divider = { kind: 'divider', source, start, end } as const;
  const states = regions.flatMap((region) => [divider, ...region.map(stateOf)]).slice(1);
  const items = [...behaviours, ...states];
  return { kind: 'state', source, start, end, ...heading, was: draft.was ?? null, items };
}

export function declarationOf({ head, root }: DraftMachine): syntax.MachineDeclaration {
  const { name, doc, items } = stateOf(root);
  return { ...head, name, doc, items, reuses: null };
}

/** What sets a transition off: `go()`, `after(5)`, or nothing. */
export function causeOf({ trigger }: syntax.TransitionDeclaration): string {
  if (trigger.kind === 'event') return `${trigger.name.text}()`;
  if (trigger.kind === 'auto') return '';
  return 'code' in trigger ? `${trigger.kind}(${compact(trigger.code.text)})` : trigger.kind;
}

export function guardsOf({ guards }: syntax.TransitionDeclaration): string {
  return guards.map(({ code }) => `[${compact(code.text)}]`).join('');
}

/** Without the white space outside its strings. */
export function compact(code: string): string {
  return code.replace(/("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\s+/g, '$1');
}
