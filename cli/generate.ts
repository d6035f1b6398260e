// `ruleloom generate`

import { Regenerator, type GenerateResult, type Generation } from '../generator/commands.js';
import { displayPath } from '../generator/diagnostics/format.js';
import { inputsOf } from '../generator/inputs.js';
import { counted, errorsIn, exitCodeOf, printDiagnostics } from './diagnostics.js';
import type { BundleResult } from './generate-bundle.js';

export interface GenerateFlags {
  readonly out: string;
  readonly watch?: boolean;
  readonly bundle?: boolean;
  readonly lenient?: boolean;
  readonly scaffold?: boolean;
  readonly lib?: string[];
}

export function printResult({
  model,
  diagnostics,
  folder,
  written,
  removed,
  scaffold,
}: GenerateResult): void {
  printDiagnostics(diagnostics);
  const errors = errorsIn(diagnostics);
  if (errors > 0)
    return console.error(`${model}: ${counted(errors, 'error')}; nothing was written`);
  if (scaffold) {
    const { file, added } = scaffold;
    const bodies = added === 1 ? '1 body' : `${added} bodies`;
    console.log(
      added > 0 ? `${displayPath(file)}: added ${bodies} to write` : `${model}: no body to add`,
    );
  }
  const done = [
    ...(written.length > 0 ? [`wrote ${counted(written.length, 'file')}`] : []),
    ...(removed.length > 0 ? [`removed ${counted(removed.length, 'file')}`] : []),
  ];
  console.log(`${model} -> ${displayPath(folder)}: ${done.join(', ') || 'up to date'}`);
}

export async function runGenerate(
  models: readonly string[],
  { out, lib, lenient, scaffold, watch, bundle }: GenerateFlags,
): Promise<number> {
  const regenerator = new Regenerator({ models, out, lib, lenient, scaffold });
  const bundles = bundle ? new (await import('./generate-bundle.js')).BundleWriter() : null;
  const run = async (): Promise<{ generations: Generation[]; bundled: BundleResult[] }> => {
    const generations = regenerator.run();
    const bundled = [];
    for (const { result, compilation } of generations) {
      printResult(result);
      if (bundles && compilation && errorsIn(result.diagnostics) === 0)
        bundled.push(await bundles.write(compilation));
    }
    return { generations, bundled };
  };
  if (!watch) {
    const { generations, bundled } = await run();
    return exitCodeOf([...generations.map(({ result }) => result), ...bundled]);
  }
  const { ModelWatcher } = await import('../generator/watch.js');
  await new ModelWatcher({ models }, async () => {
    const { generations, bundled } = await run();
    return [
      ...generations.flatMap(({ compilation }) => (compilation ? inputsOf(compilation) : [])),
      ...bundled.flatMap(({ inputs }) => inputs),
    ];
  }).start();
  console.log('Watching for changes. Press Ctrl+C to stop.');
  return 0;
}
