// What a body can return, as far as its text shows.

import { ts } from 'ts-morph';
import type { Snippet } from '../model.js';
import { parseSnippet } from './parse.js';
import { isInFunction } from './scope.js';

function branchesOf(node: ts.Expression): ts.Expression[] {
  if (ts.isParenthesizedExpression(node)) return branchesOf(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(branchesOf);
  const fallbacks = [ts.SyntaxKind.QuestionQuestionToken, ts.SyntaxKind.BarBarToken];
  const hasFallback = ts.isBinaryExpression(node) && fallbacks.includes(node.operatorToken.kind);
  return hasFallback ? branchesOf(node.right) : [node];
}

/** The text of each result. As in Java, a body with `null` among them gives an optional value. */
export function resultsOf(body: Snippet): string[] {
  const { root, nodes, fault } = parseSnippet(body);
  if (fault) return /\breturn\s+null\s*;/.test(body.code.text) ? ['null'] : [];
  const results = ts.isBlock(root)
    ? nodes
        .filter(ts.isReturnStatement)
        .flatMap((node) => (isInFunction(node, root) ? [] : (node.expression ?? [])))
    : [root];
  return results.flatMap(branchesOf).map((node) => node.getText());
}
