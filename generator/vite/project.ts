// The models of one Vite project: where they are, and what generating them has to say.

import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { ts } from 'ts-morph';
import type { Logger, ResolvedConfig } from 'vite';
import { OUT, Regenerator, type Generation } from '../commands.js';
import type { Compilation } from '../compile.js';
import { MODELS } from '../defaults.js';
import { formatDiagnostic } from '../diagnostics/format.js';
import type { Diagnostic } from '../diagnostics/report.js';
import { Memo } from '../memo.js';
import { typeCheck } from '../typecheck.js';

/** Paths start from the nearest folder, at or above Vite's root, with `models/` or `package.json`. */
export interface RuleloomOptions {
  /** Entry files or folders. By default, the folders in `models/`. */
  readonly models?: readonly string[];
  /** Each model goes to a folder of its name within this one, `generated` by default. */
  readonly out?: string;
  /** More places to look for `use lib:…`. */
  readonly lib?: readonly string[];
  /** For models written for Java: what cannot be used is a warning, and such code throws. */
  readonly lenient?: boolean;
  /** Whether the models' code is type-checked too, as it is by default. */
  readonly typeCheck?: boolean;
}

export interface Outcome {
  /** Those of the models that have no errors. */
  readonly generated: readonly Compilation[];
  readonly all: readonly Compilation[];
  readonly errors: readonly Diagnostic[];
  /** The files that were written or removed. */
  readonly changed: readonly string[];
}

function folderOf(root: string): string {
  for (let folder = root; folder !== dirname(folder); folder = dirname(folder)) {
    if ([MODELS, 'package.json'].some((name) => existsSync(join(folder, name)))) return folder;
  }
  return root;
}

function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export class Project {
  /** The files and folders in which models may come and go. All paths are absolute. */
  readonly roots: readonly string[];
  readonly out: string;
  readonly lib: readonly string[];
  readonly lenient: boolean;
  readonly checksTypes: boolean;
  readonly #regenerator: Regenerator;
  readonly #logger: Logger;
  /** A build that watches reads the libraries only once. */
  readonly #parsed = new Memo<ts.SourceFile>();

  constructor(options: RuleloomOptions, { root, logger }: ResolvedConfig) {
    const folder = folderOf(resolve(root));
    const absolute = (path: string): string => resolve(folder, path);
    const models = (options.models ?? []).map(absolute);
    this.roots = models.length > 0 ? models : [absolute(MODELS)];
    this.out = absolute(options.out ?? OUT);
    this.lib = (options.lib ?? []).map(absolute);
    this.lenient = options.lenient ?? false;
    this.checksTypes = options.typeCheck ?? true;
    const { out, lib, lenient } = this;
    this.#regenerator = new Regenerator({ models, out, lib, lenient }, absolute(MODELS));
    this.#logger = logger;
  }

  /** Prints the warnings, and leaves the errors to the caller. */
  generate(): Outcome {
    const generations = this.#regenerator.run();
    const diagnostics = generations.flatMap(({ result }) => result.diagnostics);
    this.print(diagnostics.filter((one) => !isError(one)));
    const compilationsOf = (some: Generation[]): Compilation[] =>
      some.flatMap(({ compilation }) => compilation ?? []);
    return {
      generated: compilationsOf(
        generations.filter(({ result }) => !result.diagnostics.some(isError)),
      ),
      all: compilationsOf(generations),
      errors: diagnostics.filter(isError),
      changed: generations.flatMap(({ result }) => [...result.written, ...result.removed]),
    };
  }

  typeErrorsIn(compilations: readonly Compilation[]): Diagnostic[] {
    if (!this.checksTypes) return [];
    typeCheck(compilations, this.#parsed);
    return compilations.flatMap(({ report }) => report.diagnostics).filter(isError);
  }

  print(diagnostics: readonly Diagnostic[]): void {
    const color = process.stderr.isTTY && process.stderr.hasColors();
    for (const diagnostic of diagnostics) {
      const text = `${formatDiagnostic(diagnostic, { color })}\n`;
      if (isError(diagnostic)) this.#logger.error(text);
      else this.#logger.warn(text);
    }
  }
}
