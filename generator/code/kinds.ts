// What an expression holds, as far as the model's declarations show. `generate` runs no type
// checker, so this goes by names, and answers only where every declaration of a name agrees.

import { ts } from 'ts-morph';
import { accessorsOfMember, typeOfEnd } from '../accessors.js';
import { findMember } from '../hierarchy.js';
import type { Member, Model, Snippet, Type } from '../model.js';
import { parseSnippet } from './parse.js';

export type Kind = 'decimal' | 'list' | 'other';

const DECIMAL_RESULTS = ['plus', 'minus', 'times', 'dividedBy', 'round'];

function kindOfType(type: Type | null): Kind {
  if (type?.kind === 'optional') return kindOfType(type.of);
  if (type?.kind === 'list') return 'list';
  return type?.kind === 'builtIn' && type.name === 'Decimal' ? 'decimal' : 'other';
}

function kindOfMember(member: Member): Kind {
  if (member.kind === 'end') return kindOfType(typeOfEnd(member));
  return 'type' in member ? kindOfType(member.type) : 'other';
}

/** By name: `x` for a member, `x()` for what a call gives, and `(x)` for a parameter. */
const kindsByModel = new WeakMap<Model, Map<string, Kind>>();

function kindsIn(model: Model): Map<string, Kind> {
  const known = kindsByModel.get(model);
  if (known) return known;
  const kinds = new Map<string, Kind>();
  const note = (key: string, kind: Kind): void =>
    void kinds.set(key, (kinds.get(key) ?? kind) === kind ? kind : 'other');
  // A list that is passed or returned may be the code's own, to change as it likes.
  const passed = (type: Type | null): Kind =>
    kindOfType(type) === 'decimal' ? 'decimal' : 'other';
  for (const type of model.classes.values()) {
    for (const member of type.members) {
      note(member.name, kindOfMember(member));
      if (member.kind === 'method')
        note(`${member.calledAs ?? member.name}()`, passed(member.returns));
      for (const { name, returns } of accessorsOfMember(member))
        note(`${name}()`, kindOfType(returns));
    }
    for (const holder of [...type.members, ...type.injections.map(({ operation }) => operation)]) {
      if (!('parameters' in holder)) continue;
      for (const parameter of holder.parameters)
        note(`(${parameter.name})`, passed(parameter.type));
    }
  }
  kindsByModel.set(model, kinds);
  return kinds;
}

function kindOfName(node: ts.Identifier, snippet: Snippet, model: Model): Kind {
  const { free, nodes } = parseSnippet(snippet);
  if (free.has(node)) {
    if (snippet.locals.includes(node.text)) return kindsIn(model).get(`(${node.text})`) ?? 'other';
    const member = findMember(snippet.owner, node.text);
    return member ? kindOfMember(member) : 'other';
  }
  const isNamed = (other: ts.Node): boolean =>
    'name' in other &&
    !ts.isPropertyAccessExpression(other) &&
    (other.name as ts.Node | undefined)?.getText() === node.text;
  const [declaration, ...others] = nodes.filter(isNamed);
  const isPlain = declaration && others.length === 0 && ts.isVariableDeclaration(declaration);
  const value = isPlain && declaration.end <= node.pos ? declaration.initializer : undefined;
  return value && kindOf(value, snippet, model) === 'decimal' ? 'decimal' : 'other';
}

/** A property that lists and texts have, or that an object written in the snippet has. */
function mayBeOwnProperty(name: string, snippet: Snippet): boolean {
  const literals = parseSnippet(snippet).nodes.filter(ts.isObjectLiteralExpression);
  const isGivenToCreate = ({ parent }: ts.Node): boolean =>
    ts.isCallExpression(parent) && parent.expression.getText() === '$world.create';
  return (
    name === 'length' ||
    literals.some(
      (one) => !isGivenToCreate(one) && one.properties.some((own) => own.name?.getText() === name),
    )
  );
}

export function kindOf(node: ts.Expression, snippet: Snippet, model: Model): Kind {
  if (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node)) {
    return kindOf(node.expression, snippet, model);
  }
  if (ts.isIdentifier(node)) return kindOfName(node, snippet, model);
  if (ts.isPropertyAccessExpression(node)) {
    const name = node.name.text;
    return mayBeOwnProperty(name, snippet) ? 'other' : (kindsIn(model).get(name) ?? 'other');
  }
  if (!ts.isCallExpression(node)) return 'other';
  const callee = node.expression;
  if (ts.isIdentifier(callee)) return kindsIn(model).get(`${callee.text}()`) ?? 'other';
  if (!ts.isPropertyAccessExpression(callee)) return 'other';
  const isOfDecimal = callee.getText() === 'Decimal.of' && !model.classes.has('Decimal');
  const isArithmetic =
    DECIMAL_RESULTS.includes(callee.name.text) &&
    kindOf(callee.expression, snippet, model) === 'decimal';
  return isOfDecimal || isArithmetic
    ? 'decimal'
    : (kindsIn(model).get(`${callee.name.text}()`) ?? 'other');
}

/** Whether either side of an operator is a Decimal, and neither is written as null. */
export function hasDecimalOperand(
  node: ts.BinaryExpression,
  snippet: Snippet,
  model: Model,
): boolean {
  const sides = [node.left, node.right];
  return (
    sides.some((side) => kindOf(side, snippet, model) === 'decimal') &&
    !sides.some(
      (side) =>
        side.kind === ts.SyntaxKind.NullKeyword ||
        (ts.isIdentifier(side) && side.text === 'undefined'),
    )
  );
}
