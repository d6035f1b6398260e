// The usage of `ruleloom dev`.

import { InvalidArgumentError, type Command } from 'commander';
import { DEV_PORT } from '../../ui/inspector/page/protocol.js';
import type { DevFlags } from '../dev.js';
import { requirePort } from '../listening.js';
import { collect, lenientOption, libOption, modelsArgument } from './options.js';

/** It goes into a header and the page, so it may hold nothing that means something there. */
const ORIGIN = /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?$/;

function collectOrigin(text: string, earlier?: readonly string[]): string[] {
  const origin = URL.canParse(text) ? new URL(text).origin : '';
  if (ORIGIN.test(origin)) return collect(origin, earlier);
  throw new InvalidArgumentError('It must be an address such as http://localhost:5173.');
}

function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0.');
}

export function addDev(program: Command): void {
  program
    .command('dev')
    .description('run the models in an inspector, and update it on each save')
    .addArgument(modelsArgument())
    .option('--out <dir>', 'write each model to <dir>/<name>/', 'generated')
    .addOption(lenientOption())
    .addOption(libOption())
    .option(
      '--origin <origin>',
      "let this site's pages connect, and frame the inspector (can be repeated)",
      collectOrigin,
    )
    .option('--timeout <seconds>', 'stop a model that is busy for this long', seconds, 10)
    .addHelpText('after', `\nIt listens on PORT (default: ${DEV_PORT}), for this computer only.`)
    .action(async (models: string[], flags: Omit<DevFlags, 'port'>, command: Command) => {
      const port = process.env['PORT']?.trim() || String(DEV_PORT);
      requirePort(port, command);
      const { runDev } = await import('../dev.js');
      process.exitCode = await runDev(models, { ...flags, port: Number(port) });
    });
}
