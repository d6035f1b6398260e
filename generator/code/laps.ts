// Finds where code can repeat without end, and says how to put a call there that counts each lap.

import { ts } from 'ts-morph';

export interface Insertions {
  readonly opening: { readonly at: number; readonly text: string };
  readonly closing?: { readonly at: number; readonly text: string };
}

function mentions(node: ts.Node, name: string): boolean {
  if (ts.isIdentifier(node)) return node.text === name;
  return node.forEachChild((child) => mentions(child, name)) ?? false;
}

/** The stack stops recursion that is deep, but not recursion that is wide. */
function bodyIfRecursive(node: ts.Node): ts.Node | undefined {
  const isValue = ts.isArrowFunction(node) || ts.isFunctionExpression(node);
  if (!isValue && !ts.isFunctionDeclaration(node) && !ts.isMethodDeclaration(node)) return;
  const { name, body } = node as ts.FunctionLikeDeclaration;
  const known = name ?? (ts.isVariableDeclaration(node.parent) ? node.parent.name : undefined);
  return known && ts.isIdentifier(known) && body && mentions(body, known.text) ? body : undefined;
}

/** The body of a loop, or of a function that calls itself. */
export function repeatedBy(node: ts.Node): ts.Node | undefined {
  return ts.isIterationStatement(node, false) ? node.statement : bodyIfRecursive(node);
}

/** What makes `body` begin with `call`. With `isOnOwnLine`, that is laid out as its statements are. */
export function lapInsertions(body: ts.Node, call: string, isOnOwnLine: boolean): Insertions {
  const start = body.getStart();
  if (ts.isBlock(body)) {
    const first = body.statements[0]?.getStart() ?? start;
    const gap = body.getSourceFile().text.slice(start, first);
    const margin = isOnOwnLine ? /\n[ \t]*(?=[^\n]*$)/.exec(gap)?.[0] : undefined;
    return { opening: { at: start + 1, text: `${margin ?? ' '}${call};` } };
  }
  const [opening, closing] = ts.isStatement(body) ? [`{ ${call}; `, ' }'] : [`(${call}, `, ')'];
  return { opening: { at: start, text: opening }, closing: { at: body.end, text: closing } };
}
