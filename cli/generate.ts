// `ruleloom generate`

import { Regenerator, type GenerateResult, type Generation } from '../generator/commands.js';
import { displayPath } from '../generator/diagnostics/format.js';
import { inputsOf } from '../generator/inputs.js';
import { counted, errorsIn, exitCodeOf, printDiagnostics } from './diagnostics.js';

export interface GenerateFlags {
  readonly out: string;
  readonly watch?: boolean;
  readonly lib?: string[];
}

export function printResult({
  model,
  diagnostics,
  folder,
  written,
  removed,
}: GenerateResult): void {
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
  const regenerator = new Regenerator({ models, out, lib });
  const run = (): Generation[] => {
    const generations = regenerator.run();
    for (const { result } of generations) printResult(result);
    return generations;
  };
  if (!watch) return exitCodeOf(run().map(({ result }) => result));
  const { ModelWatcher } = await import('../generator/watch.js');
  const inputs = (): string[] =>
    run().flatMap(({ compilation }) => (compilation ? inputsOf(compilation) : []));
  await new ModelWatcher({ models }, inputs).start();
  console.log('Watching for changes. Press Ctrl+C to stop.');
  return 0;
}
