// Turns a snippet into the TypeScript that runs: members get their entity, names their imports.

import { ts } from 'ts-morph';
import { accessorsOf, accessorsOfMember } from '../accessors.js';
import { hasDecimalOperand } from '../code/kinds.js';
import { lapInsertions, repeatedBy } from '../code/laps.js';
import { isHidden, meaningOf } from '../code/meaning.js';
import { parseSnippet, type ParsedSnippet } from '../code/parse.js';
import { hasOwnThis, isDereferenced, isInFunction, isInType } from '../code/scope.js';
import { stateTestAt, type StateTest } from '../code/state-tests.js';
import { descendants, findMember } from '../hierarchy.js';
import type { Snippet } from '../model.js';
import { access, keyName, quote, variableName, withoutMarks } from './identifiers.js';
import { LITERAL_BREAK } from './marks.js';
import type { Module } from './module.js';
import { viewerText } from './viewer.js';

/** How the surrounding generated code names things. */
export interface Surroundings {
  /** The entity: `this` in its class, and elsewhere a parameter. */
  readonly self: string;
  /** An expression for `$sender` that is better typed than the world's. */
  readonly sender?: (self: string, isNeeded: boolean) => string;
  /** What stands for `around_proceed`. */
  readonly proceed?: string;
  /** Code to paste around labelled statements. */
  readonly atLabel?: (label: string, when: 'before' | 'after') => string[];
}

export interface Translation {
  readonly text: string;
  /** Statements, rather than an expression. */
  readonly isBlock: boolean;
  readonly usesSelf: boolean;
  /** The snippet's locals, and `$signal`, that it mentions. */
  readonly uses: ReadonlySet<string>;
}

/** Names the entity within a `function` of the code's own, where `this` is something else. */
const SELF_ALIAS = '$self';

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

function dedented(text: string): string {
  const [first = '', ...rest] = text.trimEnd().split('\n');
  const lines = rest.map((line) =>
    line.replace(/^[ \t]+/, (space) => space.replaceAll('\t', '  ')),
  );
  const widths = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const margin = widths.reduce((least, width) => Math.min(least, width), Infinity);
  return [first.trimStart(), ...lines.map((line) => line.slice(margin))].join('\n').trim();
}

class Translator {
  readonly edits: Edit[] = [];
  readonly uses = new Set<string>();
  usesSelf = false;
  needsAlias = false;
  readonly #module: Module;
  readonly #snippet: Snippet;
  readonly #parsed: ParsedSnippet;
  readonly #surroundings: Surroundings;

  constructor(module: Module, snippet: Snippet, surroundings: Surroundings) {
    this.#module = module;
    this.#snippet = snippet;
    this.#parsed = parseSnippet(snippet);
    this.#surroundings = surroundings;
  }

  visit(node: ts.Node): void {
    const { root, free, nameOf } = this.#parsed;
    const isOuterThis = node.kind === ts.SyntaxKind.ThisKeyword && !hasOwnThis(node, root);
    if (ts.isIdentifier(node) && free.has(node)) this.#reference(node);
    else if (ts.isIdentifier(node)) this.#name(node, nameOf(node));
    else if (isOuterThis && !this.#snippet.isStatic) this.#replace(node, this.#self(node));
    else if (ts.isTemplateLiteralToken(node)) this.#template(node);
    else if (ts.isBinaryExpression(node)) this.#binary(node);
    else if (ts.isAwaitExpression(node)) this.#await(node);
    else if (ts.isLabeledStatement(node)) this.#label(node);
    else if (node !== root && (ts.isStatement(node) || ts.isLiteralExpression(node))) {
      this.#insert(node.getStart(), this.#mark(node));
    }
    this.#countLaps(node);
  }

  #countLaps(node: ts.Node): void {
    const body = repeatedBy(node);
    if (!body) return;
    const place = this.#module.source(this.#parsed.spanOf(node.getStart()));
    const call = `${this.#module.library('ruleloom/runtime', 'lap', 'value', '$lap')}(${place})`;
    const { opening, closing } = lapInsertions(body, call, true);
    this.#insert(opening.at, opening.text);
    if (closing) this.#close(closing.at, closing.text);
  }

  #mark(node: ts.Node): string {
    return this.#module.mark(this.#parsed.spanOf(node.getStart(), node.end));
  }

  #insert(position: number, text: string): void {
    this.edits.push({ start: position, end: position, text });
  }

  /** Where several nodes end together, the innermost, which is visited last, is closed first. */
  #close(position: number, text: string): void {
    this.edits.unshift({ start: position, end: position, text });
  }

  #replace(node: ts.Node, text: string): void {
    this.edits.push({ start: node.getStart(), end: node.end, text: this.#mark(node) + text });
  }

  #self(node: ts.Node): string {
    const { self } = this.#surroundings;
    this.usesSelf = true;
    if (self !== 'this' || !hasOwnThis(node, this.#parsed.root)) return self;
    this.needsAlias = true;
    return SELF_ALIAS;
  }

  /** Outside its class, the compiler lets a hidden member be reached only by its quoted name. */
  #access(name: string, hidden: boolean): string {
    return hidden && this.#surroundings.self !== 'this' ? `[${quote(name)}]` : access(name);
  }

  #name(node: ts.Identifier, name: string): void {
    const { parent } = node;
    const isProperty = ts.isPropertyAccessExpression(parent) && parent.name === node;
    const hidden = isProperty && isHidden(findMember(this.#snippet.owner, name));
    const text = this.#access(name, hidden);
    if (!isProperty || !text.startsWith('[')) return this.#replace(node, name);
    const start = parent.expression.end;
    this.edits.push({
      start,
      end: node.end,
      text: `${parent.questionDotToken ? '?.' : ''}${text}`,
    });
  }

  #reference(node: ts.Identifier): void {
    const name = this.#parsed.nameOf(node);
    const text = this.#meaning(node, name);
    if (text === null) return;
    const isShorthand = ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node;
    this.#replace(node, isShorthand && text !== name ? `${keyName(name)}: ${text}` : text);
  }

  /** The text for a name, or null where a larger piece is replaced. */
  #meaning(node: ts.Identifier, name: string): string | null {
    const module = this.#module;
    const { sender, proceed } = this.#surroundings;
    const meaning = meaningOf(node, this.#snippet, module.model);
    const use = isInType(node) ? 'type' : 'value';
    const world = (): string =>
      this.#snippet.isStatic
        ? `${module.runtime('statics')}.world()`
        : `${this.#self(node)}.$world`;
    switch (meaning.kind) {
      case 'local':
      case 'signal':
        this.uses.add(name);
        return name === 'around_proceed' ? (proceed ?? name) : variableName(name);
      case 'world':
        return world();
      case 'sender':
        return sender ? sender(this.#self(node), isDereferenced(node)) : `${world()}.sender`;
      case 'viewer': {
        const { parent } = node;
        const member = ts.isPropertyAccessExpression(parent) ? parent.name.text : null;
        return viewerText(module, world(), member);
      }
      case 'member':
        if (this.#accessorAsRead(node, name)) return null;
        return this.#self(node) + this.#access(name, meaning.isHidden);
      case 'static':
        return (
          module.classValue(meaning.owner) +
          this.#access(name, isHidden(findMember(meaning.owner, name)))
        );
      case 'class':
        return use === 'type'
          ? module.classType(meaning.target)
          : module.classValue(meaning.target);
      case 'enum':
        if (meaning.node === node) return module.enum(meaning.target, use);
        this.#replace(meaning.node, module.enum(meaning.target, use));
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
        this.#replace(meaning.node, quote(meaning.name));
        return null;
      case 'tested':
        return null;
      case 'global':
      case 'unknown':
        return name;
    }
  }

  /** Decimals are objects, which JavaScript would compare by identity, or as inexact numbers. */
  #comparison(node: ts.BinaryExpression): void {
    const operator = node.operatorToken.getText();
    const isEquality = /^[=!]==?$/.test(operator);
    if (!isEquality && !/^[<>]=?$/.test(operator)) return;
    if (!hasDecimalOperand(node, this.#snippet, this.#module.model)) return;
    const decimal = this.#module.runtime('Decimal');
    const [opening, middle, closing] = isEquality
      ? [`${operator.startsWith('!') ? '!' : ''}${decimal}.equal(`, ', ', ')']
      : [`${decimal}.of(`, ').compare(', `) ${operator} 0`];
    this.#insert(node.getStart(), opening);
    this.edits.push({ start: node.left.end, end: node.right.getStart(), text: middle });
    this.#close(node.end, closing);
  }

  /** `getX()` and `hasX()` become reads, so that the compiler follows a test for null. */
  #accessorAsRead(node: ts.Identifier, name: string): boolean {
    const { owner } = this.#snippet;
    const call = node.parent;
    const accessor = accessorsOf(owner).get(name);
    if (!accessor || !ts.isCallExpression(call) || call.arguments.length > 0) return false;
    const { kind, member } = accessor;
    const [getter] = accessorsOfMember(member);
    const isPlain = [owner, ...descendants(owner)].every((type) => !findMember(type, name));
    const isInjected = this.#module.names.injectedCalls.has(name);
    if (
      getter?.returns?.kind !== 'optional' ||
      member.kind === 'constant' ||
      !isPlain ||
      isInjected
    )
      return false;
    if (kind !== 'get' && kind !== 'has') return false;
    const value = this.#self(node) + this.#access(member.name, isHidden(member));
    this.#replace(call, kind === 'get' ? value : `(${value} !== null)`);
    return true;
  }

  #binary(node: ts.BinaryExpression): void {
    const test = stateTestAt(node, this.#snippet, this.#module.model);
    if (test) this.#stateTest(node, test);
    else this.#comparison(node);
  }

  #stateTest(node: ts.BinaryExpression, test: StateTest): void {
    const { access: path, negated } = test;
    const call = `$isIn(${quote(test.machine)}, ${quote(test.state)})`;
    if (!path) return this.#replace(node, `${negated ? '!' : ''}${this.#self(node)}.${call}`);
    // After `?.` the answer may be undefined, and the comparison's never is.
    const comparison = ts.isOptionalChain(path) ? ` ${negated ? '!==' : '==='} true` : '';
    const opening = negated && !comparison ? '!' : '';
    const closing = `${path.questionDotToken ? '?.' : '.'}${call}${comparison}`;
    this.edits.push({ start: node.getStart(), end: path.getStart(), text: opening });
    this.edits.push({ start: path.expression.end, end: node.end, text: closing });
  }

  #template(node: ts.TemplateLiteralToken): void {
    const isPlainReason = this.#snippet.form === 'reason' && node === this.#parsed.root;
    if (isPlainReason) return this.#replace(node, quote(node.text));
    const text = withoutMarks(node.getText()).replaceAll('\n', LITERAL_BREAK);
    this.edits.push({ start: node.getStart(), end: node.end, text });
  }

  /** An activity is a generator, so that the runtime can make a step of each stretch of it. */
  #await(node: ts.AwaitExpression): void {
    if (this.#snippet.may !== 'await' || isInFunction(node, this.#parsed.root)) return;
    const { parent } = node;
    const standsAlone = ts.isExpressionStatement(parent) || ts.isVariableDeclaration(parent);
    const opening = `${standsAlone ? '' : '('}yield* ${this.#module.runtime('rule')}.await(`;
    this.edits.push({ start: node.getStart(), end: node.expression.getStart(), text: opening });
    this.#close(node.end, standsAlone ? ')' : '))');
  }

  #label(node: ts.LabeledStatement): void {
    const { atLabel } = this.#surroundings;
    const before = atLabel?.(node.label.text, 'before') ?? [];
    const after = atLabel?.(node.label.text, 'after') ?? [];
    const { text } = this.#parsed.file;
    const margin = /[ \t]*$/.exec(text.slice(0, node.getStart()))![0];
    const pasted = (code: string): string => code.replaceAll('\n', `\n${margin}`);
    this.#insert(node.getStart(), before.map((code) => pasted(`${code}\n`)).join(''));
    this.#close(node.end, after.map((code) => pasted(`\n${code}`)).join(''));
  }
}

function applyEdits(text: string, start: number, end: number, edits: readonly Edit[]): string {
  let result = '';
  let done = start;
  // Insertions go before a replacement at the same place. An edit within a replacement is dropped.
  const isReplacement = (edit: Edit): number => Number(edit.end > edit.start);
  for (const edit of edits.toSorted(
    (a, b) => a.start - b.start || isReplacement(a) - isReplacement(b),
  )) {
    if (edit.start < done) continue;
    result += withoutMarks(text.slice(done, edit.start)) + edit.text;
    done = edit.end;
  }
  return result + withoutMarks(text.slice(done, end));
}

export function translate(
  module: Module,
  snippet: Snippet,
  surroundings: Surroundings,
): Translation {
  const { file, root, nodes } = parseSnippet(snippet);
  const translator = new Translator(module, snippet, surroundings);
  for (const node of nodes) translator.visit(node);
  module.hasModelCode ||= nodes.length > 1 || translator.usesSelf;

  const isBlock = ts.isBlock(root);
  const inset = isBlock ? 1 : 0;
  let text = dedented(
    applyEdits(file.text, root.getStart() + inset, root.end - inset, translator.edits),
  );
  const last = isBlock ? root.statements.at(-1) : undefined;
  // Other code may be pasted after this.
  if (last && ts.isExpressionStatement(last) && !last.getText().endsWith(';')) {
    const endsInComment = file.text.slice(last.end, root.end - 1).trim() !== '';
    text += endsInComment ? '\n;' : ';';
  }
  const isComma =
    ts.isBinaryExpression(root) && root.operatorToken.kind === ts.SyntaxKind.CommaToken;
  if (!isBlock && (isComma || root.getText().startsWith('{'))) text = `(${text})`;

  const { usesSelf, uses, needsAlias } = translator;
  if (!needsAlias) return { text, isBlock, usesSelf, uses };
  const statements = isBlock ? text : `return ${text};`;
  return { text: `const ${SELF_ALIAS} = this;\n${statements}`, isBlock: true, usesSelf, uses };
}

/** As statements, of which the last returns an expression's value. */
export function asStatements({ text, isBlock }: Translation): string {
  return isBlock ? text : `return ${text.replaceAll('\n', '\n  ')};`;
}
