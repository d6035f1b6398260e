// Has the default computer players search in a worker, one for each game, so that no room stalls.

import { setEnvironmentData } from 'node:worker_threads';
import { PLAYED_BY_SERVER } from '../../rooms/server/computers/computers.js';
import type { ComputerPlayer } from '../../rooms/server/computers/contract.js';
import {
  isSearchable,
  obstacleToSearch,
  searchingWith,
} from '../../rooms/server/computers/defaults.js';
import { Game } from '../../rooms/server/game.js';
import type { StepLimits } from '../../rooms/server/step-limit.js';
import { workerBots } from '../../runtime/bots/index.js';
import type { LoadedGame } from './games.js';
// Naming its type also puts the worker in `dist/`.
import type { Briefing } from './search-worker.js';

/** For a game whose computer players, whatever their strength, will only move at random. */
export function noteOnComputers({ name, generated }: LoadedGame): string | null {
  const game = new Game(name, generated);
  const obstacle = game.root.members.has(PLAYED_BY_SERVER) && obstacleToSearch(game);
  return obstacle ? `The computer players of ${name} move at random: ${obstacle}.` : null;
}

/** Undefined for a game in which nobody would search. */
export function computerPlayerOf(
  { name, generated, script }: LoadedGame,
  { stepWork, stepSeconds }: StepLimits,
): ComputerPlayer | undefined {
  if (!isSearchable(new Game(name, generated))) return undefined;
  const file = new URL('./search-worker.js', import.meta.url);
  file.searchParams.set('game', name);
  setEnvironmentData(name, { script, stepWork, stepSeconds } satisfies Briefing);
  const { search } = workerBots(['search'], { start: () => new Worker(file, { type: 'module' }) });
  return searchingWith(search);
}
