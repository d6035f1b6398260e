// Collects the diagnostics of one run.

import { lineText, positionAt, type Span } from '../source.js';
import { catalogue, type DiagnosticCode } from './catalogue.js';
import { withoutEchoes } from './echoes.js';
import { ERRORS_WHEN_LENIENT, suggestingLenient, WHEN_LENIENT } from './lenient.js';
import type { Message, Severity } from './message.js';

/** Something wrong, or doubtful, in a model. */
export interface Diagnostic {
  readonly severity: Severity;
  readonly code: string;
  readonly message: string;
  readonly suggestion: string;
  /** An absolute path. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The text of that line. */
  readonly excerpt: string;
  /** How many characters of the excerpt are at fault, from `column` on. */
  readonly length: number;
}

type DetailsOf<Code extends DiagnosticCode> =
  (typeof catalogue)[Code] extends Message<infer Details> ? Details : never;

/** What `--lenient` makes of one error, where its code alone does not decide. */
export interface Leniency {
  /** What is done instead, which makes it a warning. With null it stays an error. */
  readonly whenLenient: string | null;
}

/** For a fault that Umple refuses too. */
export const NEVER_LENIENT: Leniency = { whenLenient: null };

export class Report {
  // Keyed, so that a fault reached by two routes (a trait used twice, say) is told once.
  readonly #found = new Map<string, Diagnostic>();
  /** The model was written for Java: see `WHEN_LENIENT`. */
  readonly isLenient: boolean;

  constructor(isLenient = false) {
    this.isLenient = isLenient;
  }

  add<Code extends DiagnosticCode>(
    code: Code,
    span: Span,
    details: DetailsOf<Code>,
    leniency?: Leniency,
  ): void {
    const entry = catalogue[code] as Message<unknown>;
    const { line, column } = positionAt(span.source, span.start);
    const excerpt = lineText(span.source, line);
    const message = entry.message(details);
    const whenLenient = leniency ? leniency.whenLenient : WHEN_LENIENT[code];
    const instead = this.isLenient && whenLenient;
    const usual = this.isLenient && ERRORS_WHEN_LENIENT.has(code) ? 'error' : entry.severity;
    this.#found.set(`${span.source.path}:${span.start}:${message}`, {
      severity: instead ? 'warning' : usual,
      code,
      message: instead ? `${message} ${instead}` : message,
      suggestion: entry.suggestion(details),
      file: span.source.path,
      line,
      column,
      excerpt,
      length: Math.max(1, Math.min(span.end - span.start, excerpt.length - column + 1)),
    });
  }

  get hasErrors(): boolean {
    return [...this.#found.values()].some(({ severity }) => severity === 'error');
  }

  /** In order of file and position. */
  get diagnostics(): Diagnostic[] {
    const all = withoutEchoes([...this.#found.values()]).sort((a, b) => {
      if (a.file !== b.file) return a.file < b.file ? -1 : 1;
      return a.line - b.line || a.column - b.column;
    });
    return this.isLenient ? all : suggestingLenient(all);
  }
}
