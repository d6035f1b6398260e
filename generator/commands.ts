// `generate` and `check`, for any number of models.

import { join, resolve } from 'node:path';
import type { ts } from 'ts-morph';
import { Cache } from './cache.js';
import { compile, type Compilation } from './compile.js';
import { defaultModels, MODELS, noModels } from './defaults.js';
import { Report, type Diagnostic } from './diagnostics/report.js';
import { NamePool } from './emit/identifiers.js';
import { writeScaffold } from './lenient/scaffold.js';
import { modelNameOf, wholeFile } from './load.js';
import { Memo } from './memo.js';
import { NO_CHANGES, orphansIn, writeOutput } from './output.js';
import { summarise, type ClassSummary } from './summary.js';
import { settleBodies, typeCheck } from './typecheck.js';

export interface CheckOptions {
  /** Entry files or folders. By default, the folders in `models/`. */
  readonly models?: readonly string[];
  /** More places to look for `use lib:…`. */
  readonly lib?: readonly string[];
  /** For models written for Java: what cannot be used is a warning, and such code throws. */
  readonly lenient?: boolean;
}

export interface GenerateOptions extends CheckOptions {
  /** Each model goes to a folder of its name within this one, `generated` by default. */
  readonly out?: string;
  /** Adds a place for each body that cannot run to the model's `.ts.ump` file. It implies `lenient`. */
  readonly scaffold?: boolean;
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
  /** With the option of that name: the mixin file, and how many bodies were added to it. */
  readonly scaffold?: { readonly file: string; readonly added: number };
}

export const OUT = 'generated';

function removeOrphans(out: string, home: string): GenerateResult[] {
  return orphansIn(out, home).map((folder) => {
    const report = new Report();
    const changes = writeOutput(folder, [], report);
    const model = `${MODELS}/${modelNameOf(folder)}`;
    return { model, diagnostics: report.diagnostics, sources: [], folder, ...changes };
  });
}

/** One model's result, with how it came about. A result that is no model's has no compilation. */
export interface Generation {
  readonly result: GenerateResult;
  readonly compilation: Compilation | null;
}

/** Generates the same models again and again, each time reusing what it can of the last. */
export class Regenerator {
  readonly #options: GenerateOptions;
  readonly #home: string;
  readonly #parsed = new Memo<ts.SourceFile>();
  #caches = new Map<string, Cache>();

  /** `home` holds the models that are taken when none is named. */
  constructor(options: GenerateOptions, home = MODELS) {
    this.#home = home;
    this.#options = options;
  }

  run(): Generation[] {
    const { models = [], lib = [], out = OUT, lenient, scaffold } = this.#options;
    const paths = models.length > 0 ? models : defaultModels(this.#home);
    this.#caches = new Map(paths.map((path) => [path, this.#caches.get(path) ?? new Cache()]));
    if (paths.length === 0) {
      const result = { ...noModels(this.#home), sources: [], folder: resolve(out), ...NO_CHANGES };
      return [{ result, compilation: null }];
    }

    const compileAll = (some: readonly string[]): Compilation[] => {
      const compilations = some.map((path) =>
        compile(
          path,
          resolve(out, modelNameOf(path)),
          lib,
          this.#caches.get(path),
          lenient || scaffold,
        ),
      );
      settleBodies(compilations, this.#parsed);
      return compilations;
    };
    const claimed = new Map<string, string>();
    const generations = compileAll(paths).map((first) => {
      const { path } = first;
      const name = modelNameOf(path);
      const scaffolded = scaffold ? writeScaffold(first) : undefined;
      const compilation = scaffolded?.added ? compileAll([path])[0]! : first;
      const { report, sources, folder, files } = compilation;
      const other = claimed.get(name.toLowerCase());
      if (other === undefined) claimed.set(name.toLowerCase(), path);
      else if (resolve(other) !== resolve(path))
        report.add('same-model-name', wholeFile(resolve(path)), { name, other });
      const changes = files && !report.hasErrors ? writeOutput(folder, files, report) : NO_CHANGES;
      const result = {
        model: path,
        diagnostics: report.diagnostics,
        sources,
        folder,
        ...changes,
        ...(scaffolded && { scaffold: scaffolded }),
      };
      return { result, compilation };
    });
    const orphans = models.length > 0 ? [] : removeOrphans(resolve(out), this.#home);
    return [...generations, ...orphans.map((result) => ({ result, compilation: null }))];
  }
}

/** Writes each model's code, and gives one result for each. It type-checks only bodies written for Java. */
export function generate(options: GenerateOptions = {}): GenerateResult[] {
  return new Regenerator(options).run().map(({ result }) => result);
}

/** Finds all that `generate` would, and type-checks the code it would write. It writes nothing. */
export function check({ models = [], lib = [], lenient }: CheckOptions = {}): CheckResult[] {
  const paths = models.length > 0 ? models : defaultModels();
  if (paths.length === 0) return [{ ...noModels(), classes: {} }];

  const folders = new NamePool([], (name) => name.toLowerCase());
  const compilations = paths.map((path) =>
    compile(path, resolve(join(OUT, folders.claim(modelNameOf(path)))), lib, new Cache(), lenient),
  );
  typeCheck(compilations);
  return compilations.map(({ path, report, model }) => ({
    model: path,
    diagnostics: report.diagnostics,
    classes: summarise(model),
  }));
}
