// How computers play in a game that supplies no function of its own.

import { isBetweenGames } from '../../../runtime/bots/etiquette.js';
import { monteCarlo, type Bot, type Playable } from '../../../runtime/bots/index.js';
import { own } from '../../../runtime/values/plain.js';
import { hasShuffled } from '../../../runtime/view/piles.js';
import type { Game } from '../game.js';
import { PLAYED_BY_SERVER } from './computers.js';
import type { ComputerPlayer } from './contract.js';

const MILLISECONDS = { Easy: 50, Medium: 400, Hard: 1500 };

export const atRandom: ComputerPlayer = (turn) => {
  const moves = turn.options.filter(({ open }) => !open);
  return isBetweenGames(turn.root) ? null : (moves[turn.seed % moves.length] ?? null);
};

/** What keeps a game's computer players from searching, or null. */
export function obstacleToSearch({ model, classes, root }: Game): string | null {
  if (!root.members.has('winners')) return `${root.name} has no winners`;
  if (!model.hasSecrets || hasShuffled(classes)) return null;
  return 'it has secrets, and no class isA Shuffled, from lib:shuffled.ump';
}

export function isSearchable(game: Game): boolean {
  return game.root.members.has(PLAYED_BY_SERVER) && obstacleToSearch(game) === null;
}

export function defaultPlayerOf(game: Game): ComputerPlayer {
  return isSearchable(game) ? searchingWith(monteCarlo(game.model)) : atRandom;
}

export function searchingWith(bot: Bot<Playable>): ComputerPlayer {
  return async (turn) => {
    if (isBetweenGames(turn.root)) return null;
    const { options, strength, seed, signal } = turn;
    const { root, me } = turn.imagine?.() ?? turn;
    const milliseconds = Number(own(MILLISECONDS, strength ?? '') ?? MILLISECONDS.Medium);
    const move = await bot.choose(root as Playable, me, { seed, signal, milliseconds });
    // The search only guesses which events are moves, and may pick one that players cannot send.
    const isOption = options.some(({ event }) => event === move?.event);
    return !move || isOption ? move : atRandom(turn);
  };
}
