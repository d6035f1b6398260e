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

/** A whole file of TypeScript or JavaScript. Each line stays where it was. */
export function withLapsCounted(
  path: string,
  text: string,
  callAt: (line: number) => string,
): string {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  let result = '';
  let done = 0;
  const insertions: Insertions['opening'][] = [];
  const visit = (node: ts.Node): void => {
    const body = repeatedBy(node);
    const line = body && file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const { opening, closing } = line ? lapInsertions(body, callAt(line), false) : {};
    if (opening) insertions.push(opening);
    node.forEachChild(visit);
    if (closing) insertions.push(closing);
  };
  visit(file);
  for (const insertion of insertions.toSorted((a, b) => a.at - b.at)) {
    result += text.slice(done, insertion.at) + insertion.text;
    done = insertion.at;
  }
  return result + text.slice(done);
}
