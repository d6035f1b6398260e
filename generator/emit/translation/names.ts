// Writes what each name of a snippet means: members get their entity, and the rest their imports.

import { ts } from 'ts-morph';
import { accessorsOf, accessorsOfMember } from '../../accessors.js';
import { isHidden, meaningOf } from '../../code/meaning.js';
import { isDereferenced, isInType } from '../../code/scope.js';
import { descendants, findMember } from '../../hierarchy.js';
import { access, keyName, quote, variableName } from '../identifiers.js';
import { viewerText } from '../viewer.js';
import type { Draft } from './draft.js';

/** `getX()` and `hasX()` become reads, so that the compiler follows a test for null. */
function writeAccessorAsRead(draft: Draft, node: ts.Identifier, name: string): boolean {
  const { owner } = draft.snippet;
  const call = node.parent;
  const accessor = accessorsOf(owner).get(name);
  if (!accessor || !ts.isCallExpression(call) || call.arguments.length > 0) return false;
  const { kind, member } = accessor;
  const [getter] = accessorsOfMember(member);
  const isPlain = [owner, ...descendants(owner)].every((type) => !findMember(type, name));
  const isInjected = draft.module.names.injectedCalls.has(name);
  if (getter?.returns?.kind !== 'optional' || member.kind === 'constant' || !isPlain || isInjected)
    return false;
  if (kind !== 'get' && kind !== 'has') return false;
  const value = draft.self(node) + draft.access(member.name, isHidden(member));
  draft.replace(call, kind === 'get' ? value : `(${value} !== null)`);
  return true;
}

/** The text for a name, or null where a larger piece is replaced. */
function textFor(draft: Draft, node: ts.Identifier, name: string): string | null {
  const module = draft.module;
  const { sender, proceed } = draft.surroundings;
  const meaning = meaningOf(node, draft.snippet, module.model);
  const use = isInType(node) ? 'type' : 'value';
  const world = (): string =>
    draft.snippet.isStatic ? `${module.runtime('statics')}.world()` : `${draft.self(node)}.$world`;
  switch (meaning.kind) {
    case 'local':
    case 'signal':
      draft.uses.add(name);
      return name === 'around_proceed' ? (proceed ?? name) : variableName(name);
    case 'world':
      return world();
    case 'sender':
      return sender ? sender(draft.self(node), isDereferenced(node)) : `${world()}.sender`;
    case 'viewer': {
      const { parent } = node;
      const member = ts.isPropertyAccessExpression(parent) ? parent.name.text : null;
      return viewerText(module, world(), member);
    }
    case 'member':
      if (writeAccessorAsRead(draft, node, name)) return null;
      return draft.self(node) + draft.access(name, meaning.isHidden);
    case 'static':
      return (
        module.classValue(meaning.owner) +
        draft.access(name, isHidden(findMember(meaning.owner, name)))
      );
    case 'class':
      return use === 'type' ? module.classType(meaning.target) : module.classValue(meaning.target);
    case 'enum':
      if (meaning.node === node) return module.enum(meaning.target, use);
      draft.replace(meaning.node, module.enum(meaning.target, use));
      return null;
    case 'enumValue':
      return module.enum(meaning.target, 'value') + access(name);
    case 'import':
      return module.imported(meaning.imported, use);
    case 'decimal':
      return module.runtime('Decimal', use);
    case 'java':
      return module.runtime('java');
    case 'stateName':
      if (meaning.node === node) return quote(meaning.name);
      draft.replace(meaning.node, quote(meaning.name));
      return null;
    case 'tested':
      return null;
    case 'global':
    case 'unknown':
      return name;
  }
}

export function writeReference(draft: Draft, node: ts.Identifier): void {
  const name = draft.parsed.nameOf(node);
  const text = textFor(draft, node, name);
  if (text === null) return;
  const isShorthand = ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node;
  draft.replace(node, isShorthand && text !== name ? `${keyName(name)}: ${text}` : text);
}

export function writeName(draft: Draft, node: ts.Identifier, name: string): void {
  const { parent } = node;
  const isProperty = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const hidden = isProperty && isHidden(findMember(draft.snippet.owner, name));
  const text = draft.access(name, hidden);
  if (!isProperty || !text.startsWith('[')) return draft.replace(node, name);
  const start = parent.expression.end;
  draft.edits.push({
    start,
    end: node.end,
    text: `${parent.questionDotToken ? '?.' : ''}${text}`,
  });
}
