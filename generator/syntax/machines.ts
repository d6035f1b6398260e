// State machines, their states, and what a state may hold.

import {
  block,
  documented,
  loneSemicolon,
  mixsetOf,
  semicolon,
  startsMixset,
  type Items,
} from './blocks.js';
import { bodies, clauses, formerName, guard, isLanguage, noClauses, startsBody } from './code.js';
import { invariant } from './constraints.js';
import { blockExtent } from './embedded.js';
import { valueList } from './enums.js';
import { rule, ruleByShape, type Grammar, type Rule } from './grammar.js';
import { inert, startsInert } from './inert.js';
import { parent } from './inheritance.js';
import { method, methodParenthesis } from './methods.js';
import { EMPTY_STATE, SKIPPED } from './leniency.js';
import { name, startsClause, nameOf } from './names.js';
import { fail, limitNesting, mistake, skipDeclaration } from './recovery.js';
import { scan, type Token } from './scanner.js';
import { refusal, standaloneTransition, startsRefusal, transition } from './transitions.js';
import type {
  ActiveBlock,
  MachineDeclaration,
  Mixset,
  Name,
  RegionDivider,
  Removal,
  StateAction,
  StateDeclaration,
  StateItem,
} from './tree.js';

function pastClauses(token: Token): Token {
  let at = token;
  while (startsClause(at)) at = at.is('was') ? at.next.next : at.next.pastGroup;
  return at;
}

function isNameOfMachine(token: Token): boolean {
  if (!token.isWord) return false;
  const after = pastClauses(token.next);
  return after.kind === '{' || (after.is('as') && after.next.isWord && !startsClause(after.next));
}

function isDelivery(token: Token): boolean {
  return token.is('queued', 'pooled') && token.next.isWord && !isNameOfMachine(token);
}

/** `status.Busy {` */
function startsStatePath(token: Token): boolean {
  let at = token;
  while (at.isWord && at.next.kind === '.') at = at.next.next;
  return at !== token && at.isWord && at.next.kind === '{';
}

/** Java's `static { … }`, as opposed to a machine of that name. */
export function startsStaticBlock(token: Token): boolean {
  if (!token.is('static') || token.next.kind !== '{' || startsStateList(token.next)) return false;
  const inner = token.next.next;
  return (
    inner.isWord &&
    (inner.is('try') ||
      inner.next.is('=', '.', '<') ||
      inner.next.next.is('=') ||
      (inner.next.kind === '(' && inner.next.pastGroup.is(';')))
  );
}

export function startsMachine(token: Token): boolean {
  if (startsStatePath(token)) return true;
  let at = token;
  while (isDelivery(at)) at = at.next;
  return isNameOfMachine(at);
}

/** `{ A, B }` and `{ A }`, as opposed to states with braces of their own. */
function startsStateList(open: Token): boolean {
  const first = open.next;
  if (open.kind !== '{' || !first.isWord) return false;
  return (first.next.is('was') ? first.next.next : first).next.is(',', '}');
}

function restOfMachine(g: Grammar, first: Token): MachineDeclaration {
  const deliveries = g.repeatIf(1, isDelivery, () => g.take('Word'));
  if (deliveries[1] !== undefined) g.cursor.report('queued-and-pooled', deliveries[1], {});
  const declared = g.read(name);
  let own = g.read(clauses);
  const reuses = g.maybe(2, () => {
    g.take('as');
    const reused = g.read(parent);
    const later = g.read(clauses);
    own = own === noClauses ? later : own;
    return reused;
  });
  const { open, items } = g.choose<{ open?: Token; items: StateItem[] }>(3, [
    {
      GATE: () => startsStateList(g.next),
      ALT: () => {
        const list = g.read(valueList);
        const states = g.act(() =>
          list.values.map((value): StateItem => ({
            kind: 'state',
            ...value,
            ending: null,
            items: [],
          })),
        );
        return { open: list.open, items: states };
      },
    },
    { GATE: () => true, ALT: () => block(g, machineItem) },
    {
      ALT: () => {
        g.act(() => (reuses === null ? g.take('{') : g.read(semicolon)));
        return { items: [] };
      },
    },
  ]);
  return {
    kind: 'machine',
    ...documented(g, first, open),
    name: declared,
    ...own,
    delivery: (deliveries[0]?.image ?? 'direct') as MachineDeclaration['delivery'],
    reuses,
    items,
  };
}

/** A part of a machine that holds only the way down to one state, and what it adds there. */
const reopening: Rule<MachineDeclaration> = rule('reopening', (g) => {
  const first = g.next;
  const declared = g.read(name);
  const path = g.repeat(1, () => (g.take('.'), g.read(name)));
  g.act(() => limitNesting(g, path.length));
  const { open, items } = block(g, stateItem);
  const head = { ...documented(g, first, open), doc: null };
  const around = (inner: StateItem[], state: Name): StateItem[] => [
    {
      kind: 'state',
      ...head,
      name: state,
      was: null,
      ending: null,
      isReopened: true,
      items: inner,
    },
  ];
  return {
    kind: 'machine',
    ...head,
    name: declared,
    ...noClauses,
    delivery: 'direct',
    reuses: null,
    items: g.act(() => path.reduceRight(around, items)),
  };
});

export const machine: Rule<MachineDeclaration> = rule('machine', (g) =>
  g.choose<MachineDeclaration>(9, [
    { GATE: () => startsStatePath(g.next), ALT: () => g.read(reopening) },
    { ALT: () => restOfMachine(g, g.next) },
  ]),
);

export const standaloneMachine: Rule<MachineDeclaration> = rule('standaloneMachine', (g) =>
  restOfMachine(g, g.take('Word')),
);

/** A machine may be called `active` too, so its braces must not open with a state. */
export function startsActiveBlock(token: Token): boolean {
  if (!token.is('active')) return false;
  const { next } = token;
  if (next.kind === '{') {
    const inner = next.next;
    const opensWithState = inner.isWord && inner.next.kind === '{' && !inner.is('try', 'do');
    return !opensWithState && !(startsStateList(next) && inner.next.kind === ',');
  }
  return startsBody(next) || (next.isWord && (startsBody(next.next) || isLanguage(next)));
}

export const activeBlock: Rule<ActiveBlock> = rule('active', (g) => {
  const first = g.take('Word');
  // Umple also allows the language before the name.
  const words = g.repeatIf(
    1,
    (next) => !startsBody(next),
    () => g.read(name),
  );
  const code = g.read(bodies);
  const tags = words.slice(0, -1);
  return {
    kind: 'active',
    ...documented(g, first),
    name: words.at(-1) ?? null,
    bodies: g.act(() =>
      code.map((body) => (body.languages.length > 0 ? body : { ...body, languages: tags })),
    ),
  };
});

function isNameOfState(token: Token): boolean {
  return token.isWord && (token.next.is('was') ? token.next.next : token).next.kind === '{';
}

function isEnding(token: Token): boolean {
  return token.is('end', 'final') && isNameOfState(token.next);
}

const state: Rule<StateDeclaration> = rule('state', (g) => {
  const first = g.next;
  const ending = g.maybeIf(1, isEnding, () => g.take('Word').image as 'end' | 'final');
  const declared = g.read(name);
  const was = g.read(formerName);
  const { open, items } = block(g, stateItem);
  return { kind: 'state', ...documented(g, first, open), name: declared, was, ending, items };
});

function startsStateAction(token: Token): boolean {
  if (token.is('do')) return startsBody(token.next);
  if (!token.is('entry', 'exit')) return false;
  return (token.next.kind === '[' ? token.next.pastGroup : token.next).kind === '/';
}

const stateAction: Rule<StateAction> = rule('stateAction', (g) => {
  const first = g.take('Word');
  const condition = g.maybe(1, () => g.read(guard));
  g.maybe(2, () => g.take('/'));
  const code = g.read(bodies);
  const kind = first.image as StateAction['kind'];
  return { kind, ...documented(g, first), guard: condition, bodies: code };
});

/** Looking further would scan a deeply nested machine once for each of its levels. */
const longestSlashlessAction = 2000;

/**
 * Without their slashes, `entry { start(); }` would pass for a state, and `close { stop(); } -> B;`
 * for a state or a method, and then an auto-transition.
 */
function braceWithoutSlash(token: Token): Token | null {
  if (!/^\p{Ll}/u.test(token.image) || token.is('do')) return null;
  const open = token.next.kind === '(' ? token.next.pastGroup : token.next;
  if (open.kind !== '{') return null;
  const text = token.source.text.slice(0, open.end + longestSlashlessAction);
  const { stop } = blockExtent(text, open.end, 'typescript');
  if (stop === text.length) return null;
  const inside = text.slice(open.end, stop);
  if (!inside.includes(';') || /->|\/\s*\{/.test(inside)) return null;
  const after = scan(token.source, stop + 1);
  const isAction = token.is('entry', 'exit') && open === token.next;
  return isAction || (after.kind === '->' && !after.startsLine) ? open : null;
}

const slashless: Rule<StateItem[]> = rule('slashless', (g) => {
  const first = g.take('Word');
  return g.act(() => {
    const open = braceWithoutSlash(first)!;
    const isState = first.is('entry', 'exit') && open === first.next;
    g.cursor.report('action-without-slash', open, {});
    g.cursor.noteSkipped(first, isState ? EMPTY_STATE : SKIPPED);
    const gap = skipDeclaration(g, first);
    const empty = { name: nameOf(first), doc: null, was: null, ending: null, items: [] };
    return isState ? [gap, { ...gap, ...empty, kind: 'state' }] : [gap];
  });
});

/** `entry` or `exit` with nothing after it, which would pass for an event that lacks its `;`. */
function isBareAction(token: Token): boolean {
  const { next } = token;
  if (!token.is('entry', 'exit')) return false;
  return (
    next.kind === '}' ||
    (next.startsLine && next.isWord && !next.is('by', 'refuse', 'visible', 'was'))
  );
}

const bareAction = mistake('bareAction', (g, first) =>
  fail(g, 'incomplete', first, { construct: 'stateAction', wanted: '/', last: first.image }),
);

const divider: Rule<RegionDivider> = rule('divider', (g) => ({
  kind: 'divider',
  ...g.cursor.from(g.take('||')),
}));

/** Of the signs by which a reused machine is changed, only `-` says anything. */
const change: Rule<StateItem> = rule('change', (g) => {
  const sign = g.take('Any');
  const item = g.choose<Removal['item']>(1, [
    { GATE: () => startsStateAction(g.next), ALT: () => g.read(stateAction) },
    { GATE: () => isNameOfState(g.next) || isEnding(g.next), ALT: () => g.read(state) },
    { ALT: () => g.read(transition) },
  ]);
  return sign.kind === '-' ? { kind: 'removal', ...g.cursor.from(sign), item } : item;
});

const notInState = mistake('notInState', (g, first) =>
  fail(g, 'not-in-a-state', first, { found: first.image }),
);

function startsMethodWithBody(token: Token): boolean {
  const parenthesis = methodParenthesis(token);
  if (parenthesis === null) return false;
  const after = parenthesis.pastGroup;
  return startsBody(after) || after.is('throws');
}

/** Brackets are a guard unless nothing of a transition follows them. */
function startsStateInvariant(token: Token): boolean {
  if (token.kind !== '[') return false;
  if (token.next.isWord && token.next.next.kind === ':') return true;
  const after = token.pastGroup;
  return after.is(';', '}') || isNameOfState(after) || isEnding(after) || startsStateAction(after);
}

function shapeInMachine(token: Token) {
  if (token.kind === ';') return 'loneSemicolon';
  if (token.kind === '||') return 'divider';
  if (token.is('+', '-', '*') && (token.next.isWord || token.next.is('[', '->'))) return 'change';
  if (startsStateAction(token)) return 'stateAction';
  if (braceWithoutSlash(token) !== null) return 'slashless';
  if (isBareAction(token)) return 'bareAction';
  if (isNameOfState(token) || isEnding(token)) return 'state';
  if (startsMixset(token)) return 'mixset';
  if (startsRefusal(token)) return 'refusal';
  if (startsInert(token, 'state')) return 'inert';
  if (startsMethodWithBody(token)) return 'method';
  if (startsStateInvariant(token)) return 'invariant';
  return token.isWord || token.kind === '->' || token.is('[', '/') ? 'transition' : 'notInState';
}

function itemRule(place: string, transitionRule: () => Rule<StateItem>): Rule<Items<StateItem>> {
  const mixset: Rule<Mixset<StateItem>> = mixsetOf(place, () => item);
  const item: Rule<Items<StateItem>> = ruleByShape<
    ReturnType<typeof shapeInMachine>,
    Items<StateItem>
  >(`${place}Item`, shapeInMachine, () => ({
    loneSemicolon,
    divider,
    change,
    stateAction,
    slashless,
    bareAction,
    state,
    mixset,
    refusal,
    inert,
    method,
    invariant,
    notInState,
    transition: transitionRule(),
  }));
  return item;
}

const machineItem: Rule<Items<StateItem>> = itemRule('machine', () => standaloneTransition);
const stateItem: Rule<Items<StateItem>> = itemRule('state', () => transition);
