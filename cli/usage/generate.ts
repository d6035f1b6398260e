// The usage of `ruleloom generate`.

import type { Command } from 'commander';
import type { GenerateFlags } from '../generate.js';
import { lenientOption, libOption, modelsArgument } from './options.js';

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('write typed entities, zod schemas and XState machines for each model')
    .addArgument(modelsArgument())
    .option('--out <dir>', 'write each model to <dir>/<name>/', 'generated')
    .option('--watch', 'generate again whenever a model changes')
    .option('--bundle', 'also write bundle.js, with which the elements work in a bare page')
    .addOption(lenientOption())
    .option('--scaffold', 'add a typed body to <name>.ts.ump for each Java one (implies --lenient)')
    .addOption(libOption())
    .action(async (models: string[], flags: GenerateFlags) => {
      const { runGenerate } = await import('../generate.js');
      process.exitCode = await runGenerate(models, flags);
    });
}
