// How computers play in a game that supplies no function of its own.

import { monteCarlo, type Bot, type Playable } from '../../../runtime/bots/index.js';
import { own } from '../../../runtime/values/plain.js';
import type { Game } from '../game.js';
import { PLAYED_BY_SERVER } from './computers.js';
import type { ComputerPlayer, ComputerTurn } from './contract.js';

const MILLISECONDS = { Easy: 50, Medium: 400, Hard: 1500 };

/** What a lobby offers before and after a game are settings, which are for people to choose. */
function isBetweenGames({ root }: ComputerTurn): boolean {
  const phase: unknown = Reflect.get(root, 'phase');
  const [state] = typeof phase === 'string' ? [phase] : Object.keys(Object(phase) as object);
  return 'areAllReady' in root && (state === 'Lobby' || state === 'Over');
}

export const atRandom: ComputerPlayer = (turn) => {
  const moves = turn.options.filter(({ open }) => !open);
  return isBetweenGames(turn) ? null : (moves[turn.seed % moves.length] ?? null);
};

export function isSearchable({ model, root: { members } }: Game): boolean {
  return !model.hasSecrets && members.has('winners') && members.has(PLAYED_BY_SERVER);
}

export function defaultPlayerOf(game: Game): ComputerPlayer {
  return isSearchable(game) ? searchingWith(monteCarlo(game.model)) : atRandom;
}

export function searchingWith(bot: Bot<Playable>): ComputerPlayer {
  return async (turn) => {
    if (isBetweenGames(turn)) return null;
    const { me, options, strength, seed, signal } = turn;
    const milliseconds = Number(own(MILLISECONDS, strength ?? '') ?? MILLISECONDS.Medium);
    const move = await bot.choose(turn.root as Playable, me, { seed, signal, milliseconds });
    // The search only guesses which events are moves, and may take a courtesy for one.
    const isOption = options.some(({ event }) => event === move?.event);
    return !move || isOption ? move : atRandom(turn);
  };
}
