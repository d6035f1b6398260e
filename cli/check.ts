// `ruleloom check`

import { displayPath } from '../generator/diagnostics/format.js';
import { check, type CheckResult } from '../generator/index.js';
import type { Comparison } from './check/findings.js';
import { counted, errorsIn, exitCodeOf, printDiagnostics } from './diagnostics.js';

export interface CheckFlags {
  readonly json?: boolean;
  readonly lenient?: boolean;
  readonly lib?: string[];
  readonly against?: string[];
}

function printAsJson(
  { model, diagnostics, classes }: CheckResult,
  against?: readonly Comparison[],
): void {
  const listed = diagnostics.map(({ severity, code, message, suggestion, file, line, column }) => ({
    severity,
    code,
    message,
    suggestion,
    file: displayPath(file),
    line,
    column,
  }));
  console.log(JSON.stringify({ model, diagnostics: listed, classes, against }));
}

function printAsText({ model, diagnostics }: CheckResult): void {
  printDiagnostics(diagnostics);
  const errors = errorsIn(diagnostics);
  const warnings = diagnostics.length - errors;
  const verdict = [errors > 0 ? counted(errors, 'error') : 'no errors'];
  if (warnings > 0) verdict.push(counted(warnings, 'warning'));
  console.log(`${model}: ${verdict.join(', ')}`);
}

/** A model with errors cannot run, so it is compared with nothing. */
async function checkAgainst(result: CheckResult, flags: CheckFlags): Promise<number> {
  const { json, lib, lenient, against = [] } = flags;
  const { compareAll, comparisonText } = await import('./check/against.js');
  const isSound = exitCodeOf([result]) === 0;
  if (!json) printAsText(result);
  const options = { models: [result.model], lib, lenient };
  const comparisons = isSound ? await compareAll(options, against) : [];
  if (json) printAsJson(result, comparisons);
  else for (const comparison of comparisons) console.log(comparisonText(comparison));
  return isSound && comparisons.every(({ opens }) => opens) ? 0 : 1;
}

export async function runCheck(models: readonly string[], flags: CheckFlags): Promise<number> {
  const { json, lib, lenient, against } = flags;
  const results = check({ models, lib, lenient });
  if (against) return checkAgainst(results[0]!, flags);
  for (const result of results) (json ? printAsJson : printAsText)(result);
  return exitCodeOf(results);
}
