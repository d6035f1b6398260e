// The usage of `ruleloom verify`.

import { InvalidArgumentError, Option, type Command } from 'commander';
import type { VerifyFlags } from '../verify.js';
import { lenientOption, libOption, modelsArgument } from './options.js';

const SCENARIOS = `
A model's scenarios are the exports of verify.ts in its folder, or of NAME.verify.ts beside
NAME.ump. Without any, the search starts from a new root. With neither --steps nor --seconds, here
or in the scenario, it stops after 600,000 steps or 40 seconds.`;

function amount(text: string): number {
  const number = Number(text.replaceAll(/[_,]/g, ''));
  if (number > 0) return number;
  throw new InvalidArgumentError('It must be a number above 0.');
}

function count(text: string): number {
  if (/^\d[\d_,]*$/.test(text.trim())) return amount(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

export function addVerify(program: Command): void {
  const rootHelp = "start from a new entity of this class, and pass over the model's scenarios";
  program
    .command('verify')
    .description('play each model in every way, to find dead ends, errors, broken rules and leaks')
    .addArgument(modelsArgument())
    .addOption(new Option('--root <class>', rootHelp).conflicts('scenario'))
    .option('--scenario <file>', 'take the scenarios that this file exports')
    .option('--players <count>', 'how many join a room (default: its minPlayers, or 4)', count)
    .option('--leaving', 'let players also leave, lose their connection and come back')
    .option('--steps <count>', 'try this many moves, for the same result on any machine', count)
    .option('--seconds <seconds>', 'stop each search after this long', amount)
    .option('--megabytes <size>', 'let the heap grow by this much (default: 512)', amount)
    .option('--seed <seed>', 'for the random runs, and for chance in the set-up (default: 1)')
    .option('--runs <dir>', "save each finding's run here", '.ruleloom/runs')
    .option('--json', 'print one line of JSON for each search')
    .addOption(lenientOption())
    .addOption(libOption())
    .addHelpText('after', SCENARIOS)
    .action(async (models: string[], flags: VerifyFlags) => {
      const { runVerify } = await import('../verify.js');
      process.exitCode = await runVerify(models, flags);
    });
}
