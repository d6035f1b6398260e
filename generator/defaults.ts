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
export function defaultModels(): string[] {
  return (isFolder(MODELS) ? readdirSync(MODELS) : [])
    .filter((name) => name !== 'lib' && !name.startsWith('.'))
    .sort()
    .map((name) => `${MODELS}/${name}`)
    .filter((path) => isFolder(path) && modelFilesIn(path).length > 0);
}

export function noModels(): { model: string; diagnostics: Diagnostic[] } {
  const report = new Report();
  report.add('no-models', wholeFile(resolve(MODELS)), {});
  return { model: MODELS, diagnostics: report.diagnostics };
}
