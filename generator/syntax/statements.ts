// The statements of a file.

import { associationBlock } from './associations.js';
import { declarations, loneSemicolon, mixsetOf, type Items } from './blocks.js';
import { classDeclaration, classForms, classKeyword } from './classes.js';
import { enumeration } from './enums.js';
import { rule, ruleByShape, type Rule } from './grammar.js';
import { indentationAt } from './indentation.js';
import { inert, inertKeywords, layout, startsInert } from './inert.js';
import { topLevelInjection } from './injections.js';
import { standaloneMachine } from './machines.js';
import { reportStray, skipDeclaration } from './recovery.js';
import type { Token } from './scanner.js';
import type { Mixset, Statement, Unreadable } from './tree.js';
import { unsupported, unsupportedInFile } from './unsupported.js';
import { glossary, importStatement, namespace, use } from './uses.js';

const shapes = {
  enum: 'enumeration',
  association: 'associationBlock',
  statemachine: 'standaloneMachine',
  use: 'use',
  import: 'importStatement',
  namespace: 'namespace',
  glossary: 'glossary',
  mixset: 'mixset',
  before: 'topLevelInjection',
  after: 'topLevelInjection',
  around: 'topLevelInjection',
  ';': 'loneSemicolon',
} as const;

const keywords = [...classForms, ...Object.keys(shapes), ...inertKeywords];

function shapeOfStatement(token: Token) {
  if (token.kind === 'Layout') return 'layout';
  if (classKeyword(token) !== null) return 'classDeclaration';
  if (Object.hasOwn(shapes, token.image)) return shapes[token.image as keyof typeof shapes];
  if (token.is('{', '(') && classKeyword(token.next) !== null) return 'strayBracket';
  if (startsInert(token, 'file')) return 'inert';
  return unsupportedInFile(token) === null ? 'notAStatement' : 'unsupported';
}

/**
 * One `}` too many leaves all the later members of its class outside, and its last brace too.
 * They are one mistake, so indented text and a closing brace are skipped along with the first.
 */
const notAStatement: Rule<Unreadable> = rule('notAStatement', (g) => {
  const { cursor, next: first } = g;
  g.act(() => {
    cursor.hasLooseText = true;
    if (first.kind === '}') cursor.report('extra-brace', first, {});
    else if (!reportStray(cursor, first)) {
      cursor.report('not-a-statement', first, { found: first.image, keywords });
    }
  });
  g.take('Any');
  return g.act(() => {
    if (first.kind !== '}') skipDeclaration(g, first);
    const isLeftOver = (token: Token): boolean =>
      token.kind !== 'End' &&
      (token.kind === ';' || shapeOfStatement(token) === 'notAStatement') &&
      (token.kind === '}' ||
        !token.startsLine ||
        indentationAt(first.source.text, token.start) > 0);
    while (cursor.depth === 0 && isLeftOver(g.next)) skipDeclaration(g, g.take('Any'));
    return { kind: 'unreadable', ...cursor.from(first) };
  });
});

/** As in Umple, the class after it is read. */
const strayBracket: Rule<never[]> = rule('strayBracket', (g) => {
  const first = g.take('Any');
  g.act(() => {
    g.cursor.report('not-a-statement', first, { found: first.image, keywords }, true);
    // Its partner, if it has one, is the same mistake.
    if (first.is('{')) g.cursor.excuse('extra-brace');
  });
  return [];
});

const mixset: Rule<Mixset<Statement>> = mixsetOf('file', () => statement);

const statement: Rule<Items<Statement>> = ruleByShape<
  ReturnType<typeof shapeOfStatement>,
  Items<Statement>
>('statement', shapeOfStatement, () => ({
  classDeclaration,
  enumeration,
  associationBlock,
  standaloneMachine,
  use,
  importStatement,
  namespace,
  glossary,
  mixset,
  topLevelInjection,
  inert,
  layout,
  loneSemicolon,
  unsupported,
  strayBracket,
  notAStatement,
}));

export const file: Rule<Statement[]> = rule('file', (g) => {
  const statements = declarations(g, statement, () => true);
  // Takes in the comments after the last statement.
  g.act(() => g.cursor.advance());
  return statements;
});
