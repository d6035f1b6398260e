// Takes one model through every stage, from its text to its generated files in memory.

import { basename, dirname, resolve as absolute } from 'node:path';
import { Cache } from './cache.js';
import { runChecks } from './checks/checks.js';
import { Report } from './diagnostics/report.js';
import { emit } from './emit/emit.js';
import type { GeneratedFile } from './emit/module.js';
import { Bodies } from './lenient/bodies.js';
import { checkScaffold } from './lenient/scaffold.js';
import { load } from './load.js';
import type { Model } from './model.js';
import type { Context } from './resolve/context.js';
import { resolve } from './resolve/resolve.js';
import type { Source } from './source.js';

export interface Compilation {
  /** As the caller named it. */
  readonly path: string;
  readonly model: Model;
  readonly report: Report;
  readonly context: Context;
  /** When lenient, the code that may be Java. The files are not final until it is settled. */
  readonly bodies: Bodies | null;
  /** The `.ump` files that were read. */
  readonly sources: readonly string[];
  readonly texts: readonly Source[];
  /** Every path at which a used file was looked for. */
  readonly sought: readonly string[];
  /** Where the files belong. */
  readonly folder: string;
  /** Null when the model has errors. */
  files: readonly GeneratedFile[] | null;
  /** Brings `files` in line with `bodies`. */
  emitAgain(): void;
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
  const bodies = lenient ? new Bodies(context) : null;
  runChecks(context);
  checkScaffold(context);
  const { model } = context;
  const emitted = (): GeneratedFile[] =>
    emit(model, folder, originOf(absolute(path)), cache.printer);
  const files = report.hasErrors ? null : emitted();
  cache.sweep(files !== null);
  const { files: sources, texts, sought } = loaded;
  return {
    path,
    model,
    report,
    context,
    bodies,
    sources,
    texts,
    sought,
    folder,
    files,
    emitAgain() {
      this.files = emitted();
    },
  };
}
