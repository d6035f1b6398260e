// `ruleloom generate`

import { displayPath } from '../generator/diagnostics/format.js';
import { generate, type GenerateResult } from '../generator/index.js';
import { counted, errorsIn, exitCodeOf, printDiagnostics } from './diagnostics.js';

export interface GenerateFlags {
  readonly out: string;
  readonly watch?: boolean;
  readonly lib?: string[];
}

function print({ model, diagnostics, folder, written, removed }: GenerateResult): void {
  printDiagnostics(diagnostics);
  const errors = errorsIn(diagnostics);
  if (errors > 0)
    return console.error(`${model}: ${counted(errors, 'error')}; nothing was written`);
  const done = [
    ...(written.length > 0 ? [`wrote ${counted(written.length, 'file')}`] : []),
    ...(removed.length > 0 ? [`removed ${counted(removed.length, 'file')}`] : []),
  ];
  console.log(`${model} -> ${displayPath(folder)}: ${done.join(', ') || 'up to date'}`);
}

export async function runGenerate(
  models: readonly string[],
  { out, lib, watch }: GenerateFlags,
): Promise<number> {
  const run = (): GenerateResult[] => {
    const results = generate({ models, out, lib });
    results.forEach(print);
    return results;
  };
  if (!watch) return exitCodeOf(run());
  const { watchModels } = await import('../generator/watch.js');
  await watchModels({ models, lib }, run);
  console.log('Watching for changes. Press Ctrl+C to stop.');
  return 0;
}
