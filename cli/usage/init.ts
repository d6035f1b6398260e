// The usage of `ruleloom init`.

import type { Command } from 'commander';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('start a project with a small model, a page and a test')
    .argument('[dir]', 'its folder; a file that is there already is kept', '.')
    .action(async (folder: string) => {
      const { runInit } = await import('../init.js');
      process.exitCode = runInit(folder);
    });
}
