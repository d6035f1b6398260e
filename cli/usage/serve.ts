// The usage of `ruleloom serve`.

import { InvalidArgumentError, type Command } from 'commander';
import { originIn } from '../../rooms/server/origins.js';
import type { ServeFlags } from '../serve.js';
import { requirePort } from '../listening.js';
import { collect, lenientOption, libOption, modelsArgument } from './options.js';

const DEFAULTS = { PORT: '3000', HOST: '127.0.0.1', DATABASE_URL: '.ruleloom/rooms.db' };

const ENVIRONMENT = `
Environment:
  PORT          where it listens; 0 picks a free one (default: ${DEFAULTS.PORT})
  HOST          0.0.0.0 lets other devices in (default: ${DEFAULTS.HOST})
  DATABASE_URL  the SQLite file that keeps the rooms, or a postgres:// address
                (default: ${DEFAULTS.DATABASE_URL})

  RULELOOM_ORIGINS          as --origin, with commas between them
  RULELOOM_TRUSTED_PROXIES  how many proxies stand before it (default: 0)
  RULELOOM_CSP              the pages' Content-Security-Policy, or off
  RULELOOM_LOG_LEVEL        info, warn, error or off; debug also logs secrets (default: info)
  RULELOOM_LOG_FORMAT       json or text (default: text on a terminal)
  RULELOOM_LIMIT_<NAME>     a number or Infinity, as in RULELOOM_LIMIT_ROOMS=500;
                            docs/limits.md lists them`;

function collectOrigin(text: string, earlier?: readonly string[]): string[] {
  const origin = originIn(text);
  if (origin !== null) return collect(origin, earlier);
  throw new InvalidArgumentError('It must be an address such as http://localhost:5173.');
}

function setting(name: keyof typeof DEFAULTS): string {
  return process.env[name]?.trim() || DEFAULTS[name];
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('host rooms of the models, for players on any device')
    .addArgument(modelsArgument())
    .option('--out <dir>', 'write each model to <dir>/<name>/', 'generated')
    .addOption(lenientOption())
    .addOption(libOption())
    .option('--pages <dir>', 'serve the files in <dir>, with its index.html for /room/:code')
    .option('--computers <file>', 'have computer players move by the functions in <file>')
    .option('--origin <origin>', "let this site's pages connect (can be repeated)", collectOrigin)
    .option('--accept-losses', 'open stored rooms without what a changed model has no room for')
    .addHelpText('after', ENVIRONMENT)
    .action(async (models: string[], flags: ServeFlags, command: Command) => {
      const port = setting('PORT');
      requirePort(port, command);
      const place = {
        port: Number(port),
        host: setting('HOST'),
        database: setting('DATABASE_URL'),
      };
      const { runServe } = await import('../serve.js');
      process.exitCode = await runServe(models, flags, place);
    });
}
