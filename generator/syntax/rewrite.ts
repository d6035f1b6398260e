// Copies of syntax with some parts changed. Changed code remembers where each character was written.

import type { Span } from '../source.js';
import type { Code, Name, Origin } from './tree.js';

export interface Edit {
  readonly start: number;
  readonly end: number;
  /** New text stands in the place of what it replaces, and other code keeps its own places. */
  readonly parts: readonly (string | Code)[];
}

/** Where the character at `offset` of the code's text was written. */
export function originOf({ source, start, origins }: Code, offset: number): Origin {
  return origins?.[Math.min(offset, origins.length - 1)] ?? { source, start: start + offset };
}

/** Where a stretch of the code's text was written. */
export function spanWithin(code: Code, start: number, end: number): Span {
  const [first, last] = [originOf(code, start), originOf(code, end - 1)];
  const isWhole = last.source === first.source && last.start >= first.start;
  return { ...first, end: (isWhole ? last : first).start + 1 };
}

/** The edits must not overlap. */
export function edited(code: Code, edits: readonly Edit[]): Code {
  if (edits.length === 0) return code;
  let text = '';
  const origins: Origin[] = [];
  const copy = (from: Code, start: number, end: number): void => {
    text += from.text.slice(start, end);
    for (let offset = start; offset < end; offset++) origins.push(originOf(from, offset));
  };
  let done = 0;
  for (const { start, end, parts } of edits.toSorted((a, b) => a.start - b.start)) {
    copy(code, done, start);
    for (const part of parts) {
      if (typeof part !== 'string') copy(part, 0, part.text.length);
      else {
        text += part;
        for (let index = 1; index <= part.length; index++) {
          origins.push(originOf(code, index === part.length ? end - 1 : start));
        }
      }
    }
    done = end;
  }
  copy(code, done, code.text.length);
  return { ...code, text, origins };
}

export interface CodePlace {
  /** The text between the quotes of a reason, in which only `${…}` is code. */
  readonly isReason: boolean;
  /** The parameters of the method or event around it. */
  readonly locals: readonly string[];
}

export interface Rewriter {
  readonly code?: (code: Code, place: CodePlace) => Code;
  /** For each name that stands for a type. */
  readonly type?: (name: Name) => Name;
}

type Fields = Readonly<Record<string, unknown>>;

const CODE_FIELDS = ['code', 'initial', 'reason'];
const TYPE_FIELDS = ['type', 'subject'];

function parameterNames(node: Fields): string[] {
  const { parameters } = (node['trigger'] ?? node) as { parameters?: { name: Name }[] | null };
  return (parameters ?? []).map(({ name }) => name.text);
}

function namesType(node: Fields, field: string): boolean {
  if (field === 'name') return 'dimensions' in node;
  if (field === 'target') return 'about' in node && node['about'] !== 'attributeNamed';
  return TYPE_FIELDS.includes(field);
}

function copyOf(node: unknown, rewriter: Rewriter, outer: readonly string[]): unknown {
  if (Array.isArray(node)) return node.map((item) => copyOf(item, rewriter, outer));
  if (typeof node !== 'object' || node === null || 'text' in node) return node;
  const fields = node as Fields;
  const locals = [...outer, ...parameterNames(fields)];
  const entries = Object.entries(fields).map(([field, value]: [string, unknown]) => {
    const isText = typeof value === 'object' && value !== null && 'text' in value;
    if (!isText) return [field, copyOf(value, rewriter, locals)];
    if (CODE_FIELDS.includes(field)) {
      const place = { isReason: field === 'reason', locals };
      return [field, rewriter.code?.(value as Code, place) ?? value];
    }
    return [field, (namesType(fields, field) && rewriter.type?.(value as Name)) || value];
  });
  return Object.fromEntries(entries);
}

/** Any part of a syntax tree, with all the code and all the types in it rewritten. */
export function rewritten<Node>(node: Node, rewriter: Rewriter): Node {
  return copyOf(node, rewriter, []) as Node;
}
