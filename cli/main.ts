#!/usr/bin/env node
// The `ruleloom` command. It exits with 0 on success, 1 on faults in the input, 2 on wrong usage.

import { Command, CommanderError } from 'commander';
import { createRequire } from 'node:module';
import type { CheckFlags } from './check.js';
import type { GenerateFlags } from './generate.js';

const WRONG_USAGE = 2;
const MODELS = ['[models...]', '.ump files or folders (default: the folders in models/)'] as const;
const LIB = ['--lib <dir>', 'also look here for `use lib:…` (can be repeated)'] as const;

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

const { version } = createRequire(import.meta.url)('ruleloom/package.json') as { version: string };
const program = new Command('ruleloom')
  .description('Write a rule once, in the model.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

// Each command is loaded when it runs, so that --help need not wait for the compiler.
program
  .command('generate')
  .description('write typed entities, zod schemas and XState machines for each model')
  .argument(...MODELS)
  .option('--out <dir>', 'write each model to <dir>/<name>/', 'generated')
  .option('--watch', 'generate again whenever a model changes')
  .option(...LIB, collect)
  .action(async (models: string[], flags: GenerateFlags) => {
    const { runGenerate } = await import('./generate.js');
    process.exitCode = await runGenerate(models, flags);
  });

program
  .command('check')
  .description('find every fault in each model, type errors included, and write nothing')
  .argument(...MODELS)
  .option('--json', 'print one line of JSON for each model')
  .option(...LIB, collect)
  .action(async (models: string[], flags: CheckFlags) => {
    const { runCheck } = await import('./check.js');
    process.exitCode = runCheck(models, flags);
  });

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
}
