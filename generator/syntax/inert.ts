// Statements for Umple's other tools: diagrams, other targets, tracing, features and requirements.
// Only their extent is read.

import { closeBrace, semicolon } from './blocks.js';
import { bodies } from './code.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { isMemberName, startsClause } from './names.js';
import type { Token } from './scanner.js';
import type { Inert } from './tree.js';

type Place = 'file' | 'class' | 'state';

/** What ends a statement: its `;`, its braces, bodies of code, its brackets, or its one word. */
type Form = 'semicolon' | 'braces' | 'bodies' | 'brackets' | 'word';

const keywords = new Map<string, readonly [Form, ...Place[]]>([
  ['activate', ['semicolon', 'class']],
  ['deactivate', ['semicolon', 'class']],
  ['debug', ['semicolon', 'file']],
  ['depend', ['semicolon', 'class']],
  ['displayColor', ['semicolon', 'class', 'state']],
  ['displayColour', ['semicolon', 'class', 'state']],
  ['filter', ['braces', 'file']],
  ['generate', ['semicolon', 'file']],
  ['implementsReq', ['semicolon', 'file', 'class', 'state']],
  ['isFeature', ['word', 'file', 'class']],
  ['position', ['semicolon', 'class', 'state']],
  ['req', ['braces', 'file']],
  ['require', ['brackets', 'file', 'class']],
  ['strictness', ['semicolon', 'file', 'class']],
  ['suboption', ['semicolon', 'file']],
  ['top', ['bodies', 'file']],
  ['trace', ['semicolon', 'class', 'state']],
  ['tracecase', ['braces', 'class', 'state']],
  ['tracer', ['semicolon', 'file']],
]);

export const inertKeywords = [...keywords]
  .filter(([, [, first]]) => first === 'file')
  .map(([k]) => k);

export function startsInert(token: Token, place: Place): boolean {
  if (keywords.get(token.image)?.includes(place) !== true) return false;
  if (place === 'file') return true;
  // Elsewhere the word may be the name of a member or an event.
  const { next } = token;
  if (token.is('isFeature')) return !next.is('=', '(', '{') && !startsClause(next);
  if (token.is('position')) return next.is('.', '-') || next.kind === 'Number';
  if (token.is('displayColor', 'displayColour') && (next.is('#') || next.kind === 'String'))
    return true;
  if (token.is('require') && next.kind === '[') return next.next.kind !== ']';
  if (!next.isWord || !(isMemberName(next) || next.startsLine)) return false;
  if (next.is('as') && next.next.isWord) return false;
  return place === 'class' || !(next.is('by', 'refuse') || next.next.kind === '->');
}

/** Takes the tokens before the first that `stops`, treating brackets and braces as one. */
function takeUntil(g: Grammar, stops: (token: Token) => boolean): void {
  const { cursor } = g;
  while (!stops(g.next) && !g.next.is('}', '') && g.next.kind !== 'Layout') {
    const token = g.take('Any');
    if (token.kind === '{') takeBraces(g, token);
    else if (token.kind === '[') takeBrackets(g, token);
    else if (token.image.startsWith('/*')) cursor.reportUnclosed(token);
  }
}

function takeBraces(g: Grammar, open: Token): void {
  const { stop } = g.cursor.codeExtent(open, open.end, 'java');
  g.takeText(open.end, Math.min(stop + 1, open.source.text.length));
}

function takeBrackets(g: Grammar, open: Token): void {
  const close = open.source.text.indexOf(']', open.end);
  if (close >= 0) g.takeText(open.end, close + 1);
}

/** A statement that has lost its `;` must not swallow the declaration on the next line. */
function endsStatement(keyword: Token): (token: Token) => boolean {
  const mayWrap = keyword.is('trace', 'tracer');
  let previous = keyword;
  return (token) => {
    const continues =
      mayWrap || previous === keyword || previous.kind === ',' || token.is('-', '--');
    previous = token;
    return token.kind === ';' || (token.startsLine && !continues);
  };
}

export const inert: Rule<Inert> = rule('inert', (g) => {
  const first = g.take('Word');
  const form = keywords.get(first.image)?.[0];
  const hasBrackets = form === 'brackets' && (g.next.kind === '[' || g.next.next.kind === '[');
  g.choose(1, [
    { GATE: () => form === 'braces', ALT: () => g.read(inertBraces) },
    { GATE: () => form === 'bodies', ALT: () => g.read(inertBodies) },
    {
      ALT: () =>
        g.act(() => {
          if (form === 'word') return;
          if (hasBrackets) return takeUntil(g, () => g.cursor.previous.image.endsWith(']'));
          takeUntil(g, endsStatement(first));
          g.read(semicolon);
        }),
    },
  ]);
  return { kind: 'inert', ...g.cursor.from(first), keyword: first.image };
});

/** The braces may hold prose, whose apostrophes and slashes mean nothing. */
const inertBraces: Rule<void> = rule('inertBraces', (g) => {
  g.repeatIf(
    1,
    (next) => !next.is('{', '}', ';'),
    () => g.take('Any'),
  );
  const open = g.take('{');
  g.takeText(open.end, g.cursor.codeExtent(open, open.end, 'prose').stop);
  closeBrace(g, open);
});

const inertBodies: Rule<void> = rule('inertBodies', (g) => {
  g.take('Word');
  g.read(bodies);
});

export const layout: Rule<Inert> = rule('layout', (g) => ({
  kind: 'inert',
  ...g.cursor.from(g.take('Layout')),
  keyword: 'End_of_model',
}));
