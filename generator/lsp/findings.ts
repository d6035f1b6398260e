// The generator's diagnostics in the protocol's form, with related places and quick fixes.

import {
  CodeActionKind,
  DiagnosticSeverity,
  type CodeAction,
  type Diagnostic,
  type Range,
} from 'vscode-languageserver';
import { Report, type Diagnostic as Fault } from '../diagnostics/report.js';
import { positionAt, type Span } from '../source.js';
import type { Documents } from './documents.js';

type Details = Readonly<Record<string, unknown>>;

/** Keeps what each message was made from. */
export class DetailedReport extends Report {
  readonly #details = new Map<string, Details>();

  override add(...entry: Parameters<Report['add']>): void {
    super.add(...entry);
    const [code, { source, start }, details] = entry;
    const { line, column } = positionAt(source, start);
    this.#details.set([code, source.path, line, column].join(), details);
  }

  detailsOf({ code, file, line, column }: Fault): Details {
    return this.#details.get([code, file, line, column].join()) ?? {};
  }
}

export interface Finding {
  readonly fault: Fault;
  readonly details: Details;
}

function isSpan(value: unknown): value is Span {
  return typeof value === 'object' && value !== null && 'source' in value && 'start' in value;
}

function rangeWithin(documents: Documents, fault: Fault, start = 0, length = fault.length): Range {
  const { file, line, column, excerpt } = fault;
  return {
    start: documents.positionOf(file, line, column + start, excerpt),
    end: documents.positionOf(file, line, column + start + length, excerpt),
  };
}

export function diagnosticOf(documents: Documents, { fault, details }: Finding): Diagnostic {
  const { severity, code, message, suggestion } = fault;
  const related = Object.values(details)
    .filter(isSpan)
    .map((span) => ({ location: documents.locationOf(span), message: 'The other place.' }));
  return {
    range: rangeWithin(documents, fault),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: 'ruleloom',
    code,
    message: `${message}\n${suggestion}`,
    ...(related.length > 0 && { relatedInformation: related }),
  };
}

/** What to write instead of what, from the fault's column on. */
function correctionOf({ fault, details }: Finding): { wrong: string; right: string } | null {
  const { code, suggestion, excerpt, column, length } = fault;
  if (code === 'missing-semicolon') return { wrong: '', right: ';' };
  const [, , right] = /^Did you mean ([`'])(.+?)\1\?/.exec(suggestion) ?? [];
  const marked = excerpt.slice(column - 1, column - 1 + length);
  const { name } = details;
  const named = typeof name === 'string' ? name : /^[\p{ID_Continue}$]+$/u.exec(marked)?.[0];
  if (right === undefined || named === undefined || !marked.includes(named)) return null;
  // For a file, only the last part of the path is guessed at.
  return { wrong: code === 'missing-file' ? named.replace(/^lib:|^.*\//, '') : named, right };
}

export function fixFor(documents: Documents, finding: Finding): CodeAction | null {
  const correction = correctionOf(finding);
  if (!correction) return null;
  const { wrong, right } = correction;
  const { file, excerpt, column, length } = finding.fault;
  const start = wrong ? excerpt.slice(column - 1, column - 1 + length).lastIndexOf(wrong) : 0;
  const range = rangeWithin(documents, finding.fault, start, wrong.length);
  return {
    title: wrong ? `Change to ${right}` : `Add ${right}`,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(documents, finding)],
    isPreferred: true,
    edit: { changes: { [documents.uriOf(file)]: [{ range, newText: right }] } },
  };
}
