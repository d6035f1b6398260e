// A diagnostic as text for a terminal.

import { isAbsolute, relative } from 'node:path';
import { styleText } from 'node:util';
import type { Diagnostic } from './report.js';

/** Of a longer line, only the part around the fault is shown. */
const WIDEST_EXCERPT = 160;

/** From the current folder, where the file is within it. */
export function displayPath(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith('..') || isAbsolute(path) ? file : path || '.';
}

/** A model's text must not be able to give orders to the terminal. */
function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/\p{Cc}/gu, '\uFFFD');
}

function painter(color: boolean): (style: Parameters<typeof styleText>[0], text: string) => string {
  return (style, text) => (color ? styleText(style, text, { validateStream: false }) : text);
}

function toneOf({ severity }: Diagnostic): 'red' | 'yellow' {
  return severity === 'error' ? 'red' : 'yellow';
}

/** The line at fault with its number, and a mark under the fault. None if it has no text. */
export function excerptLines(diagnostic: Diagnostic, color = false): string[] {
  const { line, column, excerpt, length } = diagnostic;
  if (excerpt.trim() === '') return [];
  const paint = painter(color);
  const skipped = excerpt.length > WIDEST_EXCERPT ? Math.max(0, column - WIDEST_EXCERPT / 2) : 0;
  const shown = excerpt.slice(skipped, skipped + WIDEST_EXCERPT);
  const margin = ' '.repeat(String(line).length);
  const underline = paint(toneOf(diagnostic), '^'.repeat(Math.min(length, WIDEST_EXCERPT / 2)));
  return [
    `${paint('dim', `${line} |`)} ${printable(shown)}`,
    `${paint('dim', `${margin} |`)} ${' '.repeat(column - 1 - skipped)}${underline}`,
  ];
}

export function formatDiagnostic(diagnostic: Diagnostic, { color = false } = {}): string {
  const { severity, code, message, suggestion, file, line, column, excerpt } = diagnostic;
  const paint = painter(color);
  const place = displayPath(file) + (excerpt === '' && line === 1 ? '' : `:${line}:${column}`);
  return [
    `${printable(place)}: ${paint(toneOf(diagnostic), severity)} ${paint('dim', `[${code}]`)} ${printable(message)}`,
    ...excerptLines(diagnostic, color),
    paint('cyan', printable(suggestion)),
  ].join('\n  ');
}
