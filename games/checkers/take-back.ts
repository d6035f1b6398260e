// Takes back one turn: a whole move, the hops of an unfinished one, or a resignation or a draw.

import { Ending, type Game } from '../../generated/checkers/index.js';
import { hopAlong } from './notation.js';
import { newGame, setUpOf } from './setup.js';

/** Whether the game was ended by a player's word, and not by a move. */
function wasDeclaredOver({ ending }: Game): boolean {
  return ending !== null && ending !== Ending.NoPieces && ending !== Ending.NoMoves;
}

/** The game after its first moves, in a new world. */
export function replayed(game: Game, count: number): Game {
  const copy = newGame(setUpOf(game));
  for (const { path } of game.moves.slice(0, count)) hopAlong(copy, path);
  return copy;
}

export function canTakeBack(game: Game): boolean {
  return game.moves.length > 0 || wasDeclaredOver(game);
}

/**
 * Returns the game as it was one turn ago. That is `game` itself while its world remembers the
 * turn. A restored world does not, so the earlier moves are played again in a new one, which
 * throws a `Refusal` if the rules have changed and no longer allow one of them.
 */
export function takeBack(game: Game): Game {
  if (!canTakeBack(game)) return game;
  const count = game.moves.length - (wasDeclaredOver(game) ? 0 : 1);
  while (game.moves.length > count || wasDeclaredOver(game)) {
    if (!game.$world.undo()) return replayed(game, count);
  }
  return game;
}
