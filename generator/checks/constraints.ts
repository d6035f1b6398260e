// Checks that an invariant compares an attribute with a value of its own type.

import { ts } from 'ts-morph';
import { parseSnippet } from '../code/parse.js';
import { findMember } from '../hierarchy.js';
import type { BuiltIn, Snippet } from '../model.js';
import type { Context } from '../resolve/context.js';

type Sort = 'a number' | 'text' | 'true or false';

const SORTS: Partial<Record<BuiltIn, Sort>> = {
  String: 'text',
  Date: 'text',
  Time: 'text',
  Integer: 'a number',
  Double: 'a number',
  Instant: 'a number',
  Boolean: 'true or false',
};
const COMPARISON = /^([<>]=?|[=!]==?)$/;

function sortOfLiteral(node: ts.Expression): Sort | null {
  if (ts.isNumericLiteral(node)) return 'a number';
  if (ts.isStringLiteral(node)) return 'text';
  const isBoolean = [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword].includes(node.kind);
  return isBoolean ? 'true or false' : null;
}

function checkComparisons({ report }: Context, test: Snippet): void {
  const { nodes, free, spanOf } = parseSnippet(test);
  for (const node of nodes.filter(ts.isBinaryExpression)) {
    if (!COMPARISON.test(node.operatorToken.getText())) continue;
    const named = [node.left, node.right].find(ts.isIdentifier);
    const given = sortOfLiteral(node.left) ?? sortOfLiteral(node.right);
    const member = named && free.has(named) ? findMember(test.owner, named.text) : undefined;
    if (!given || member?.kind !== 'attribute') continue;
    const type = member.type.kind === 'optional' ? member.type.of : member.type;
    if (type.kind !== 'builtIn' || (SORTS[type.name] ?? given) === given) continue;
    report.add('mismatched-comparison', spanOf(node.getStart(), node.end), {
      name: member.name,
      type: type.name,
      given,
    });
  }
}

export function checkConstraints(context: Context): void {
  for (const { invariants } of context.model.classes.values()) {
    for (const { test } of invariants) checkComparisons(context, test);
  }
}
