// Checks embedded code: its syntax, its names, and that it does only what its place allows.

import { ts } from 'ts-morph';
import { isReckonedWith } from '../code/durations.js';
import { meaningOf, namesInScope } from '../code/meaning.js';
import { parseSnippet, type ParsedSnippet } from '../code/parse.js';
import { hasOwnThis, isAssigned, isInFunction } from '../code/scope.js';
import { closest } from '../english.js';
import { supertypes } from '../hierarchy.js';
import type { Snippet } from '../model.js';
import type { Context } from '../resolve/context.js';
import { textOf, type Span } from '../source.js';
import { checkOperators } from './operators.js';

const UNREPEATABLE = new Map([
  ['Math.random', '$world.random.int(n), pick(list) or shuffle(list)'],
  ['Date.now', '$world.now'],
  ['performance.now', '$world.now'],
  ['crypto.randomUUID', '$world.random, or an autounique attribute'],
  ['crypto.getRandomValues', '$world.random'],
]);

const JAVA_DECLARATION =
  /\b(int|long|double|float|boolean|char|[A-Z]\w*)(<[^<>]*>|\[\])? +\w+ *[=;:]/;

function propertyOf(node: ts.Node): string | null {
  const { parent } = node;
  return ts.isPropertyAccessExpression(parent) && parent.expression === node
    ? parent.name.text
    : null;
}

/** The node with the properties that are read from it: `a.b.c` for `a`. */
function chainFrom(node: ts.Node): ts.Node {
  let outer = node;
  while (propertyOf(outer) !== null || ts.isNonNullExpression(outer.parent)) outer = outer.parent;
  return outer;
}

function checkName({ model, report }: Context, snippet: Snippet, node: ts.Identifier): void {
  const { nameOf, spanOf } = parseSnippet(snippet);
  const spanOfNode = (of: ts.Node): Span => spanOf(of.getStart(), of.end);
  const name = nameOf(node);
  const property = propertyOf(node);
  const onlyReads = snippet.may === 'read' || snippet.may === 'timeless';
  const isNew = ts.isNewExpression(node.parent) && node.parent.expression === node;
  const meaning = meaningOf(node, snippet, model);
  const where = spanOfNode(node);

  switch (meaning.kind) {
    case 'unknown': {
      if (model.incomplete || supertypes(snippet.owner).some(({ incomplete }) => incomplete))
        return;
      const similar = closest(name, namesInScope(snippet, model));
      return report.add('unknown-name', where, { name, owner: snippet.owner.name, similar });
    }
    case 'global': {
      const isNow = name === 'Date' && isNew && !node.parent.arguments?.length;
      const instead = isNow ? 'new Date($world.now)' : UNREPEATABLE.get(`${name}.${property}`);
      if (!instead) return;
      const used = isNow ? 'new Date()' : `${name}.${property}`;
      return report.add('unrepeatable-code', spanOfNode(node.parent), { name: used, instead });
    }
    case 'class':
      if (isNew) report.add('new-entity', spanOfNode(node.parent), { name });
      return;
    case 'world':
      if (onlyReads && (property === 'random' || property === 'create')) {
        report.add('change-in-condition', spanOfNode(node.parent), {
          what: `use $world.${property}`,
        });
      } else if (snippet.may === 'timeless' && property === 'now') {
        report.add('timeless-code', spanOfNode(node.parent), { name: '$world.now' });
      }
      return;
    case 'sender':
    case 'viewer':
      if (snippet.may === 'timeless') report.add('timeless-code', where, { name });
      return;
    case 'member': {
      const kind = meaning.member?.kind;
      if (snippet.isStatic) report.add('member-in-static-code', where, { name });
      else if (onlyReads && kind === 'event' && ts.isCallExpression(node.parent)) {
        report.add('change-in-condition', where, { what: `send \`${name}\`` });
      } else if (onlyReads && isAssigned(chainFrom(node))) {
        report.add('change-in-condition', where, {
          what: `assign to \`${chainFrom(node).getText()}\``,
        });
      } else if (isAssigned(node) && (kind === 'derived' || kind === 'machine')) {
        report.add('unassignable-member', where, { name, kind });
      }
    }
  }
}

function reportFault(
  { report }: Context,
  snippet: Snippet,
  { span, message }: NonNullable<ParsedSnippet['fault']>,
): void {
  const word = textOf(span);
  const isInitial = snippet.owner.members.some(
    (one) => 'initial' in one && one.initial === snippet,
  );
  if (isInitial && ['editable', 'visible', 'was'].includes(word)) {
    return report.add('clause-after-value', span, { clause: word });
  }
  const looksLikeJava = JAVA_DECLARATION.test(snippet.code.text);
  report.add('invalid-code', span, { problem: message, looksLikeJava });
}

function checkDurations({ report }: Context, snippet: Snippet): void {
  const { durations, spanOf } = parseSnippet(snippet);
  const lone = durations.find((one) => !snippet.isWait && !isReckonedWith(one, durations));
  if (lone) report.add('lone-duration', spanOf(lone.getStart(), lone.end), {});
}

export function checkSnippet(context: Context, snippet: Snippet): void {
  const { report } = context;
  const { fault, free, nodes, root, spanOf } = parseSnippet(snippet);
  if (fault) return reportFault(context, snippet, fault);
  checkDurations(context, snippet);
  for (const node of free) checkName(context, snippet, node);
  checkOperators(context, snippet);

  const isAsyncMethod = snippet.owner.members.some(
    (member) => member.kind === 'method' && member.isAsync && member.body === snippet,
  );
  for (const node of nodes) {
    const isLoop = ts.isForOfStatement(node) && node.awaitModifier !== undefined;
    const awaits = (isLoop || ts.isAwaitExpression(node)) && !isInFunction(node, root);
    if (awaits && !isAsyncMethod && (isLoop || snippet.may !== 'await')) {
      report.add('misplaced-await', spanOf(node.getStart(), node.end), { isLoop });
    }
    const onlyReads = snippet.may === 'read' || snippet.may === 'timeless';
    const isThis = node.kind === ts.SyntaxKind.ThisKeyword && !hasOwnThis(node, root);
    if (isThis && onlyReads && isAssigned(chainFrom(node))) {
      const what = `assign to \`${chainFrom(node).getText()}\``;
      report.add('change-in-condition', spanOf(node.getStart(), node.end), { what });
    }
  }
  if (snippet.locals.includes('around_proceed')) {
    const proceeds = [...free].some(({ text }) => text === 'around_proceed');
    if (!proceeds) report.add('around-without-proceed', snippet.code, {});
  }
}

export function checkCode(context: Context): void {
  for (const snippet of context.model.snippets) checkSnippet(context, snippet);
}
