// Writes the comparisons that mean something else in a model: of Decimals, and of states.

import { ts } from 'ts-morph';
import { hasDecimalOperand } from '../../code/kinds.js';
import { stateTestAt, type StateTest } from '../../code/state-tests.js';
import { quote } from '../identifiers.js';
import type { Draft } from './draft.js';

/** Decimals are objects, which JavaScript would compare by identity, or as inexact numbers. */
function writeDecimalComparison(draft: Draft, node: ts.BinaryExpression): void {
  const operator = node.operatorToken.getText();
  const isEquality = /^[=!]==?$/.test(operator);
  if (!isEquality && !/^[<>]=?$/.test(operator)) return;
  if (!hasDecimalOperand(node, draft.snippet, draft.module.model)) return;
  const decimal = draft.module.runtime('Decimal');
  const [opening, middle, closing] = isEquality
    ? [`${operator.startsWith('!') ? '!' : ''}${decimal}.equal(`, ', ', ')']
    : [`${decimal}.of(`, ').compare(', `) ${operator} 0`];
  draft.insert(node.getStart(), opening);
  draft.edits.push({ start: node.left.end, end: node.right.getStart(), text: middle });
  draft.close(node.end, closing);
}

function writeStateTest(draft: Draft, node: ts.BinaryExpression, test: StateTest): void {
  const { access: path, negated } = test;
  const call = `$isIn(${quote(test.machine)}, ${quote(test.state)})`;
  if (!path) return draft.replace(node, `${negated ? '!' : ''}${draft.self(node)}.${call}`);
  // After `?.` the answer may be undefined, and the comparison's never is.
  const comparison = ts.isOptionalChain(path) ? ` ${negated ? '!==' : '==='} true` : '';
  const opening = negated && !comparison ? '!' : '';
  const closing = `${path.questionDotToken ? '?.' : '.'}${call}${comparison}`;
  draft.edits.push({ start: node.getStart(), end: path.getStart(), text: opening });
  draft.edits.push({ start: path.expression.end, end: node.end, text: closing });
}

export function writeComparison(draft: Draft, node: ts.BinaryExpression): void {
  const test = stateTestAt(node, draft.snippet, draft.module.model);
  if (test) writeStateTest(draft, node, test);
  else writeDecimalComparison(draft, node);
}
