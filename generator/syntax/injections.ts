// `before`, `after` and `around`: code added to methods that are declared or generated elsewhere.

import { documented } from './blocks.js';
import { bodies, startsBody } from './code.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { parameterTypes } from './methods.js';
import { joinedName } from './names.js';
import type { Token } from './scanner.js';
import type { Injection, InjectionTarget, Name, TopLevelInjection } from './tree.js';

function isPatternPart(token: Token): boolean {
  return token.isWord || token.kind === '*' || token.kind === 'Number';
}

export function startsInjection(token: Token): boolean {
  if (!token.is('before', 'after', 'around')) return false;
  const { next } = token;
  if (next.is('was', 'visible', 'editable', 'as') && !next.next.is('{', '(', ',')) return false;
  return next.kind === '!' || (isPatternPart(next) && !next.next.is(';', '='));
}

const pattern: Rule<Name> = rule('pattern', (g) => joinedName(g, isPatternPart));

const target: Rule<InjectionTarget> = rule('injectionTarget', (g) => {
  const first = g.next;
  const excluded = g.maybe(1, () => g.take('!')) !== null;
  const { text } = g.read(pattern);
  const types = g.maybe(2, () => g.read(parameterTypes));
  return { ...g.cursor.from(first), pattern: text, excluded, parameterTypes: types };
});

function isScope(token: Token): boolean {
  const { next } = token;
  if (!token.is('custom', 'generated', 'all') || token.touchesNext || startsBody(next))
    return false;
  return next.kind === '!' || isPatternPart(next);
}

function restOfInjection(g: Grammar, first: Token): Injection {
  const scope = g.maybeIf(1, isScope, () => g.take('Word').image as Injection['scope']);
  const label = g.maybeIf(2, startsLabel, () => {
    const found = g.read(labelName);
    g.take(':');
    return found;
  });
  const targets = g.separated(3, ',', target);
  const code = g.read(bodies);
  const when = first.image as Injection['when'];
  return { kind: 'injection', ...documented(g, first), when, scope, label, targets, bodies: code };
}

/** An `around` may name the two labels that it encloses, as in `First-Last:`. */
function isLabelPart(token: Token): boolean {
  return token.isWord || token.kind === '-';
}

function startsLabel(token: Token): boolean {
  return (token.next.kind === '-' ? token.next.next : token).next.kind === ':';
}

const labelName: Rule<Name> = rule('labelName', (g) => joinedName(g, isLabelPart));

export const injection: Rule<Injection> = rule('injection', (g) =>
  restOfInjection(g, g.take('Word')),
);

export const topLevelInjection: Rule<TopLevelInjection> = rule('topLevelInjection', (g) => {
  const first = g.take('Word');
  g.take('{');
  const classes = g.separated(4, ',', pattern);
  g.take('}');
  const injected = restOfInjection(g, first);
  return { kind: 'topLevelInjection', ...g.cursor.from(first), classes, injection: injected };
});
