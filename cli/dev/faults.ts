// Every kind of fault in a model, in the one form that the terminal and the page both show.

import { readFileSync } from 'node:fs';
import { displayPath, formatDiagnostic } from '../../generator/diagnostics/format.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { decode } from '../../generator/syntax/decode.js';
import type { Fault } from '../../ui/inspector/subject.js';

export interface Place {
  readonly file: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly length?: number;
}

/** The faults that show only once a model's code is bundled or run, each with its advice. */
const ADVICE = {
  'broken-import': 'Mend the file or the import, and save.',
  'failed-start': 'This ran while the model was being loaded. Mend it, and save.',
  'model-stopped': 'It was restarted from its last state, with the clock paused.',
  'model-down': 'It keeps stopping, so it waits for the next save. Its objects are kept.',
  'uncaught-error': 'The step was undone, and the model goes on.',
  'internal-error': 'This is a fault in Ruleloom, not in the model. Please report it.',
} as const;

export function errorAt(code: keyof typeof ADVICE, message: string, place: Place): Diagnostic {
  const { file, line } = place;
  const excerpt = lineAt(place);
  // A source map knows only the line of a model's code.
  const column = Math.max(place.column, excerpt.search(/\S/) + 1);
  const length = Math.max(1, place.length ?? excerpt.trimEnd().length - column + 1);
  const suggestion = ADVICE[code];
  const oneLine = message.replace(/\s*\n\s*/g, ' ');
  return {
    severity: 'error',
    code,
    message: oneLine,
    suggestion,
    file,
    line,
    column,
    excerpt,
    length,
  };
}

/** For a fault that has no line of its own. */
export function startOf(file: string): Place {
  return { file, line: 1, column: 1, length: 0 };
}

function lineAt({ file, line, length }: Place): string {
  if (line === 1 && length === 0) return '';
  try {
    return decode(file, readFileSync(file)).text.split('\n')[line - 1] ?? '';
  } catch {
    return '';
  }
}

export function faultOf(diagnostic: Diagnostic): Fault {
  const { severity, message, file, line, column, excerpt } = diagnostic;
  const place = excerpt === '' && line === 1 ? null : `${displayPath(file)}:${line}:${column}`;
  return { severity, message, place, text: formatDiagnostic(diagnostic) };
}
