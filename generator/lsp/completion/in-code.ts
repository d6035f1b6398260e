// What can stand at a place in a guard, an action, a body or a reason.

import { ts } from 'ts-morph';
import { CompletionItemKind, type CompletionItem } from 'vscode-languageserver';
import { accessorsOf } from '../../accessors.js';
import { isHidden } from '../../code/meaning.js';
import { parseSnippet } from '../../code/parse.js';
import { declaredIn } from '../../code/scope.js';
import { equalityAt, membersOfModel } from '../../code/values.js';
import { allMembers, findMember, isA } from '../../hierarchy.js';
import type { Member, Snippet } from '../../model.js';
import { statesWithin } from '../../states.js';
import { rootOf } from '../names/subjects.js';
import type { Reading } from '../reading.js';
import { CODE_WORDS } from '../words.js';
import {
  classItems,
  documented,
  enumItems,
  itemFor,
  memberItems,
  stateItems,
  wordItems,
} from './items.js';

const STATEMENT_WORDS = ['const', 'let', 'if', 'else', 'for', 'while', 'return'];
const VALUE_WORDS = ['this', 'true', 'false', 'null', 'Math'];

function plain(labels: Iterable<string>, kind: CompletionItemKind): CompletionItem[] {
  return [...labels].map((label) => ({ label, kind }));
}

/** The states or the enum's values that a member can be compared with. */
function valuesOf(member: Member): CompletionItem[] {
  const root = rootOf(member);
  if (root) return stateItems(statesWithin(root));
  const declared = 'type' in member ? member.type : null;
  const type = declared?.kind === 'optional' ? declared.of : declared;
  if (type?.kind !== 'enum') return [];
  return type.target.values.map((of) => itemFor({ kind: 'value', of, within: type.target }));
}

/** In `door.status == …`, the values of whatever the model calls `status`. */
function comparedValues({ model }: Reading, { owner }: Snippet, node: ts.Node): CompletionItem[] {
  const other = equalityAt(node.parent)?.left;
  if (other && ts.isPropertyAccessExpression(other)) {
    return membersOfModel(model)
      .filter(({ name }) => name === other.name.text)
      .flatMap(valuesOf);
  }
  const member = other && ts.isIdentifier(other) && findMember(owner, other.text);
  return member ? valuesOf(member) : [];
}

/** The likeliest first. */
export function namesInCode(reading: Reading, snippet: Snippet, node?: ts.Node): CompletionItem[] {
  const { model } = reading;
  const { owner, locals, form, may, isStatic } = snippet;
  const variables = [...locals];
  for (let outer = node; outer && !ts.isSourceFile(outer.parent); outer = outer.parent) {
    variables.push(...declaredIn(outer));
  }
  const members = allMembers(owner).filter(
    (one) => !isStatic || one.kind === 'constant' || (one.kind === 'method' && one.isStatic),
  );
  const accessors = [...accessorsOf(owner).values()].filter((one) => one.isPublic && !isStatic);
  const senders = may === 'timeless' ? [] : (['$sender', '$viewer'] as const);
  const signal = may === 'await' ? (['$signal'] as const) : [];
  return [
    ...(node ? comparedValues(reading, snippet, node) : []),
    ...plain(variables, CompletionItemKind.Variable),
    ...memberItems(members),
    ...wordItems(CODE_WORDS, CompletionItemKind.Variable, ['$world', ...senders, ...signal]),
    ...plain(
      accessors.map(({ name }) => name),
      CompletionItemKind.Method,
    ),
    ...members.flatMap(valuesOf),
    ...model.enums.flatMap((within) =>
      within.values.map((of) => itemFor({ kind: 'value', of, within })),
    ),
    ...plain(model.imports.keys(), CompletionItemKind.Reference),
    ...enumItems(reading),
    ...classItems(reading),
    ...plain(
      [...VALUE_WORDS, ...(form === 'statements' ? STATEMENT_WORDS : [])],
      CompletionItemKind.Keyword,
    ),
  ];
}

function isOffered(symbol: ts.Symbol): boolean {
  const modifiers = (symbol.declarations ?? []).map(ts.getCombinedModifierFlags);
  return (
    /^(?!__|\$types$|prototype$)[\p{ID_Start}$_]/u.test(symbol.name) &&
    !modifiers.some((flags) => flags & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
    !symbol.getJsDocTags().some(({ name }) => name === 'internal')
  );
}

function propertyItems(
  { types }: Reading,
  { owner }: Snippet,
  symbols: readonly ts.Symbol[],
  at: ts.Node,
): CompletionItem[] {
  const members: Member[] = [];
  const others: CompletionItem[] = [];
  for (const symbol of symbols) {
    const [type] = types.classesDeclaring(symbol);
    const member = type && findMember(type, symbol.name);
    if (member) members.push(member);
    else if (isOffered(symbol)) {
      const isMethod = symbol.flags & (ts.SymbolFlags.Method | ts.SymbolFlags.Function);
      const kind = isMethod ? CompletionItemKind.Method : CompletionItemKind.Property;
      const item = { label: symbol.name, kind, detail: types.signatureOf(symbol, at) };
      others.push(documented(item, types.docOf(symbol)));
    }
  }
  const reachable = members.filter((one) => !isHidden(one) || isA(owner, one.owner));
  return [...memberItems(reachable), ...others];
}

export function completionsInCode(
  reading: Reading,
  snippet: Snippet,
  node: ts.Identifier,
): CompletionItem[] {
  const { types, model } = reading;
  const { parent } = node;
  const generated = (): ts.Node | undefined =>
    types.nodesAt(parseSnippet(snippet).spanOf(node.getStart(), node.end))[0];

  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    const access = generated()?.parent;
    if (!access || !ts.isPropertyAccessExpression(access)) return [];
    const type = types.checker.getTypeAtLocation(access.expression).getNonNullableType();
    const symbols = types.checker.getApparentType(type).getProperties();
    // Outside a room, `$viewer` is of whichever class has the member that is read.
    const isAnyone =
      parent.expression.getText() === '$viewer' && types.classesDeclaring(type.symbol).length === 0;
    const anyones = isAnyone ? membersOfModel(model).filter((one) => !isHidden(one)) : [];
    return [...memberItems(anyones), ...propertyItems(reading, snippet, symbols, access)];
  }
  if (ts.isShorthandPropertyAssignment(parent)) {
    const key = generated();
    const given = parent.parent.properties.map(({ name }) => name?.getText());
    const keys = (key && types.wantedKeys(key))?.filter(({ name }) => !given.includes(name));
    if (keys?.length) return propertyItems(reading, snippet, keys, key!);
  } else if (!parseSnippet(snippet).free.has(node)) return [];
  return namesInCode(reading, snippet, node);
}
