// Gives each of a server's games the function that its computer players think with.

import { describe } from '../../../runtime/values/types.js';
import { HostingError, type Game } from '../game.js';
import type { Limits } from '../limits.js';
import type { Mind } from './computer.js';
import { PLAYED_BY_SERVER } from './computers.js';
import type { ComputerPlayer } from './contract.js';
import { defaultPlayerOf } from './defaults.js';
import { Turnstile } from './waiting.js';

function faultIn(game: Game | undefined, player: unknown): string | null {
  if (!game) return 'there is no such game';
  if (typeof player !== 'function') return `expected a function, not ${describe(player)}`;
  if (game.root.members.has(PLAYED_BY_SERVER)) return null;
  return `${game.root.name} has no ${PLAYED_BY_SERVER}. Make it a LobbyWithComputers, from lib:computers.ump`;
}

/** Throws a `HostingError` for a function that could never be asked. */
export function mindsOf(
  games: ReadonlyMap<string, Game>,
  given: Readonly<Record<string, unknown>>,
  { computersThinking, thinkingSeconds }: Required<Limits>,
): Map<Game, Mind> {
  const players = new Map(Object.entries(given).filter(([, player]) => player !== undefined));
  for (const [name, player] of players) {
    const fault = faultIn(games.get(name), player);
    if (fault) throw new HostingError(`The computer player of ${name} cannot be used: ${fault}.`);
  }
  const mindOf = (game: Game): Mind => ({
    player: (players.get(game.name) as ComputerPlayer | undefined) ?? defaultPlayerOf(game),
    turnstile: new Turnstile(computersThinking),
    thinkingSeconds,
  });
  return new Map([...games.values()].map((game) => [game, mindOf(game)]));
}
