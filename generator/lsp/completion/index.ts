// What can be written at a place.

import type { CompletionItem } from 'vscode-languageserver';
import { parseSnippet } from '../../code/parse.js';
import { Report } from '../../diagnostics/report.js';
import { parse } from '../../syntax/parse.js';
import { wordAround } from '../hover.js';
import type { Cursor } from '../navigation.js';
import { usableFiles } from './files.js';
import { completionsInCode, namesInCode } from './in-code.js';
import { completionsInDeclarations } from './in-declarations.js';
import { probeAt } from './probe.js';

export interface Completions {
  /** Where the text starts that a chosen one replaces. */
  readonly start: number;
  /** The likeliest first. A label may come twice. */
  readonly items: readonly CompletionItem[];
}

const AFTER_USE = /(?:^|[;{}])\s*use\s+(?:[^;,]*,\s*)*!?["']?([^;,"'{}]*)$/;

function itemsAt(cursor: Cursor, line: string): CompletionItem[] {
  const probe = probeAt(cursor);
  const { reading, source, offset, snippet, node } = probe;
  if (snippet && node) return completionsInCode(reading, snippet, node);
  if (snippet) {
    // In code that parses, the probe is within a string or a comment.
    const isName = parseSnippet(snippet).fault && snippet.form !== 'reason' && !line.endsWith('.');
    return isName ? namesInCode(reading, snippet) : [];
  }
  const { comments } = parse(source, new Report());
  if (comments.some(({ start, end }) => start < offset && offset < end)) return [];
  return completionsInDeclarations(probe, cursor.reading);
}

export function completionsAt(cursor: Cursor): Completions {
  const { source, offset } = cursor;
  const lineStart = source.text.slice(0, offset).lastIndexOf('\n') + 1;
  const [, typed] = AFTER_USE.exec(source.text.slice(lineStart, offset).slice(-1000)) ?? [];
  if (typed !== undefined)
    return { start: offset - typed.length, items: usableFiles(cursor, typed) };
  const { start } = wordAround(source.text, offset);
  return { start, items: itemsAt(cursor, source.text.slice(lineStart, start)) };
}
