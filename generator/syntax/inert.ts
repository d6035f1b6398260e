// Statements for Umple's other tools: diagrams, other targets, tracing, features and requirements.
// Only their extent is read.

import { closeBrace } from './blocks.js';
import { bodies, closeGroup } from './code.js';
import { expressionExtent } from './embedded.js';
import { rule, type Grammar, type Rule } from './grammar.js';
import { isMemberName, startsClause } from './names.js';
import { fail, reportStray } from './recovery.js';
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

export const inert: Rule<Inert> = rule('inert', (g) => {
  const first = g.take('Word');
  const form = keywords.get(first.image)?.[0];
  if (first.is('strictness') && g.next.is('ignore', 'allow', 'expect') && g.next.next.is(rawJava)) {
    g.cursor.excuse('java-field');
  }
  const hasBrackets = form === 'brackets' && (g.next.kind === '[' || g.next.next.kind === '[');
  g.choose(1, [
    { GATE: () => form === 'braces', ALT: () => g.read(inertBraces) },
    { GATE: () => form === 'bodies', ALT: () => g.read(inertBodies) },
    { GATE: () => hasBrackets, ALT: () => g.read(featureList) },
    { ALT: () => g.act(() => form === 'word' || skipStatement(g, first)) },
  ]);
  return { kind: 'inert', ...g.cursor.from(first), keyword: first.image };
});

/** The number of Umple's warning about raw Java in a class, which a model can turn off. */
const rawJava = '1007';

/** Since the statement does nothing, the end of its line will do for a `;`. */
function skipStatement(g: Grammar, keyword: Token): void {
  const continues = (next: Token): boolean => {
    const { previous } = g.cursor;
    if (next.is(';', '}', '') || next.kind === 'Layout') return false;
    return (
      !next.startsLine || previous === keyword || previous.is(',') || next.is(...continuations)
    );
  };
  while (continues(g.next)) {
    const token = g.take('Any');
    if (token.kind === '{') skipBraces(g, token);
    else if (token.kind === '[') skipBrackets(g, token);
    else if (token.kind === 'Stray' && token.image.length > 2) reportStray(g.cursor, token);
  }
  if (g.next.kind === ';') g.take(';');
}

/** What may open a further line of a `generate`, `trace` or `tracer` statement. */
const continuations =
  '- -- , where until giving for period during level record execute logLevel on off'.split(' ');

function skipBraces(g: Grammar, open: Token): void {
  g.takeText(open.end, g.cursor.codeExtent(open, open.end, 'java').stop);
  g.take('}');
}

function skipBrackets(g: Grammar, open: Token): void {
  g.takeText(open.end, expressionExtent(open.source.text, open.end, 'brackets').stop);
  closeGroup(g, open, ']');
}

const featureList: Rule<void> = rule('featureList', (g) => {
  g.maybe(1, () => g.take('Word'));
  const open = g.take('[');
  const close = open.source.text.indexOf(']', open.end);
  if (close < 0) fail(g, 'unclosed', open, { opener: '[', closer: ']' });
  g.takeText(open.end, close);
  g.take(']');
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
