// The names of states and of enums' values in a snippet: bare, or after their enum and class.

import { ts } from 'ts-morph';
import { stateEnumName } from '../accessors.js';
import { capitalised } from '../english.js';
import { allMembers, findMember, supertypes } from '../hierarchy.js';
import type { Class, Enum, Member, Model, Snippet } from '../model.js';
import { statesWithin } from '../states.js';
import { parseSnippet } from './parse.js';

/** `node` is all that stands for it, which may be more than one word. */
export type ValueMeaning =
  /** `Kind` or `Order.Kind`. */
  | { readonly kind: 'enum'; readonly node: ts.Node; readonly target: Enum }
  | { readonly kind: 'enumValue'; readonly target: Enum }
  /** `Open`, or Umple's `Status.Open` and `Door.Status.Open`. */
  | { readonly kind: 'stateName'; readonly node: ts.Node; readonly name: string };

export interface Equality {
  readonly left: ts.Expression;
  readonly right: ts.Expression;
  readonly negated: boolean;
}

const EQUALITIES = new Map([
  [ts.SyntaxKind.EqualsEqualsToken, false],
  [ts.SyntaxKind.EqualsEqualsEqualsToken, false],
  [ts.SyntaxKind.ExclamationEqualsToken, true],
  [ts.SyntaxKind.ExclamationEqualsEqualsToken, true],
]);

export function equalityAt(node: ts.Node): Equality | null {
  if (!ts.isBinaryExpression(node)) return null;
  const negated = EQUALITIES.get(node.operatorToken.kind);
  return negated === undefined ? null : { left: node.left, right: node.right, negated };
}

export function statesOf(member: Member): string[] {
  if (member.kind === 'machine')
    return statesWithin(member.root)
      .slice(1)
      .map(({ name }) => name);
  return member.kind === 'attribute' && member.type.kind === 'states' ? [...member.type.names] : [];
}

export function membersOfModel({ classes }: Model): Member[] {
  return [...classes.values()].flatMap(({ members }) => members);
}

/** For the `a` of `a.b`, in code or in a type: the whole, and the name `b`. */
function stepFrom(node: ts.Node): { readonly node: ts.Node; readonly name: string } | null {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.expression === node) {
    return { node: parent, name: parent.name.text };
  }
  return ts.isQualifiedName(parent) && parent.left === node
    ? { node: parent, name: parent.right.text }
    : null;
}

/** `Status.Open`, where `node` ends in `Status` and one of the members is a machine `status`. */
export function stateEnumMeaning(
  node: ts.Node,
  enumName: string,
  members: readonly Member[],
): ValueMeaning | undefined {
  const step = stepFrom(node);
  if (!step) return undefined;
  const isEnumOf = (member: Member): boolean =>
    member.kind === 'machine'
      ? statesWithin(member.root).some((state) => stateEnumName(state) === enumName)
      : capitalised(member.name) === enumName;
  const found = members.some((member) => {
    const states = statesOf(member);
    return states.length > 0 && ['Null', ...states].includes(step.name) && isEnumOf(member);
  });
  return found ? { kind: 'stateName', ...step } : undefined;
}

/** `Order.Kind` or `Order.Status.Open`, where `node` names the class. */
export function qualifiedMeaning(
  node: ts.Node,
  type: Class,
  model: Model,
): ValueMeaning | undefined {
  const step = stepFrom(node);
  if (!step || findMember(type, step.name)?.kind === 'constant') return undefined;
  const inner = model.classes.get(step.name);
  if (inner?.outer === type) return qualifiedMeaning(step.node, inner, model);
  const [target] = supertypes(type).flatMap((known) =>
    model.enums.filter(({ owner, name }) => owner === known && name === step.name),
  );
  if (target) return { kind: 'enum', node: step.node, target };
  return stateEnumMeaning(step.node, step.name, allMembers(type));
}

/** Whether a value is far likelier here than a class or an enum of the same name. */
export function wantsValue(node: ts.Identifier, snippet: Snippet): boolean {
  if (node !== parseSnippet(snippet).root) {
    return equalityAt(node.parent) !== null || ts.isCaseClause(node.parent);
  }
  return snippet.owner.members.some(
    (member) =>
      (member.kind === 'attribute' && member.initial === snippet) ||
      (member.kind === 'constant' && member.value === snippet),
  );
}

/** For the `Open` of `door.status == Open`, the members that `status` may be. */
function membersComparedWith(node: ts.Node, model: Model): Member[] {
  const equality = equalityAt(node.parent);
  const other = equality && (equality.left === node ? equality.right : equality.left);
  if (!other || !ts.isPropertyAccessExpression(other)) return [];
  return membersOfModel(model).filter(({ name }) => name === other.name.text);
}

/** An enum's value or a state, without the name of its enum. */
export function bareValueMeaning(
  node: ts.Identifier,
  snippet: Snippet,
  model: Model,
): ValueMeaning | undefined {
  const { parent, text } = node;
  const isOperand = 'expression' in parent && parent.expression === node;
  const isUsedAsObject =
    ts.isCallExpression(parent) ||
    ts.isNewExpression(parent) ||
    ts.isPropertyAccessExpression(parent);
  if (isOperand && isUsedAsObject) return undefined;
  const target = model.enums.find(({ values }) => values.some(({ name }) => name === text));
  if (target) return { kind: 'enumValue', target };
  const members = [...allMembers(snippet.owner), ...membersComparedWith(node, model)];
  const isState = members.some((member) => statesOf(member).includes(text));
  return isState ? { kind: 'stateName', node, name: text } : undefined;
}
