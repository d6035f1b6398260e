// An example of one diagnostic: a mistake that gives exactly it, and the fix that gives none.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { DiagnosticCode } from '../../generator/diagnostics/catalogue.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { check, generate } from '../../generator/commands.js';
import { compile } from '../../generator/compile.js';

export type Examples = Partial<Record<DiagnosticCode, Example>>;

export interface Example {
  /** For the manual: the model before and after, or else a sentence. */
  readonly shown:
    { readonly wrong: string; readonly right: string; readonly lenient: boolean } | string;
  /** It takes the type checker, so the quick tests leave it out, and the manual its message. */
  readonly isSlow: boolean;
  /** Plays the mistake, or its fix, in an empty folder. */
  run(folder: string, isFixed: boolean): readonly Diagnostic[];
}

interface Options {
  readonly lenient?: boolean;
  /** Only the type checker finds it. */
  readonly typed?: boolean;
  /** Other files, by their paths beside the model. */
  readonly files?: Readonly<Record<string, string>>;
}

export function writeFiles(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

export function diagnose(
  folder: string,
  model: string,
  { lenient, typed, files }: Options = {},
): readonly Diagnostic[] {
  const path = join(folder, 'model.ump');
  writeFiles(folder, { ...files, 'model.ump': model });
  if (typed) return check({ models: [path], lenient: lenient ?? false })[0]!.diagnostics;
  return compile(path, join(folder, 'generated'), [], undefined, lenient).report.diagnostics;
}

/** What `generate` says of these paths within the folder. */
export function generating(folder: string, ...models: string[]): readonly Diagnostic[] {
  const results = generate({
    models: models.map((model) => join(folder, model)),
    out: join(folder, 'out'),
  });
  return results.flatMap(({ diagnostics }) => diagnostics);
}

/** A wrong model, whose fix is to write `to` in place of the last `from`. */
export function mend(wrong: string, from: string, to: string, options: Options = {}): Example {
  const at = wrong.lastIndexOf(from);
  if (at < 0) throw new Error(`There is no ${from} in ${wrong}`);
  const right = wrong.slice(0, at) + to + wrong.slice(at + from.length);
  return {
    shown: { wrong, right, lenient: options.lenient ?? false },
    isSlow: options.typed ?? false,
    run: (folder, isFixed) => diagnose(folder, isFixed ? right : wrong, options),
  };
}

/** A mistake that is too long to print, or is not in a model's text. */
export function told(shown: string, run: Example['run'], { isSlow = false } = {}): Example {
  return { shown, run, isSlow };
}

/** A model of `size`, which is past a limit, and a small one of the same kind. */
export function oversized(shown: string, size: number, model: (size: number) => string): Example {
  return told(shown, (folder, isFixed) => diagnose(folder, model(isFixed ? 0 : size)));
}

export function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join('\n');
}
