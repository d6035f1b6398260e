// Takes one model through every stage, from its text to its generated files in memory.

import { basename, dirname, resolve as absolute } from 'node:path';
import { Cache } from './cache.js';
import { runChecks } from './checks/checks.js';
import { Report } from './diagnostics/report.js';
import { emit } from './emit/emit.js';
import type { GeneratedFile } from './emit/module.js';
import { load } from './load.js';
import type { Model } from './model.js';
import { resolve } from './resolve/resolve.js';
import type { Source } from './source.js';

export interface Compilation {
  /** As the caller named it. */
  readonly path: string;
  readonly model: Model;
  readonly report: Report;
  /** The `.ump` files that were read. */
  readonly sources: readonly string[];
  readonly texts: readonly Source[];
  /** Every path at which a used file was looked for. */
  readonly sought: readonly string[];
  /** Where the files belong. */
  readonly folder: string;
  /** Null when the model has errors. */
  readonly files: readonly GeneratedFile[] | null;
}

/** How generated files name their model: the same wherever the project is, or is run from. */
function originOf(path: string): string {
  const isInModels = basename(dirname(path)) === 'models';
  return `${isInModels ? 'models/' : ''}${basename(path)}`;
}

/** `cache` is that of the same model's last compilation, if there was one. */
export function compile(
  path: string,
  folder: string,
  libraries: readonly string[],
  cache = new Cache(),
  lenient = false,
): Compilation {
  const report = new Report(lenient);
  const loaded = load(path, libraries, report, cache);
  const context = resolve(loaded, report);
  runChecks(context);
  const { model } = context;
  const files = report.hasErrors
    ? null
    : emit(model, folder, originOf(absolute(path)), cache.printer);
  cache.sweep(files !== null);
  const { files: sources, texts, sought } = loaded;
  return { path, model, report, sources, texts, sought, folder, files };
}
