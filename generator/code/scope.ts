// Finds the names that a piece of TypeScript uses without declaring them.

import { ts } from 'ts-morph';

function boundNames(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((one) => (ts.isBindingElement(one) ? boundNames(one.name) : []));
}

function namesOfList(list: ts.Node | undefined): string[] {
  if (!list || !ts.isVariableDeclarationList(list)) return [];
  return list.declarations.flatMap(({ name }) => boundNames(name));
}

function declaredByStatement(statement: ts.Node): string[] {
  if (ts.isVariableStatement(statement)) return namesOfList(statement.declarationList);
  if (ts.isLabeledStatement(statement)) return declaredByStatement(statement.statement);
  const declares =
    ts.isFunctionDeclaration(statement) ||
    ts.isClassDeclaration(statement) ||
    ts.isEnumDeclaration(statement) ||
    ts.isInterfaceDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement);
  return declares && statement.name ? [statement.name.text] : [];
}

/** The `var`s of a function, wherever in it they stand. */
function hoisted(node: ts.Node): string[] {
  const isVar = ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped);
  const names = isVar ? namesOfList(node) : [];
  node.forEachChild((child) => void (ts.isFunctionLike(child) || names.push(...hoisted(child))));
  return names;
}

/** The names that a node declares for the code within it. */
export function declaredIn(node: ts.Node): string[] {
  if (ts.isBlock(node)) {
    const own = node.statements.flatMap(declaredByStatement);
    return ts.isFunctionLike(node.parent) ? [...own, ...hoisted(node)] : own;
  }
  if (ts.isCaseBlock(node)) {
    return node.clauses.flatMap(({ statements }) => statements.flatMap(declaredByStatement));
  }
  if (ts.isFunctionLike(node)) {
    return [
      ...node.parameters.flatMap(({ name }) => boundNames(name)),
      ...(node.typeParameters ?? []).map(({ name }) => name.text),
      ...(ts.isFunctionExpression(node) && node.name ? [node.name.text] : []),
      ...(ts.isArrowFunction(node) ? [] : ['arguments']),
    ];
  }
  if (ts.isForStatement(node) || ts.isForOfStatement(node) || ts.isForInStatement(node)) {
    return namesOfList(node.initializer);
  }
  if (ts.isCatchClause(node) && node.variableDeclaration) {
    return boundNames(node.variableDeclaration.name);
  }
  return ts.isClassExpression(node) && node.name ? [node.name.text] : [];
}

/** Whether an identifier refers to something, rather than declaring it or naming a property. */
export function isReference(node: ts.Identifier): boolean {
  const { parent } = node;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  const roles = parent as { name?: ts.Node; label?: ts.Node; propertyName?: ts.Node };
  if (roles.name === node || roles.label === node || roles.propertyName === node) return false;
  return !(ts.isQualifiedName(parent) && parent.right === node) && node.text !== 'const';
}

export function isInType(node: ts.Identifier): boolean {
  let outer: ts.Node = node.parent;
  while (ts.isQualifiedName(outer)) outer = outer.parent;
  return ts.isTypeReferenceNode(outer);
}

/** Whether the node stands in a function or class of the code's own, whose `this` is another. */
export function hasOwnThis(node: ts.Node, root: ts.Node): boolean {
  for (let outer = node; outer !== root; outer = outer.parent) {
    if (ts.isClassLike(outer) || (ts.isFunctionLike(outer) && !ts.isArrowFunction(outer)))
      return true;
  }
  return false;
}

/** Whether the node stands in any function of the code's own. */
export function isInFunction(node: ts.Node, root: ts.Node): boolean {
  for (let outer = node; outer !== root; outer = outer.parent) {
    if (ts.isFunctionLike(outer)) return true;
  }
  return false;
}

export function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
    return assigns && parent.left === node;
  }
  if (!ts.isPrefixUnaryExpression(parent) && !ts.isPostfixUnaryExpression(parent)) return false;
  return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
}

/** Whether a member is read from the node, with no `?.` to allow for null. */
export function isDereferenced({ parent }: ts.Node): boolean {
  if (ts.isNonNullExpression(parent)) return true;
  return ts.isPropertyAccessExpression(parent) && !parent.questionDotToken;
}
