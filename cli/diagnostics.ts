// Prints diagnostics, and turns them into an exit code.

import { formatDiagnostic } from '../generator/diagnostics/format.js';
import type { Diagnostic } from '../generator/diagnostics/report.js';

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function errorsIn(diagnostics: readonly Diagnostic[]): number {
  return diagnostics.filter(({ severity }) => severity === 'error').length;
}

export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  const color = process.stderr.isTTY && process.stderr.hasColors();
  for (const diagnostic of diagnostics)
    console.error(`${formatDiagnostic(diagnostic, { color })}\n`);
}

export function exitCodeOf(results: readonly { diagnostics: readonly Diagnostic[] }[]): number {
  return results.some(({ diagnostics }) => errorsIn(diagnostics) > 0) ? 1 : 0;
}
