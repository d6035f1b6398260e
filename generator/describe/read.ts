// From models' files to their descriptions.

import { readdirSync, statSync } from 'node:fs';
import { resolve as absolute } from 'node:path';
import type { ModelDescription } from '../../runtime/description/description.js';
import { Report, type Diagnostic } from '../diagnostics/report.js';
import { load, modelFilesIn, modelNameOf, wholeFile } from '../load.js';
import { resolve } from '../resolve/resolve.js';
import { describeResolved } from './describe.js';

export interface Reading {
  /** The model's path, as it was given. */
  readonly model: string;
  /** Null when the model has errors. */
  readonly description: ModelDescription | null;
  readonly diagnostics: readonly Diagnostic[];
}

const MODELS = 'models';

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

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function modelFolders(): string[] {
  const names = isFolder(MODELS) ? readdirSync(MODELS).sort() : [];
  const paths = names.filter((name) => !/^(lib$|\.)/.test(name)).map((name) => `${MODELS}/${name}`);
  return paths.filter((path) => isFolder(path) && modelFilesIn(path).length > 0);
}

/** By default, of the folders in `models/`. No two may have one name. */
export function readDescriptions(
  models: readonly string[],
  libraries: readonly string[] = [],
): Reading[] {
  const paths = models.length > 0 ? models : modelFolders();
  if (paths.length === 0) {
    const report = new Report();
    report.add('no-models', wholeFile(absolute(MODELS)), {});
    return [{ model: MODELS, description: null, diagnostics: report.diagnostics }];
  }
  return paths.map((path) => {
    const report = new Report();
    const name = modelNameOf(path);
    const other = paths.find((one) => modelNameOf(one).toLowerCase() === name.toLowerCase())!;
    if (absolute(other) !== absolute(path))
      report.add('same-model-name', wholeFile(absolute(path)), { name, other });
    return readDescription(path, libraries, report);
  });
}
