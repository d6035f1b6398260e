// The usage of `ruleloom diagram`.

import { Option, type Command } from 'commander';
import type { DiagramFlags } from '../diagram.js';
import { collect, lenientOption, libOption, modelsArgument } from './options.js';

export function addDiagram(program: Command): void {
  program
    .command('diagram')
    .description("draw each model's class diagram and statecharts, as SVG and Mermaid")
    .addArgument(modelsArgument())
    .option('--out <dir>', 'write each model to <dir>/<name>/', 'diagrams')
    .addOption(
      new Option('--format <format>', 'write only this format').choices(['svg', 'mermaid']),
    )
    .addOption(new Option('--kind <kind>', 'draw only this kind').choices(['classes', 'states']))
    .option('--class <name>', 'draw only this class and its machines (can be repeated)', collect)
    .addOption(lenientOption())
    .addOption(libOption())
    .action(async (models: string[], flags: DiagramFlags) => {
      const { runDiagram } = await import('../diagram.js');
      process.exitCode = await runDiagram(models, flags);
    });
}
