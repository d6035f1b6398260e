// The process that type-checks models. It is no thread, since under tsx a thread has no loader.

import type { ts } from 'ts-morph';
import { compile } from '../compile.js';
import type { Diagnostic } from '../diagnostics/report.js';
import { Memo } from '../memo.js';
import { typeCheck } from '../typecheck.js';

export interface Question {
  readonly model: string;
  /** Where it is generated. */
  readonly folder: string;
  readonly lib: readonly string[];
  readonly lenient: boolean;
}

export type Answer = readonly Diagnostic[];

const parsed = new Memo<ts.SourceFile>();

process.on('message', ({ model, folder, lib, lenient }: Question) => {
  const compilation = compile(model, folder, lib, undefined, lenient);
  typeCheck([compilation], parsed);
  const answer: Answer = compilation.report.diagnostics.filter(({ code }) => code === 'type-error');
  // If the server has gone meanwhile, this process ends by itself.
  process.send!(answer, () => undefined);
});
