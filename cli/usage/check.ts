// The usage of `ruleloom check`.

import type { Command } from 'commander';
import type { CheckFlags } from '../check.js';
import { lenientOption, libOption, modelsArgument } from './options.js';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find every fault in each model, type errors included, and write nothing')
    .addArgument(modelsArgument())
    .option('--json', 'print one line of JSON for each model')
    .addOption(lenientOption())
    .addOption(libOption())
    .action(async (models: string[], flags: CheckFlags) => {
      const { runCheck } = await import('../check.js');
      process.exitCode = runCheck(models, flags);
    });
}
