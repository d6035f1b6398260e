// `ruleloom check`

import { displayPath } from '../generator/diagnostics/format.js';
import { check, type CheckResult } from '../generator/index.js';
import { counted, errorsIn, exitCodeOf, printDiagnostics } from './diagnostics.js';

export interface CheckFlags {
  readonly json?: boolean;
  readonly lenient?: boolean;
  readonly lib?: string[];
}

function printAsJson({ model, diagnostics, classes }: CheckResult): void {
  const listed = diagnostics.map(({ severity, code, message, suggestion, file, line, column }) => ({
    severity,
    code,
    message,
    suggestion,
    file: displayPath(file),
    line,
    column,
  }));
  console.log(JSON.stringify({ model, diagnostics: listed, classes }));
}

function printAsText({ model, diagnostics }: CheckResult): void {
  printDiagnostics(diagnostics);
  const errors = errorsIn(diagnostics);
  const warnings = diagnostics.length - errors;
  const verdict = [errors > 0 ? counted(errors, 'error') : 'no errors'];
  if (warnings > 0) verdict.push(counted(warnings, 'warning'));
  console.log(`${model}: ${verdict.join(', ')}`);
}

export function runCheck(models: readonly string[], { json, lib, lenient }: CheckFlags): number {
  const results = check({ models, lib, lenient });
  results.forEach(json ? printAsJson : printAsText);
  return exitCodeOf(results);
}
