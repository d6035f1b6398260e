// How computers play in a game that supplies no function of its own.

import { isBetweenGames } from '../../../runtime/bots/etiquette.js';
import { monteCarlo, type Bot, type Playable } from '../../../runtime/bots/index.js';
import { own } from '../../../runtime/values/plain.js';
import type { Game } from '../game.js';
import { PLAYED_BY_SERVER } from './computers.js';
import type { ComputerPlayer } from './contract.js';

const MILLISECONDS = { Easy: 50, Medium: 400, Hard: 1500 };

export const atRandom: ComputerPlayer = (turn) => {
  const moves = turn.options.filter(({ open }) => !open);
  return isBetweenGames(turn.root) ? null : (moves[turn.seed % moves.length] ?? null);
};

export function isSearchable({ model, root: { members } }: Game): boolean {
  return !model.hasSecrets && members.has('winners') && members.has(PLAYED_BY_SERVER);
}

export function defaultPlayerOf(game: Game): ComputerPlayer {
  return isSearchable(game) ? searchingWith(monteCarlo(game.model)) : atRandom;
}

export function searchingWith(bot: Bot<Playable>): ComputerPlayer {
  return async (turn) => {
    if (isBetweenGames(turn.root)) return null;
    const { me, options, strength, seed, signal } = turn;
    const milliseconds = Number(own(MILLISECONDS, strength ?? '') ?? MILLISECONDS.Medium);
    const move = await bot.choose(turn.root as Playable, me, { seed, signal, milliseconds });
    // The search only guesses which events are moves, and may pick one that players cannot send.
    const isOption = options.some(({ event }) => event === move?.event);
    return !move || isOption ? move : atRandom(turn);
  };
}
