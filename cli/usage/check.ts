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
    .option(
      '--against <files...>',
      'tell whether these snapshots, saves, runs or rooms databases would open',
    )
    .addOption(lenientOption())
    .addOption(libOption())
    .action(async (models: string[], flags: CheckFlags, command: Command) => {
      if (flags.against && models.length !== 1) {
        command.error(
          'error: --against needs one model before it, as in `check shop.ump --against shop.json`',
        );
      }
      const { runCheck } = await import('../check.js');
      process.exitCode = await runCheck(models, flags);
    });
}
