// Formats files: finds them, keeps their encoding, and never leaves one half written.

import { accessSync, constants, readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { DiagnosticCode } from '../diagnostics/catalogue.js';
import { Report, type Diagnostic } from '../diagnostics/report.js';
import { modelFilesIn, wholeFile } from '../load.js';
import { similarFile, statsOf } from '../neighbours.js';
import { writeWhole } from '../output.js';
import { limits } from '../syntax/limits.js';
import { encoded } from './encoding.js';
import { formatModel, type FormatOptions } from './index.js';

/** No encoding takes more than four bytes for a character. */
export const MOST_BYTES = 4 * limits.size;

export interface Failure {
  readonly ok: false;
  readonly diagnostics: readonly Diagnostic[];
}

export type FormattedBytes =
  { readonly ok: true; readonly bytes: Buffer; readonly isChanged: boolean } | Failure;

function failure<Code extends DiagnosticCode>(
  ...fault: Parameters<typeof Report.prototype.add<Code>>
): Failure {
  const report = new Report();
  report.add(...fault);
  return { ok: false, diagnostics: report.diagnostics };
}

function tooLarge(path: string): Failure {
  return failure('file-too-large', wholeFile(path), { limit: limits.size });
}

function unreadable(path: string, error: unknown): Failure {
  return failure('unreadable-file', wholeFile(path), { path, cause: (error as Error).message });
}

export function formatBytes(path: string, bytes: Buffer, options: FormatOptions): FormattedBytes {
  if (bytes.length > MOST_BYTES) return tooLarge(path);
  const file = encoded(bytes);
  const formatted = formatModel({ path, text: file.text }, options);
  if (!formatted.ok) return formatted;
  if (formatted.text === file.text) return { ok: true, bytes, isChanged: false };
  if (!file.encode(file.text).equals(bytes))
    return failure('damaged-encoding', wholeFile(path), {});
  return { ok: true, bytes: file.encode(formatted.text), isChanged: true };
}

/** The `.ump` files in and below a folder, or the file itself. */
export function filesAt(given: string): { readonly ok: true; readonly files: string[] } | Failure {
  const path = resolve(given);
  const stats = statsOf(path);
  if (stats?.isFile()) return { ok: true, files: [path] };
  if (!stats?.isDirectory())
    return failure('missing-model', wholeFile(path), { similar: similarFile(path) });
  try {
    const files = modelFilesIn(path);
    return files.length > 0 ? { ok: true, files } : failure('empty-folder', wholeFile(path), {});
  } catch (error) {
    return unreadable(path, error);
  }
}

/** It writes nothing. */
export function formatFile(path: string, options: FormatOptions): FormattedBytes {
  let bytes: Buffer;
  try {
    if (statSync(path).size > MOST_BYTES) return tooLarge(path);
    bytes = readFileSync(path);
  } catch (error) {
    return unreadable(path, error);
  }
  return formatBytes(path, bytes, options);
}

/** A link stays a link, and a file keeps its permissions, which may forbid this. */
export function replaceFile(path: string, bytes: Buffer): Failure | null {
  try {
    const real = realpathSync(path);
    accessSync(real, constants.W_OK);
    writeWhole(real, bytes, statSync(real).mode);
    return null;
  } catch (error) {
    return failure('unwritable-model', wholeFile(path), { cause: (error as Error).message });
  }
}
