// Takes one model through every stage, from its text to its generated files in memory.

import { basename, dirname, resolve as absolute } from 'node:path';
import { Cache } from './cache.js';
import { runChecks } from './checks/checks.js';
import { Report } from './diagnostics/report.js';
import type { Disk } from './disk.js';
import { emit } from './emit/emit.js';
import type { GeneratedFile } from './emit/module.js';
import { Bodies } from './lenient/bodies.js';
import { checkScaffold } from './lenient/scaffold.js';
import { load } from './load.js';
import type { Model } from './model.js';
import type { Context } from './resolve/context.js';
import { resolve } from './resolve/resolve.js';
import type { Source } from './source.js';

/** A model that has been read and checked, but for its types. */
export interface Analysis {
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
}

export interface Compilation extends Analysis {
  /** Where the files belong. */
  readonly folder: string;
  /** Null when the analysis found errors. They follow `bodies`: one that is given up throws here. */
  readonly files: readonly GeneratedFile[] | null;
}

/** How generated files name their model: the same wherever the project is, or is run from. */
function originOf(path: string): string {
  const isInModels = basename(dirname(path)) === 'models';
  return `${isInModels ? 'models/' : ''}${basename(path)}`;
}

export function analyse(
  path: string,
  libraries: readonly string[],
  report: Report,
  cache: Cache,
  disk?: Disk,
): Analysis {
  const loaded = load(path, libraries, report, cache, disk);
  const context = resolve(loaded, report);
  const bodies = report.isLenient ? new Bodies(context) : null;
  runChecks(context);
  checkScaffold(context);
  const { files: sources, texts, sought } = loaded;
  return { path, model: context.model, report, context, bodies, sources, texts, sought };
}

export function withFiles(analysis: Analysis, folder: string, { printer }: Cache): Compilation {
  const { path, model, report, bodies } = analysis;
  if (report.hasErrors) return { ...analysis, folder, files: null };
  // Bodies are only ever given up, so their number tells whether the files are still right.
  const emitted = (): { givenUp?: number; files: GeneratedFile[] } => ({
    givenUp: bodies?.throwing.size,
    files: emit(model, folder, originOf(absolute(path)), printer),
  });
  let latest = emitted();
  return {
    ...analysis,
    folder,
    get files() {
      if (latest.givenUp !== bodies?.throwing.size) latest = emitted();
      return latest.files;
    },
  };
}

/** `cache` is that of the same model's last compilation, if there was one. */
export function compile(
  path: string,
  folder: string,
  libraries: readonly string[],
  cache = new Cache(),
  lenient = false,
): Compilation {
  const analysis = analyse(path, libraries, new Report(lenient), cache);
  const compilation = withFiles(analysis, folder, cache);
  cache.sweep(compilation.files !== null);
  return compilation;
}
