// The usage of `ruleloom fmt`.

import type { Command } from 'commander';
import type { FmtFlags } from '../fmt.js';

export function addFmt(program: Command): void {
  program
    .command('fmt')
    .description('lay out .ump files in one style, changing only white space')
    .argument('[paths...]', 'files or folders, or - for standard input (default: models/)')
    .option('--check', 'write nothing, and fail if a file would change')
    .option('--lenient', 'take a model written for Java, leaving what cannot be read as it is')
    .action(async (paths: string[], flags: FmtFlags, command: Command) => {
      if (paths.includes('-') && paths.length > 1)
        command.error('error: - stands for standard input, and cannot be given with other paths');
      const { runFmt, runFmtOnInput } = await import('../fmt.js');
      process.exitCode = paths[0] === '-' ? await runFmtOnInput(flags) : runFmt(paths, flags);
    });
}
