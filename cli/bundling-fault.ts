// Turns what esbuild says of a model's code into a diagnostic.

import type { Message } from 'esbuild';
import { join, resolve } from 'node:path';
import type { Compilation } from '../generator/compile.js';
import type { Diagnostic } from '../generator/diagnostics/report.js';
import { positionAt } from '../generator/source.js';
import { spanIn } from '../generator/typecheck.js';
import { errorAt, startOf, type Place } from './dev/faults.js';

/** A fault in generated code is shown in the model that it came from. */
function placeOf({ location }: Message, compilation: Compilation): Place {
  if (!location) return startOf(resolve(compilation.path));
  const file = resolve(compilation.folder, location.file);
  // esbuild counts columns in bytes.
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length;
  const generated = compilation.files?.find(({ path }) => join(compilation.folder, path) === file);
  const linesBefore = generated?.text.split('\n').slice(0, location.line - 1) ?? [];
  const span = generated && spanIn(generated, linesBefore.join('\n').length + 1 + column);
  if (!span) return { file, line: location.line, column: column + 1, length: location.length || 1 };
  const length = Math.min(span.end - span.start, span.source.text.slice(span.start).search(/$/m));
  return { file: span.source.path, ...positionAt(span.source, span.start), length };
}

export function bundlingFault(message: Message, compilation: Compilation): Diagnostic {
  const sentence = message.text.replace(/(?<![.?])$/, '.');
  return errorAt('broken-import', sentence, placeOf(message, compilation));
}
