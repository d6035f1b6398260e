// The parts of Umple that Ruleloom leaves out. Each is named once and skipped whole.

import type { UnsupportedConstruct } from '../diagnostics/messages/syntax.js';
import { startsBody } from './code.js';
import { rule, type Rule } from './grammar.js';
import { pastType, startsClause } from './names.js';
import { skipDeclaration } from './recovery.js';
import type { Token } from './scanner.js';
import type { Unreadable } from './tree.js';

export function unsupportedInFile(token: Token): UnsupportedConstruct | null {
  if (token.kind === '<' && token.next.is('?', '!', 'FIXML')) return 'FIXML';
  if (token.is('template')) return 'text templates';
  return token.is('distributable') ? 'distribution' : null;
}

export function unsupportedInClass(token: Token): UnsupportedConstruct | null {
  if (token.kind === '[')
    return startsActiveMethod(token.pastGroup) && isWatchList(token) ? 'ports' : null;
  if (!token.isWord) return null;
  if (templateOpener(token) !== null || startsEmitter(token)) return 'text templates';
  if (startsPort(token) || startsConnector(token)) return 'ports';
  if (startsActiveMethod(token) && !(token.is('active') && startsBody(token.next.next)))
    return 'ports';
  if (token.is('distributable', 'proxyPattern') && token.next.is(';', 'RMI', 'WS'))
    return 'distribution';
  if (token.is('fixml') && token.next.isWord && !startsClause(token.next)) return 'FIXML';
  return startsTest(token) ? 'embedded test cases' : null;
}

function pastWords(token: Token, ...words: readonly string[]): Token {
  let at = token;
  for (let count = 0; count < words.length && at.is(...words); count++) at = at.next;
  return at;
}

function pastVisibility(token: Token): Token {
  return pastWords(token, 'public', 'protected', 'private', 'static');
}

/** The `<<!` of `name <<! … !>>`. */
function templateOpener(token: Token): Token | null {
  let at = pastType(token);
  if (at.kind === '(') at = at.pastGroup;
  return at.kind === '<<!' ? at : null;
}

function startsEmitter(token: Token): boolean {
  const start = pastVisibility(token);
  const word = start.is('emit') ? start : pastType(start);
  return word.is('emit') && word.next.isWord && word.next.next.kind === '(';
}

function startsPort(token: Token): boolean {
  const word = pastWords(pastVisibility(token), 'conjugated');
  if (word.is('primitive'))
    return word.next.isWord && word.next.next.kind === '{' && !startsClause(word.next);
  return (
    word.is('in', 'out', 'port') &&
    word.next.isWord &&
    !startsClause(word.next) &&
    !word.next.is('as')
  );
}

/** `a.out -> b.in;`, as opposed to a transition that has strayed, `close -> Closed;`. */
function startsConnector(token: Token): boolean {
  const arrow = pastType(token);
  const isTransition =
    arrow === token.next && /^\p{Lu}/u.test(arrow.next.image) && arrow.next.next.is(';');
  return arrow.kind === '->' && arrow.next.isWord && !isTransition;
}

function startsActiveMethod(token: Token): boolean {
  let at = pastVisibility(token);
  if (!at.is('active', 'atomic', 'synchronous', 'intercept')) at = pastType(at);
  at = pastWords(at, 'atomic', 'synchronous', 'intercept');
  return (
    at.is('active') &&
    at.next.isWord &&
    at.next.next.is('(', '{') &&
    !startsBody(at.next) &&
    !startsClause(at.next)
  );
}

/** `[pIn, pOut]` or `[period(100)]` before an active method, as opposed to an invariant. */
function isWatchList(open: Token): boolean {
  const first = open.next;
  return first.is('latency', 'period', 'timeout', 'priority') || pastType(first).is(',', ']');
}

function startsTest(token: Token): boolean {
  if (token.is('testSequence')) return token.next.isWord && token.next.next.kind === '{';
  const word = pastWords(
    token,
    'before',
    'after',
    'JUnit',
    'PhpUnit',
    'RubyUnit',
    'override',
    'generic',
  );
  if (!word.is('test') || !word.next.isWord || startsClause(word.next) || startsBody(word.next))
    return false;
  return word.next.next.is('{', ';') || token.is('generic');
}

/** FIXML takes up the rest of its file, and a template's text may hold anything. */
function rawEnd(first: Token): number | null {
  const { text } = first.source;
  if (first.kind === '<') return text.length;
  const opener = first.isWord ? templateOpener(first) : null;
  if (opener === null) return null;
  const close = text.indexOf('!>>', opener.end);
  return close < 0 ? text.length : close + 3;
}

export const unsupported: Rule<Unreadable> = rule('unsupported', (g) => {
  const first = g.take('Any');
  return g.act(() => {
    const construct = unsupportedInFile(first) ?? unsupportedInClass(first)!;
    g.cursor.report('unsupported', first, { construct });
    const end = rawEnd(first);
    if (end !== null) {
      g.takeText(first.end, end);
      g.cursor.ranOut ||= g.next.kind === 'End';
    } else {
      if (first.kind === '[') g.takeText(first.end, first.pastGroup.end);
      skipDeclaration(g, first);
    }
    return { kind: 'unreadable', ...g.cursor.from(first) };
  });
});
