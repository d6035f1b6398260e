// `generate` and `check`, for any number of models.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compile } from './compile.js';
import { Report, type Diagnostic } from './diagnostics/report.js';
import { NamePool } from './emit/identifiers.js';
import { modelFilesIn, modelNameOf, wholeFile } from './load.js';
import { NO_CHANGES, orphansIn, writeOutput } from './output.js';
import { summarise, type ClassSummary } from './summary.js';
import { typeCheck } from './typecheck.js';

export interface CheckOptions {
  /** Entry files or folders. By default, the folders in `models/`. */
  readonly models?: readonly string[];
  /** More places to look for `use lib:…`. */
  readonly lib?: readonly string[];
}

export interface GenerateOptions extends CheckOptions {
  /** Each model goes to a folder of its name within this one, `generated` by default. */
  readonly out?: string;
}

export interface CheckResult {
  /** The model's path, as it was given. */
  readonly model: string;
  readonly diagnostics: readonly Diagnostic[];
  readonly classes: Readonly<Record<string, ClassSummary>>;
}

/** A model with an error has nothing written or removed. All paths but `model` are absolute. */
export interface GenerateResult {
  readonly model: string;
  readonly diagnostics: readonly Diagnostic[];
  /** The `.ump` files that were read. */
  readonly sources: readonly string[];
  readonly folder: string;
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

const MODELS = 'models';
const OUT = 'generated';

/** `models/lib` holds what other models use, and is none itself. */
function defaultModels(): string[] {
  if (!statSync(MODELS, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(MODELS)
    .filter((name) => name !== 'lib' && !name.startsWith('.'))
    .sort()
    .map((name) => `${MODELS}/${name}`)
    .filter(
      (path) => existsSync(path) && statSync(path).isDirectory() && modelFilesIn(path).length > 0,
    );
}

function noModels(): { model: string; diagnostics: Diagnostic[] } {
  const report = new Report();
  report.add('no-models', wholeFile(resolve(MODELS)), {});
  return { model: MODELS, diagnostics: report.diagnostics };
}

function removeOrphans(out: string): GenerateResult[] {
  return orphansIn(out, MODELS).map((folder) => {
    const report = new Report();
    const changes = writeOutput(folder, [], report);
    const model = `${MODELS}/${modelNameOf(folder)}`;
    return { model, diagnostics: report.diagnostics, sources: [], folder, ...changes };
  });
}

/** Writes each model's code, and gives one result for each. It does not type-check. */
export function generate({
  models = [],
  lib = [],
  out = OUT,
}: GenerateOptions = {}): GenerateResult[] {
  const paths = models.length > 0 ? models : defaultModels();
  if (paths.length === 0)
    return [{ ...noModels(), sources: [], folder: resolve(out), ...NO_CHANGES }];

  const claimed = new Map<string, string>();
  const results = paths.map((path) => {
    const name = modelNameOf(path);
    const { report, sources, folder, files } = compile(path, resolve(out, name), lib);
    const other = claimed.get(name.toLowerCase());
    if (other === undefined) claimed.set(name.toLowerCase(), path);
    else if (resolve(other) !== resolve(path))
      report.add('same-model-name', wholeFile(resolve(path)), { name, other });
    const changes = files && !report.hasErrors ? writeOutput(folder, files, report) : NO_CHANGES;
    return { model: path, diagnostics: report.diagnostics, sources, folder, ...changes };
  });
  return models.length > 0 ? results : [...results, ...removeOrphans(resolve(out))];
}

/** Finds all that `generate` would, and type-checks the code it would write. It writes nothing. */
export function check({ models = [], lib = [] }: CheckOptions = {}): CheckResult[] {
  const paths = models.length > 0 ? models : defaultModels();
  if (paths.length === 0) return [{ ...noModels(), classes: {} }];

  const folders = new NamePool([], (name) => name.toLowerCase());
  const compilations = paths.map((path) =>
    compile(path, resolve(join(OUT, folders.claim(modelNameOf(path)))), lib),
  );
  typeCheck(compilations);
  return compilations.map(({ path, report, model }) => ({
    model: path,
    diagnostics: report.diagnostics,
    classes: summarise(model),
  }));
}
