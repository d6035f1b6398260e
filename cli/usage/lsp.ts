// The usage of `ruleloom lsp`.

import type { Command } from 'commander';
import type { LspFlags } from '../lsp.js';
import { lenientOption, libOption } from './options.js';

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('run the language server, for an editor')
    .option('--stdio', 'speak over standard input and output (the default)')
    .option('--clientProcessId <id>', 'stop when this process has ended')
    .addOption(lenientOption())
    .addOption(libOption())
    .action(async (flags: LspFlags) => {
      const { runLsp } = await import('../lsp.js');
      runLsp(flags);
    });
}
