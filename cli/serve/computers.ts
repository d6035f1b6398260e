// Gives each served game its computer player: that of `--computers`, or else the default one, which
// searches in a worker so that no room stalls.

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
import { isPlainObject, own } from '../../runtime/values/plain.js';
import { describe } from '../../runtime/values/types.js';
import type { LoadedGame } from './games.js';
// Naming its type also puts the worker in `dist/`.
import type { Briefing } from './search-worker.js';
import { StartFault } from './start-fault.js';

function ownPlayer(companion: unknown, game: string): unknown {
  return isPlainObject(companion) ? own(companion, game) : undefined;
}

/** For a game whose computer players, whatever their strength, will only move at random. */
export function noteOnComputers({ name, generated, companion }: LoadedGame): string | null {
  if (ownPlayer(companion, name) !== undefined) return null;
  const game = new Game(name, generated);
  const obstacle = game.root.members.has(PLAYED_BY_SERVER) && obstacleToSearch(game);
  return obstacle ? `The computer players of ${name} move at random: ${obstacle}.` : null;
}

/** Undefined for a game in which nobody would search. */
function searcherOf(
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

/** The server judges each entry, and finds those for a game that it lacks. */
export function computerPlayersOf(
  games: readonly LoadedGame[],
  file: string | undefined,
  limits: StepLimits,
): Record<string, ComputerPlayer | undefined> {
  const given = file === undefined ? {} : games[0]!.companion;
  if (!isPlainObject(given)) {
    throw new StartFault(
      `${file} must export a function for each game, as in \`export default { ${games[0]!.name}: play }\`, ` +
        `not ${describe(given)}.`,
    );
  }
  // Each game has the file in a bundle of its own, with its own classes.
  const players = games.map((game) => [
    game.name,
    ownPlayer(game.companion, game.name) ?? searcherOf(game, limits),
  ]);
  return { ...given, ...Object.fromEntries(players) } as Record<string, ComputerPlayer | undefined>;
}
