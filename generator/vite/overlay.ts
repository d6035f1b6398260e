// A model's errors, in the shape that Vite shows over the page and prints for a failed build.

import type { ErrorPayload } from 'vite';
import { displayPath, excerptLines, formatDiagnostic } from '../diagnostics/format.js';
import type { Diagnostic } from '../diagnostics/report.js';

const MOST_LISTED = 20;

/** The overlay makes a link only of an absolute path. */
function described(error: Diagnostic): string {
  return formatDiagnostic(error).replace(displayPath(error.file), () => error.file);
}

/** The overlay has room for one place, so the other errors go where a stack would. */
export function overlayOf(errors: readonly Diagnostic[]): ErrorPayload['err'] {
  const [first, ...others] = errors;
  const { code, message, suggestion, file, line, column } = first!;
  const listed = others.slice(0, MOST_LISTED).map(described);
  if (others.length > MOST_LISTED) listed.push(`And ${others.length - MOST_LISTED} more.`);
  return {
    plugin: 'ruleloom',
    message: `[${code}] ${message}\n${suggestion}`,
    id: file,
    loc: { file, line, column },
    frame: excerptLines(first!).join('\n'),
    stack: listed.join('\n\n'),
  };
}

/** For the hooks that report by throwing. */
export function failureOf(errors: readonly Diagnostic[]): Error {
  return Object.assign(new Error(), overlayOf(errors));
}
