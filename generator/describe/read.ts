// From models' files to their descriptions.

import { resolve as absolute } from 'node:path';
import type { ModelDescription } from '../../runtime/description/description.js';
import { defaultModels, noModels } from '../defaults.js';
import { Report, type Diagnostic } from '../diagnostics/report.js';
import { load, modelNameOf, wholeFile } from '../load.js';
import { resolve } from '../resolve/resolve.js';
import { describeResolved } from './describe.js';

export interface Reading {
  /** The model's path, as it was given. */
  readonly model: string;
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

export function readDescription(
  model: string,
  libraries: readonly string[] = [],
  report = new Report(),
): Reading {
  const context = resolve(load(model, libraries, report), report);
  const diagnostics = report.diagnostics.map((one): Diagnostic =>
    HARMLESS.has(one.code) ? { ...one, severity: 'warning' } : one,
  );
  const hasErrors = diagnostics.some(({ severity }) => severity === 'error');
  return { model, description: hasErrors ? null : describeResolved(context), diagnostics };
}

/** By default, of the folders in `models/`. No two may have one name. */
export function readDescriptions(
  models: readonly string[],
  libraries: readonly string[] = [],
  lenient = false,
): Reading[] {
  const paths = models.length > 0 ? models : defaultModels();
  if (paths.length === 0) return [{ ...noModels(), description: null }];
  return paths.map((path) => {
    const report = new Report(lenient);
    const name = modelNameOf(path);
    const other = paths.find((one) => modelNameOf(one).toLowerCase() === name.toLowerCase())!;
    if (absolute(other) !== absolute(path))
      report.add('same-model-name', wholeFile(absolute(path)), { name, other });
    return readDescription(path, libraries, report);
  });
}
