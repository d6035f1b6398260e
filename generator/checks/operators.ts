// Checks for what JavaScript would let pass, and get silently wrong.

import { ts } from 'ts-morph';
import { hasDecimalOperand, kindOf } from '../code/kinds.js';
import { parseSnippet } from '../code/parse.js';
import type { Snippet } from '../model.js';
import type { Context } from '../resolve/context.js';

const DECIMAL_METHODS = new Map([
  ['+', 'plus(b)'],
  ['-', 'minus(b)'],
  ['*', 'times(b)'],
  ['/', 'dividedBy(b, places)'],
]);

const MUTATORS = [
  'push',
  'pop',
  'shift',
  'unshift',
  'splice',
  'sort',
  'reverse',
  'fill',
  'copyWithin',
];

export function checkOperators({ model, report }: Context, snippet: Snippet): void {
  const { nodes, root, spanOf } = parseSnippet(snippet);
  for (const node of nodes) {
    if (ts.isBinaryExpression(node)) {
      const operator = node.operatorToken.getText();
      const where = spanOf(node.operatorToken.getStart(), node.operatorToken.end);
      const method = DECIMAL_METHODS.get(operator.replace(/(?<=^.)=$/, ''));
      if (method && hasDecimalOperand(node, snippet, model)) {
        report.add('decimal-operator', where, { operator, method });
      }
      const isOutermost = node === root && snippet.form === 'condition';
      if (operator === ',' && isOutermost) report.add('comma-in-condition', where, {});
    }
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const { name, expression } = node.expression;
      if (!MUTATORS.includes(name.text) || kindOf(expression, snippet, model) !== 'list') continue;
      report.add('list-changed-in-place', spanOf(name.getStart(), name.end), { name: name.text });
    }
  }
}
