// Generates the models, and picks those that can be hosted.

import { basename } from 'node:path';
import { Regenerator, type GenerateOptions } from '../../generator/commands.js';
import { isRoom } from '../../rooms/server/game.js';
import { exitCodeOf } from '../diagnostics.js';
import { printResult } from '../generate.js';
import { importGenerated, type Imported } from './import-generated.js';
import { StartFault } from './start-fault.js';

export interface LoadedGame extends Imported {
  readonly name: string;
  /** Where its generated code is. */
  readonly folder: string;
}

/** A model that was named must be a Room, which the server sees to. Others are passed over. */
export async function loadGames(
  options: GenerateOptions,
  companion?: string,
): Promise<LoadedGame[]> {
  const generations = new Regenerator(options).run();
  const results = generations.map(({ result }) => result);
  results.forEach(printResult);
  if (exitCodeOf(results) !== 0) throw new StartFault('Nothing is served, as there are errors.');

  const games: LoadedGame[] = [];
  for (const { compilation } of generations) {
    if (!compilation) continue;
    const { folder } = compilation;
    const imported = await importGenerated(compilation, companion);
    const name = basename(folder);
    if (options.models?.length || isRoom(imported.generated.model)) {
      games.push({ name, folder, ...imported });
    }
  }
  if (games.length > 0) return games;
  throw new StartFault(
    'No model in models/ can be hosted. Give one `use lib:room.ump;` and a class that `isA Room`.',
  );
}
