#!/usr/bin/env node
// The `ruleloom` command. It exits with 0 on success, 1 on faults in the input, 2 on wrong usage.

import { Command, CommanderError } from 'commander';
import { createRequire } from 'node:module';
import { addCheck } from './usage/check.js';
import { addDev } from './usage/dev.js';
import { addDiagram } from './usage/diagram.js';
import { addFmt } from './usage/fmt.js';
import { addGenerate } from './usage/generate.js';
import { addInit } from './usage/init.js';
import { addLsp } from './usage/lsp.js';
import { addServe } from './usage/serve.js';
import { addVerify } from './usage/verify.js';

const WRONG_USAGE = 2;

const { version } = createRequire(import.meta.url)('ruleloom/package.json') as { version: string };
const program = new Command('ruleloom')
  .description('Write a rule once, in the model.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();

// A command's work is loaded when it runs, so that --help need not wait for the compiler.
for (const add of [
  addGenerate,
  addCheck,
  addDev,
  addDiagram,
  addVerify,
  addFmt,
  addLsp,
  addServe,
  addInit,
])
  add(program);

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
