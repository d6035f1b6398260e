// Parses a snippet as TypeScript, and notes what it declares and refers to.

import { ts } from 'ts-morph';
import { isReserved } from '../emit/identifiers.js';
import { findMember } from '../hierarchy.js';
import type { Snippet, StandIn } from '../model.js';
import type { Span } from '../source.js';
import { spanWithin } from '../syntax/rewrite.js';
import { fromDurations } from './durations.js';
import { declaredIn, isReference } from './scope.js';
import { fromReason } from './reasons.js';
import { unchanged, type Rewritten } from './rewritten.js';
import { fromUmpleCondition } from './spellings.js';
import { tokensOf } from './tokens.js';

export interface ParsedSnippet {
  readonly file: ts.SourceFile;
  /** The expression, or the block that holds the statements. */
  readonly root: ts.Expression | ts.Block;
  readonly fault: { readonly message: string; readonly span: Span } | null;
  /** Every node, in the order of the text. */
  readonly nodes: readonly ts.Node[];
  /** Its uses of names that it does not declare. */
  readonly free: ReadonlySet<ts.Identifier>;
  /** The numbers that were written as durations, such as `2 days`. */
  readonly durations: readonly ts.Node[];
  /** The names that its outermost statements declare. */
  readonly declared: readonly string[];
  /** An identifier's name, which may be a reserved word. */
  readonly nameOf: (node: ts.Identifier) => string;
  /** Where a stretch of `file` stands in the model. */
  readonly spanOf: (start: number, end?: number) => Span;
}

/** Stands in for the first letter of a reserved word that is used as a name. */
const DISGUISE = 'ª';

/** Compilers recurse over code, and overflow their stacks not far beyond this. */
const DEEPEST = 400;

const WRAPPERS = {
  expression: ['async function _() { return (', '\n) }'],
  statements: ['async function _() {', '\n}'],
} as const;

function rewrite({ code, form }: Snippet): Rewritten {
  if (form === 'reason') return fromReason(code.text);
  if (form === 'condition') return fromUmpleCondition(code.text);
  const result = unchanged(code.text);
  result.text = result.text.replace(/\baround_proceed\s*:/g, (text) => text.replace(':', ';'));
  return result;
}

/** Makes identifiers of `delete()`, and if asked of the reserved words that name members. */
function disguise(
  text: string,
  snippet: Snippet,
  all: boolean,
  names: Map<string, string>,
): string {
  let previous = '';
  const disguised = tokensOf(text).map(({ text: word, start }) => {
    const follows = previous;
    if (/\S/.test(word)) previous = word;
    if (follows === '.' || follows === '?.' || !isReserved(word)) return word;
    const isName =
      (word === 'delete' && /^\s*\(\s*\)/.test(text.slice(start + word.length))) ||
      (all && (snippet.locals.includes(word) || findMember(snippet.owner, word) !== undefined));
    if (!isName) return word;
    names.set(DISGUISE + word.slice(1), word);
    return DISGUISE + word.slice(1);
  });
  return disguised.join('');
}

function isShallow(node: ts.Node, depth: number): boolean {
  return depth <= DEEPEST && !node.forEachChild((child) => !isShallow(child, depth + 1));
}

function parseIfShallow(text: string): ts.SourceFile | null {
  try {
    const file = ts.createSourceFile('snippet.ts', text, ts.ScriptTarget.Latest, true);
    return isShallow(file, 0) ? file : null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

function parseAs(
  snippet: Snippet,
  form: keyof typeof WRAPPERS,
  reservedAreNames: boolean,
): ParsedSnippet {
  const { code } = snippet;
  const unit = snippet.isWait ? 'second' : 'millisecond';
  const { rewritten, starts } = fromDurations(rewrite(snippet), unit);
  const { text, origins } = rewritten;
  const [opening, closing] = WRAPPERS[form];
  const names = new Map<string, string>();
  const trimmed = form === 'expression' ? text.replace(/;\s*$/, '') : text;
  const wrapped = opening + disguise(trimmed, snippet, reservedAreNames, names) + closing;
  const shallow = parseIfShallow(wrapped);
  const file = shallow ?? parseIfShallow(`${opening}0${closing}`)!;

  const offsetOf = (position: number): number =>
    origins[Math.max(0, position - opening.length)] ?? code.text.trimEnd().length;
  const spanOf = (start: number, end = start + 1): Span =>
    spanWithin(code, offsetOf(start), offsetOf(end - 1) + 1);

  const body = (file.statements[0] as ts.FunctionDeclaration).body!;
  const returned = (body.statements[0] as ts.ReturnStatement | undefined)?.expression;
  const inner = returned && ts.isParenthesizedExpression(returned) ? returned.expression : null;
  const root = form === 'expression' && inner ? inner : body;
  // Text such as `a) + (b` parses, by closing the wrapper's own brackets.
  const staysInside =
    file.statements.length === 1 &&
    (form === 'statements' || (inner !== null && body.statements.length === 1));
  const [problem] =
    (file as { parseDiagnostics?: ts.DiagnosticWithLocation[] }).parseDiagnostics ?? [];
  let fault: ParsedSnippet['fault'] = null;
  if (!shallow) {
    fault = { message: `It is nested, or chained, more than ${DEEPEST} deep.`, span: code };
  } else if (problem) {
    const message = ts.flattenDiagnosticMessageText(problem.messageText, ' ');
    fault = { message, span: spanOf(problem.start, problem.start + Math.max(1, problem.length)) };
  } else if (!staysInside) {
    fault = { message: 'Its brackets do not match.', span: code };
  }

  const nodes: ts.Node[] = [];
  const free = new Set<ts.Identifier>();
  const pending: [ts.Node, readonly string[]][] = fault ? [] : [[root, []]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, outerNames] = next;
    const declared = declaredIn(node);
    const visible = declared.length > 0 ? [...outerNames, ...declared] : outerNames;
    nodes.push(node);
    if (ts.isIdentifier(node) && isReference(node) && !visible.includes(node.text)) free.add(node);
    const children: ts.Node[] = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children.reverse()) pending.push([child, visible]);
  }
  const isDuration = (node: ts.Node): boolean =>
    ts.isNumericLiteral(node) && starts.includes(node.getStart() - opening.length);
  return {
    file,
    root,
    fault,
    nodes,
    free,
    durations: starts.length > 0 ? nodes.filter(isDuration) : [],
    declared: fault ? [] : declaredIn(root),
    nameOf: (node) => names.get(node.text) ?? node.text,
    spanOf,
  };
}

function parseAfresh(written: Snippet): ParsedSnippet {
  const snippet = { ...written, ...written.standIn };
  const isBlock = snippet.form === 'value' && /\breturn\b/.test(snippet.code.text);
  const forms: (keyof typeof WRAPPERS)[] = snippet.form === 'statements' ? [] : ['expression'];
  if (snippet.form === 'statements' || isBlock) forms.push('statements');
  let first: ParsedSnippet | undefined;
  for (const reservedAreNames of [false, true]) {
    for (const form of forms) {
      const parsed = parseAs(snippet, form, reservedAreNames);
      if (!parsed.fault) return parsed;
      if (!reservedAreNames) first = parsed;
    }
  }
  return first!;
}

const parsed = new WeakMap<Snippet, ParsedSnippet>();

export function parseSnippet(snippet: Snippet): ParsedSnippet {
  let known = parsed.get(snippet);
  if (!known) {
    known = parseAfresh(snippet);
    // A reserved word may name a member that is yet to be resolved, so a fault is not final.
    if (!known.fault) parsed.set(snippet, known);
  }
  return known;
}

export function giveStandIn(snippet: Snippet, standIn: StandIn): void {
  snippet.standIn = standIn;
  parsed.delete(snippet);
}
