// From a model's files to its description.

import type { ModelDescription } from '../../runtime/description/description.js';
import { Report, type Diagnostic } from '../diagnostics/report.js';
import { load } from '../load.js';
import { resolve } from '../resolve/resolve.js';
import { describeResolved } from './describe.js';

export interface Reading {
  /** Null when the model has errors. */
  readonly description: ModelDescription | null;
  readonly diagnostics: readonly Diagnostic[];
}

/** Faults that keep a model from running, but leave its classes and machines as they were meant. */
const HARMLESS = new Set([
  'unknown-type',
  'unstorable-type',
  'initial-value-type',
  'missing-default',
  'missing-import',
  'unsupported',
]);

export function readDescription(path: string, libraries: readonly string[] = []): Reading {
  const report = new Report();
  const context = resolve(load(path, libraries, report), report);
  const diagnostics = report.diagnostics.map((one): Diagnostic =>
    HARMLESS.has(one.code) ? { ...one, severity: 'warning' } : one,
  );
  const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
  return { description: hasErrors ? null : describeResolved(context), diagnostics };
}
