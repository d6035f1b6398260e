// Finds comparisons such as `status == Open`, which hold in the substates of `Open` too.

import { ts } from 'ts-morph';
import { stateEnumName } from '../accessors.js';
import { findMember } from '../hierarchy.js';
import type { Class, Member, Model, Snippet, State } from '../model.js';
import { statesNamed } from '../resolve/targets.js';
import { enclosing, pathOf, statesWithin } from '../states.js';
import { parseSnippet } from './parse.js';
import { hasOwnThis } from './scope.js';
import { equalityAt, membersOfModel } from './values.js';

export interface StateTest {
  /** The `door.status` of `door.status == Open`, or null for a machine of the code's own entity. */
  readonly access: ts.PropertyAccessExpression | null;
  /** The side that names the state. */
  readonly tested: ts.Node;
  readonly machine: string;
  /** As `$isIn` takes it. */
  readonly state: string;
  readonly negated: boolean;
}

/** The name, unless the code or its parameters declare it. */
function freeName(node: ts.Node, snippet: Snippet): string | null {
  const { free, nameOf } = parseSnippet(snippet);
  if (!ts.isIdentifier(node) || !free.has(node)) return null;
  return snippet.locals.includes(nameOf(node)) ? null : nameOf(node);
}

/** The parts of `Status.Open` or of `'Open.Low'`. */
function wordsOf(node: ts.Node, snippet: Snippet): string[] | null {
  if (ts.isStringLiteralLike(node)) return node.text.split('.');
  if (ts.isPropertyAccessExpression(node)) {
    const before = wordsOf(node.expression, snippet);
    return before && [...before, node.name.text];
  }
  const name = freeName(node, snippet);
  return name === null ? null : [name];
}

/** The words are a state's path, perhaps after Umple's enum of the states and that enum's class. */
function stateCalled(root: State, words: readonly string[], model: Model): State | undefined {
  const [plain] = statesNamed(root, words.join('.'));
  const [first = '', ...rest] = words;
  if (plain || rest.length === 0) return plain;
  const level = statesWithin(root).find((state) => stateEnumName(state) === first);
  if (level) {
    const path = level.parent ? [level.name, ...rest] : rest;
    return statesNamed(level, path.join('.')).find((state) => enclosing(state).includes(level));
  }
  const startsWithClass = model.classes.has(first) && rest.length > 1;
  return startsWithClass ? stateCalled(root, rest, model) : undefined;
}

function isOwnThis(node: ts.Node, snippet: Snippet): boolean {
  const isThis = node.kind === ts.SyntaxKind.ThisKeyword;
  return isThis && !snippet.isStatic && !hasOwnThis(node, parseSnippet(snippet).root);
}

/** The member that `a`, `this.a` or `a.b` reads, where the model's declarations tell. */
function memberAt(node: ts.Node, snippet: Snippet): Member | undefined {
  if (ts.isPropertyAccessExpression(node)) {
    const type = classAt(node.expression, snippet);
    return type && findMember(type, node.name.text);
  }
  const name = freeName(node, snippet);
  return name === null ? undefined : findMember(snippet.owner, name);
}

function classAt(node: ts.Node, snippet: Snippet): Class | undefined {
  if (isOwnThis(node, snippet)) return snippet.owner;
  if (ts.isNonNullExpression(node) || ts.isParenthesizedExpression(node)) {
    return classAt(node.expression, snippet);
  }
  if (ts.isElementAccessExpression(node)) return classAt(node.expression, snippet);
  const member = memberAt(node, snippet);
  if (member?.kind === 'end') return member.target;
  let type = member?.kind === 'attribute' || member?.kind === 'derived' ? member.type : null;
  while (type?.kind === 'optional' || type?.kind === 'list') type = type.of;
  return type?.kind === 'class' ? type.target : undefined;
}

/**
 * The state, for an object whose class is not known. The comparison stays a plain one where that
 * is exact, or where the object may have something other than a machine under this name.
 */
function stateOfAnyClass(name: string, words: readonly string[], model: Model): string | null {
  const members = membersOfModel(model).filter((member) => member.name === name);
  const machines = members.filter((member) => member.kind === 'machine');
  const states = machines.flatMap((machine) => stateCalled(machine.root, words, model) ?? []);
  const isNested = (state: State): boolean =>
    state.children.length > 0 || state.parent!.isParallel || enclosing(state).length > 1;
  if (machines.length < members.length || !states.some(isNested)) return null;
  const paths = new Set(states.map(pathOf));
  return paths.size === 1 ? pathOf(states[0]!) : states[0]!.name;
}

function testOf(
  subject: ts.Node,
  tested: ts.Node,
  snippet: Snippet,
  model: Model,
): Omit<StateTest, 'negated'> | null {
  const words = wordsOf(tested, snippet);
  if (!words) return null;
  const isOthers =
    ts.isPropertyAccessExpression(subject) && !isOwnThis(subject.expression, snippet);
  const access = isOthers ? subject : null;
  const member = memberAt(subject, snippet);
  if (member) {
    const state = member.kind === 'machine' && stateCalled(member.root, words, model);
    return state ? { access, tested, machine: member.name, state: pathOf(state) } : null;
  }
  // Text may as well be compared with a property of something that is no entity.
  if (!access || ts.isStringLiteralLike(tested)) return null;
  const state = stateOfAnyClass(access.name.text, words, model);
  return state === null ? null : { access, tested, machine: access.name.text, state };
}

export function stateTestAt(node: ts.Node, snippet: Snippet, model: Model): StateTest | null {
  const equality = equalityAt(node);
  if (!equality) return null;
  const { left, right, negated } = equality;
  const test = testOf(left, right, snippet, model) ?? testOf(right, left, snippet, model);
  return test && { ...test, negated };
}

/** Whether the name starts the state in such a comparison. */
export function isTested(node: ts.Identifier, snippet: Snippet, model: Model): boolean {
  let outer: ts.Node = node;
  while (ts.isPropertyAccessExpression(outer.parent)) outer = outer.parent;
  return stateTestAt(outer.parent, snippet, model)?.tested === outer;
}
