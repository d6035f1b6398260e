// Transitions, and an event's refusal.

import { documented, endsLine, semicolon } from './blocks.js';
import { bodies, closeGroup, condition, expression, guard, reason } from './code.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { parameters } from './methods.js';
import { dottedName, isClauseWithCondition, name, pastType, startsDimension } from './names.js';
import { fail } from './recovery.js';
import type { Token } from './scanner.js';
import type { Body, Condition, RefuseDeclaration, TransitionDeclaration, Trigger } from './tree.js';

/** `when(a > b)` holds code, while `when(Tile to)` and `when()` are events of that name. */
function startsCodeTrigger(token: Token): boolean {
  if (!token.is('when', 'after', 'afterEvery', 'at') || token.next.kind !== '(') return false;
  const first = token.next.next;
  if (first.kind === ')') return false;
  if (!first.isWord || first.is('not', 'new', 'typeof', 'await', 'void')) return true;
  const second = pastType(first);
  const isParameter =
    second.isWord && (second.next.is(',', ')', 'in') || startsDimension(second.next));

  return !isParameter;
}

const trigger: Rule<Trigger> = rule('trigger', (g) => {
  const first = g.next;
  return g.choose<Trigger>(1, [
    {
      GATE: () => startsCodeTrigger(first),
      ALT: () => {
        const kind = g.take('Word').image as 'when' | 'after' | 'afterEvery' | 'at';
        const open = g.take('(');
        const code = expression(g, 'parentheses', open);
        closeGroup(g, open, ')');
        return { kind, ...g.cursor.from(first), code };
      },
    },
    {
      GATE: () => first.is('unspecified') && first.next.kind !== '(',
      ALT: () => ({ kind: 'unspecified', ...g.cursor.from(g.take('Word')) }),
    },
    {
      ALT: () => {
        const event = g.read(name);
        if (g.next.kind === '.') fail(g, 'dotted-event', g.next, {});
        const taken = g.maybe(2, () => g.read(parameters)) ?? [];
        return { kind: 'event', ...g.cursor.from(first), name: event, parameters: taken };
      },
    },
  ]);
});

type Conditions = Pick<TransitionDeclaration, 'by' | 'visible' | 'guards'>;

function startsSender(token: Token): boolean {
  return token.is('by') && token.next.kind !== '->' && !token.next.is('/', ';');
}

/** `by`, `visible` and guards, in any order. */
const conditions: Rule<Conditions> = rule('conditions', (g) => {
  const clauses: Record<'by' | 'visible', Condition | null> = { by: null, visible: null };
  const guards: Condition[] = [];
  const set = (clause: 'by' | 'visible', word: Token, value: Condition): void => {
    if (clauses[clause] !== null) g.cursor.report('repeated-clause', word, { clause });
    clauses[clause] ??= value;
  };
  g.repeatIf(
    1,
    (next) => next.kind === '[' || startsSender(next) || isClauseWithCondition(next),
    () =>
      g.choose<unknown>(2, [
        { ALT: () => guards.push(g.read(guard)) },
        { ALT: () => set('by', g.take('by'), condition(g, 'sender')) },
        { ALT: () => set('visible', g.take('visible'), g.read(guard)) },
      ]),
  );
  return { ...clauses, guards };
});

const action: Rule<Body[]> = rule('action', (g) => {
  g.take('/');
  return g.read(bodies);
});

/** Whether `token` starts the name of a state that an action or an arrow follows. */
function startsSource(token: Token): boolean {
  let at = token;
  while (at.isWord && at.next.kind === '.') at = at.next.next;
  return at.isWord && (at.next.kind === '->' || at.next.kind === '/');
}

/**
 * Directly in a machine, Umple reads `A -> B;` as leaving the state A. In a state, A is an event,
 * and a source must share a line with what is before it, or a forgotten `;` would go unnoticed.
 */
function transitionIn(g: Grammar, place: 'machine' | 'state'): TransitionDeclaration {
  const first = g.next;
  const leading = g.repeat(1, () => g.read(guard));
  const written = g.maybeIf(
    2,
    (next) => place === 'state' || !startsSource(next),
    () => g.read(trigger),
  );
  const { by, visible, guards } = g.read(conditions);
  const from = g.maybeIf(
    3,
    (next) => startsSource(next) && (place === 'machine' || !next.startsLine),
    () => g.read(dottedName),
  );
  if (g.next.kind === '{') fail(g, 'action-without-slash', g.next, {});
  let code = g.maybe(4, () => g.read(action));
  const target = g.maybe(5, () => {
    g.take('->');
    code =
      g.maybeIf(
        6,
        () => code === null,
        () => g.read(action),
      ) ?? code;
    if (g.next.kind === '[') fail(g, 'transition-out-of-order', g.next, {});
    const state = g.read(dottedName);
    if (g.next.is('/', '[') && !g.next.startsLine) fail(g, 'transition-out-of-order', g.next, {});
    return state;
  });
  if (target === null && g.next.is('-', '--', '>', '=', ':', '<-')) {
    fail(g, 'misspelt-arrow', g.next, { written: g.next.image });
  }
  const endsWithAction = code !== null && target === null && g.next.kind !== ';';
  g.act(() => (endsWithAction && endsLine(g.next)) || g.read(semicolon));
  return {
    kind: 'transition',
    ...documented(g, first),
    from,
    trigger: written ?? { kind: 'auto', ...g.cursor.span(first.start, first.start) },
    by,
    visible,
    guards: g.act(() => [...leading, ...guards]),
    action: code ?? [],
    target,
  };
}

export const transition: Rule<TransitionDeclaration> = rule('transition', (g) =>
  transitionIn(g, 'state'),
);

export const standaloneTransition: Rule<TransitionDeclaration> = rule('standaloneTransition', (g) =>
  transitionIn(g, 'machine'),
);

export function startsRefusal(token: Token): boolean {
  if (!token.isWord) return false;
  const word = token.next.kind === '(' ? token.next.pastGroup : token.next;
  return word.is('refuse') && !startsSource(word);
}

export const refusal: Rule<RefuseDeclaration> = rule('refusal', (g) => {
  const first = g.next;
  const event = g.read(name);
  const taken = g.maybe(1, () => g.read(parameters));
  g.take('refuse');
  const why = g.read(reason);
  g.read(semicolon);
  return { kind: 'refuse', ...documented(g, first), event, parameters: taken, reason: why };
});
