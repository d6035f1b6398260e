// `ruleloom/generator`: what the `generate` and `check` commands do, as functions. It needs Node.

export {
  check,
  generate,
  type CheckOptions,
  type CheckResult,
  type GenerateOptions,
  type GenerateResult,
} from './commands.js';
export { formatDiagnostic } from './diagnostics/format.js';
export type { Diagnostic } from './diagnostics/report.js';
export type { ClassSummary } from './summary.js';
