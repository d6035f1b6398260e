// What the board needs of the computer players of checkers.

import type { Move } from 'ruleloom/bots';
import { canTakeBack, takeBack } from '../../../games/checkers/take-back.js';
import { Piece, Square, type Game, type Player } from '../../../generated/checkers/index.js';
import type { Turn } from '../parts/pondering.js';
import type { Hop } from './scene.js';

export function turnIn(game: Game, ...more: unknown[]): Turn<Game> | null {
  const last = game.moves.at(-1);
  const position = [last, last?.path.length, ...more];
  return game.ending ? null : { root: game, player: game.toMove, position };
}

export function hopOf(move: Move | null): Hop | null {
  const { piece, to } = move?.args ?? {};
  return piece instanceof Piece && to instanceof Square ? { piece, to } : null;
}

/** `person` is whoever plays the computer. Its opening move alone is nothing to take back. */
export function canUndo(game: Game, person: Player | null): boolean {
  const onlyItsMoves = person && game.moves.every(({ color }) => color !== person.color);
  return canTakeBack(game) && !(onlyItsMoves && !game.ending);
}

/** Takes back a turn; against the computer, as many as make it the person's turn again. */
export function undone(game: Game, person: Player | null): Game {
  const earlier = takeBack(game);
  const isTheirs = !person || earlier.turn === person.color;
  return isTheirs || !canUndo(earlier, person) ? earlier : takeBack(earlier);
}
