// Formats the text of one `.ump` file. Only white space changes.

import { Report, type Diagnostic } from '../diagnostics/report.js';
import type { Source } from '../source.js';
import { parse } from '../syntax/parse.js';
import { layOut } from './layout.js';
import { piecesOf, type Piece } from './pieces.js';

export interface FormatOptions {
  /** A statement that holds what only `--lenient` takes is left as it is, and the rest formatted. */
  readonly lenient?: boolean | undefined;
}

export type Formatted =
  | { readonly ok: true; readonly text: string }
  | { readonly ok: false; readonly diagnostics: readonly Diagnostic[] };

/** That of most of its lines. */
function lineEndingOf(text: string): string {
  const counts = new Map<string, number>();
  for (const [ending] of text.matchAll(/\r\n?|\n/g))
    counts.set(ending, (counts.get(ending) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '\n';
}

function readsAlike(before: Piece, after: Piece | undefined): boolean {
  return (
    before.rule === after?.rule &&
    before.startsDeclaration === after.startsDeclaration &&
    (before.text === after.text || before.text.replace(/\s/g, '') === after.text.replace(/\s/g, ''))
  );
}

/** The result has the line endings that the text came with, and its byte order mark. */
export function formatModel({ path, text }: Source, { lenient }: FormatOptions = {}): Formatted {
  const mark = /^\uFEFF*/.exec(text)![0];
  const source = { path, text: text.slice(mark.length).replace(/\r\n?/g, '\n') };
  const report = new Report(lenient);
  parse(source, report);
  if (report.hasErrors) return { ok: false, diagnostics: report.diagnostics };

  const pieces = piecesOf(source);
  const laidOut = layOut(source, pieces);
  // No keyword is reserved, so at times a line break or a space decides how the parser reads on.
  const again = laidOut === source.text ? pieces : piecesOf({ path, text: laidOut });
  const changed = pieces.find((piece, index) => !readsAlike(piece, again[index]));
  if (!changed) return { ok: true, text: mark + laidOut.replaceAll('\n', lineEndingOf(text)) };
  const refusal = new Report();
  refusal.add('unformattable-file', { source, start: changed.start, end: changed.end }, {});
  return { ok: false, diagnostics: refusal.diagnostics };
}
