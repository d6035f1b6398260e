// Turns a snippet into the TypeScript that runs.

import { ts } from 'ts-morph';
import { lapInsertions, repeatedBy } from '../code/laps.js';
import { parseSnippet } from '../code/parse.js';
import { hasOwnThis, isInFunction } from '../code/scope.js';
import type { Snippet } from '../model.js';
import { quote, withoutMarks } from './identifiers.js';
import { LITERAL_BREAK } from './marks.js';
import type { Module } from './module.js';
import { writeComparison } from './translation/comparisons.js';
import { Draft, SELF_ALIAS, type Surroundings } from './translation/draft.js';
import { writeName, writeReference } from './translation/names.js';

export interface Translation {
  readonly text: string;
  /** Statements, rather than an expression. */
  readonly isBlock: boolean;
  readonly usesSelf: boolean;
  /** The snippet's locals, and `$signal`, that it mentions. */
  readonly uses: ReadonlySet<string>;
}

function dedented(text: string): string {
  const [first = '', ...rest] = text.trimEnd().split('\n');
  const lines = rest.map((line) =>
    line.replace(/^[ \t]+/, (space) => space.replaceAll('\t', '  ')),
  );
  const widths = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const margin = widths.reduce((least, width) => Math.min(least, width), Infinity);
  return [first.trimStart(), ...lines.map((line) => line.slice(margin))].join('\n').trim();
}

function countLaps(draft: Draft, node: ts.Node): void {
  const body = repeatedBy(node);
  if (!body) return;
  const place = draft.module.source(draft.parsed.spanOf(node.getStart()));
  const call = `${draft.module.library('ruleloom/runtime', 'lap', 'value', '$lap')}(${place})`;
  const { opening, closing } = lapInsertions(body, call, true);
  draft.insert(opening.at, opening.text);
  if (closing) draft.close(closing.at, closing.text);
}

function writeTemplate(draft: Draft, node: ts.TemplateLiteralToken): void {
  const isPlainReason = draft.snippet.form === 'reason' && node === draft.parsed.root;
  if (isPlainReason) return draft.replace(node, quote(node.text));
  const text = withoutMarks(node.getText()).replaceAll('\n', LITERAL_BREAK);
  draft.edits.push({ start: node.getStart(), end: node.end, text });
}

/** An activity is a generator, so that the runtime can make a step of each stretch of it. */
function writeAwait(draft: Draft, node: ts.AwaitExpression): void {
  if (draft.snippet.may !== 'await' || isInFunction(node, draft.parsed.root)) return;
  const { parent } = node;
  const standsAlone = ts.isExpressionStatement(parent) || ts.isVariableDeclaration(parent);
  const opening = `${standsAlone ? '' : '('}yield* ${draft.module.runtime('rule')}.await(`;
  draft.edits.push({ start: node.getStart(), end: node.expression.getStart(), text: opening });
  draft.close(node.end, standsAlone ? ')' : '))');
}

function writeLabel(draft: Draft, node: ts.LabeledStatement): void {
  const { atLabel } = draft.surroundings;
  const before = atLabel?.(node.label.text, 'before') ?? [];
  const after = atLabel?.(node.label.text, 'after') ?? [];
  const { text } = draft.parsed.file;
  const margin = /[ \t]*$/.exec(text.slice(0, node.getStart()))![0];
  const pasted = (code: string): string => code.replaceAll('\n', `\n${margin}`);
  draft.insert(node.getStart(), before.map((code) => pasted(`${code}\n`)).join(''));
  draft.close(node.end, after.map((code) => pasted(`\n${code}`)).join(''));
}

function visit(draft: Draft, node: ts.Node): void {
  const { root, free, nameOf } = draft.parsed;
  const isOuterThis = node.kind === ts.SyntaxKind.ThisKeyword && !hasOwnThis(node, root);
  if (ts.isIdentifier(node) && free.has(node)) writeReference(draft, node);
  else if (ts.isIdentifier(node)) writeName(draft, node, nameOf(node));
  else if (isOuterThis && !draft.snippet.isStatic) draft.replace(node, draft.self(node));
  else if (ts.isTemplateLiteralToken(node)) writeTemplate(draft, node);
  else if (ts.isBinaryExpression(node)) writeComparison(draft, node);
  else if (ts.isAwaitExpression(node)) writeAwait(draft, node);
  else if (ts.isLabeledStatement(node)) writeLabel(draft, node);
  else if (node !== root && (ts.isStatement(node) || ts.isLiteralExpression(node))) {
    draft.insert(node.getStart(), draft.mark(node));
  }
  countLaps(draft, node);
}

export function translate(
  module: Module,
  snippet: Snippet,
  surroundings: Surroundings,
): Translation {
  const { file, root, nodes } = parseSnippet(snippet);
  const draft = new Draft(module, snippet, surroundings);
  for (const node of nodes) visit(draft, node);
  module.hasModelCode ||= nodes.length > 1 || draft.usesSelf;

  const isBlock = ts.isBlock(root);
  const inset = isBlock ? 1 : 0;
  let text = dedented(draft.textBetween(root.getStart() + inset, root.end - inset));
  const last = isBlock ? root.statements.at(-1) : undefined;
  // Other code may be pasted after this.
  if (last && ts.isExpressionStatement(last) && !last.getText().endsWith(';')) {
    const endsInComment = file.text.slice(last.end, root.end - 1).trim() !== '';
    text += endsInComment ? '\n;' : ';';
  }
  const isComma =
    ts.isBinaryExpression(root) && root.operatorToken.kind === ts.SyntaxKind.CommaToken;
  if (!isBlock && (isComma || root.getText().startsWith('{'))) text = `(${text})`;

  const { usesSelf, uses, needsAlias } = draft;
  if (!needsAlias) return { text, isBlock, usesSelf, uses };
  const statements = isBlock ? text : `return ${text};`;
  return { text: `const ${SELF_ALIAS} = this;\n${statements}`, isBlock: true, usesSelf, uses };
}

/** As statements, of which the last returns an expression's value. */
export function asStatements({ text, isBlock }: Translation): string {
  return isBlock ? text : `return ${text.replaceAll('\n', '\n  ')};`;
}
