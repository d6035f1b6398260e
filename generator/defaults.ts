// The models that a command takes when it is given none.

import { readdirSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Report, type Diagnostic } from './diagnostics/report.js';
import { modelFilesIn, wholeFile } from './load.js';

export const MODELS = 'models';

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** `models/lib` holds what other models use, and is none itself. */
export function defaultModels(home = MODELS): string[] {
  return (isFolder(home) ? readdirSync(home) : [])
    .filter((name) => name !== 'lib' && !name.startsWith('.'))
    .sort()
    .map((name) => `${home}/${name}`)
    .filter((path) => isFolder(path) && modelFilesIn(path).length > 0);
}

export function noModels(home = MODELS): { model: string; diagnostics: Diagnostic[] } {
  const report = new Report();
  report.add('no-models', wholeFile(resolve(home)), {});
  return { model: MODELS, diagnostics: report.diagnostics };
}
