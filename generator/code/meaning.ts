// What a bare name means in a snippet.

import { ts } from 'ts-morph';
import { accessorsOf, stateEnumName } from '../accessors.js';
import { capitalised } from '../english.js';
import { allMembers, ancestry, findMember } from '../hierarchy.js';
import type { Class, Enum, ImportedName, Member, Model, Snippet, State } from '../model.js';
import { statesNamed } from '../resolve/targets.js';
import { findEnum } from '../resolve/types.js';
import { statesWithin } from '../states.js';
import { parseSnippet } from './parse.js';
import { isInType } from './scope.js';

export type Meaning =
  | { readonly kind: 'local' | 'global' | 'unknown' | 'world' | 'sender' | 'signal' | 'decimal' }
  /** Reached through the entity. `member` is null for a generated method. */
  | { readonly kind: 'member'; readonly member: Member | null; readonly isHidden: boolean }
  | { readonly kind: 'static'; readonly owner: Class }
  | { readonly kind: 'class'; readonly target: Class }
  | { readonly kind: 'enum' | 'enumValue'; readonly target: Enum }
  | { readonly kind: 'import'; readonly imported: ImportedName }
  /** `node` stands for the name of a state: `Open`, or Umple's `Status.Open`. */
  | { readonly kind: 'stateName'; readonly node: ts.Node; readonly name: string }
  /** `node` compares the machine that this names with one of its states. */
  | { readonly kind: 'stateTest'; readonly node: ts.Node; readonly state: State; negated: boolean }
  /** The state in such a comparison. */
  | { readonly kind: 'tested' };

const SPECIAL = new Map<string, Meaning>([
  ['$world', { kind: 'world' }],
  ['$sender', { kind: 'sender' }],
]);
const ENTITY_MEMBERS = [
  '$id',
  '$class',
  '$deleted',
  '$timers',
  '$isIn',
  '$equals',
  '$delete',
  'delete',
];
const BROWSER_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'alert', 'WebSocket'];
const EQUALITIES = new Map([
  [ts.SyntaxKind.EqualsEqualsToken, false],
  [ts.SyntaxKind.EqualsEqualsEqualsToken, false],
  [ts.SyntaxKind.ExclamationEqualsToken, true],
  [ts.SyntaxKind.ExclamationEqualsEqualsToken, true],
]);

/** Not public in the generated class. */
export function isHidden(member: Member | undefined): boolean {
  if (member?.kind === 'method') return member.visibility !== 'public';
  return (member?.kind === 'attribute' || member?.kind === 'end') && member.isInternal;
}

function ownMeaning(owner: Class, name: string): Meaning | undefined {
  const member = findMember(owner, name);
  if (member?.kind === 'constant' || (member?.kind === 'method' && member.isStatic)) {
    return { kind: 'static', owner: member.owner };
  }
  if (member) return { kind: 'member', member, isHidden: isHidden(member) };
  const accessor = accessorsOf(owner).get(name);
  if (accessor?.isStatic) return { kind: 'static', owner: accessor.member.owner };
  const hasKey = ancestry(owner).some(({ key }) => key);
  if (accessor || ENTITY_MEMBERS.includes(name) || (name === 'equals' && hasKey)) {
    return { kind: 'member', member: null, isHidden: false };
  }
  const singleton = ancestry(owner).find(({ isSingleton }) => isSingleton);
  if (name === 'getInstance' && singleton) return { kind: 'static', owner: singleton };
  const ofOuter = owner.outer && ownMeaning(owner.outer, name);
  return ofOuter?.kind === 'static' ? ofOuter : undefined;
}

function statesOf(member: Member): string[] {
  if (member.kind === 'machine')
    return statesWithin(member.root)
      .slice(1)
      .map(({ name }) => name);
  return member.kind === 'attribute' && member.type.kind === 'states' ? [...member.type.names] : [];
}

/** `status == Open`, which holds in the substates of `Open` too. */
function stateTestAt(
  node: ts.Node,
  snippet: Snippet,
): Extract<Meaning, { kind: 'stateTest' }> | null {
  if (!ts.isBinaryExpression(node) || !ts.isIdentifier(node.left)) return null;
  const negated = EQUALITIES.get(node.operatorToken.kind);
  const machine = findMember(snippet.owner, node.left.text);
  const written = node.right.getText();
  const isFree =
    parseSnippet(snippet).free.has(node.left) && !snippet.locals.includes(node.left.text);
  if (negated === undefined || machine?.kind !== 'machine' || !isFree) return null;
  if (!/^[\p{ID_Continue}.]+$/u.test(written) || snippet.locals.includes(written)) return null;
  const name = written.replace(`${capitalised(machine.name)}.`, '');
  const [state] = statesNamed(machine.root, name);
  return state ? { kind: 'stateTest', node, state, negated } : null;
}

function stateMeaning(node: ts.Identifier, snippet: Snippet): Meaning | undefined {
  const own = stateTestAt(node.parent, snippet);
  if (own) return (own.node as ts.BinaryExpression).left === node ? own : { kind: 'tested' };
  let outer: ts.Node = node;
  while (ts.isPropertyAccessExpression(outer.parent)) outer = outer.parent;
  return stateTestAt(outer.parent, snippet) ? { kind: 'tested' } : undefined;
}

/** `Status.Open`, where the model has a machine `status` and nothing called `Status`. */
function stateEnumMeaning(node: ts.Identifier, model: Model): Meaning | undefined {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent)) return undefined;
  const name = parent.name.text;
  const isEnumOf = (member: Member): boolean =>
    member.kind === 'machine'
      ? statesWithin(member.root).some((state) => stateEnumName(state) === node.text)
      : capitalised(member.name) === node.text;
  const found = [...model.classes.values()]
    .flatMap(({ members }) => members)
    .some(
      (member) =>
        ['Null', ...statesOf(member)].includes(name) &&
        statesOf(member).length > 0 &&
        isEnumOf(member),
    );
  return found ? { kind: 'stateName', node: parent, name } : undefined;
}

/** An enum's value or a state, without the name of its enum. */
function bareValueMeaning(
  node: ts.Identifier,
  snippet: Snippet,
  model: Model,
): Meaning | undefined {
  const { parent, text } = node;
  const isOperand = 'expression' in parent && parent.expression === node;
  const isUsedAsObject =
    ts.isCallExpression(parent) ||
    ts.isNewExpression(parent) ||
    ts.isPropertyAccessExpression(parent);
  if (isOperand && isUsedAsObject) return undefined;
  const target = model.enums.find(({ values }) => values.some(({ name }) => name === text));
  if (target) return { kind: 'enumValue', target };
  const isState = allMembers(snippet.owner).some((member) => statesOf(member).includes(text));
  return isState ? { kind: 'stateName', node, name: text } : undefined;
}

export function meaningOf(node: ts.Identifier, snippet: Snippet, model: Model): Meaning {
  const name = parseSnippet(snippet).nameOf(node);
  const inType = isInType(node);
  if (!inType) {
    if (snippet.locals.includes(name)) return { kind: 'local' };
    if (name === '$signal' && snippet.may === 'await') return { kind: 'signal' };
    // A machine called `Light` shares its name with Umple's enum of its states.
    const named = findMember(snippet.owner, name);
    const state = named && statesOf(named).length > 0 && stateEnumMeaning(node, model);
    if (state && !stateMeaning(node, snippet)) return state;
    const own = SPECIAL.get(name) ?? stateMeaning(node, snippet) ?? ownMeaning(snippet.owner, name);
    if (own) return own;
  }
  const imported = model.imports.get(name);
  if (imported) return { kind: 'import', imported };
  const target = model.classes.get(name);
  if (target) return { kind: 'class', target };
  const foundEnum = findEnum(model, name, snippet.owner);
  if (foundEnum) return { kind: 'enum', target: foundEnum };
  if (name === 'Decimal') return { kind: 'decimal' };
  if (inType) return { kind: 'global' };
  const isGlobal = Object.hasOwn(globalThis, name) || BROWSER_GLOBALS.includes(name);
  return (
    bareValueMeaning(node, snippet, model) ??
    (isGlobal ? { kind: 'global' } : (stateEnumMeaning(node, model) ?? { kind: 'unknown' }))
  );
}

/** The names that a misspelt one may have meant. */
export function namesInScope(snippet: Snippet, model: Model): string[] {
  const members = allMembers(snippet.owner);
  return [
    ...snippet.locals,
    ...parseSnippet(snippet).declared,
    ...members.flatMap((member) => [member.name, ...statesOf(member)]),
    ...accessorsOf(snippet.owner).keys(),
    ...model.imports.keys(),
    ...model.classes.keys(),
    ...model.enums.flatMap(({ name, values }) => [name, ...values.map((value) => value.name)]),
    ...SPECIAL.keys(),
  ];
}
