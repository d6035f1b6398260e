// The DOM events of `<rl-quoridor>`.

import { notationOf } from '../../../games/quoridor/notation.js';
import type { Game, Move, User } from '../../../generated/quoridor/index.js';
import { fire } from '../../base/events.js';

/** The `detail` of `rl-quoridor-move`. */
export interface QuoridorMove {
  readonly game: Game;
  readonly move: Move;
  /** Such as `e2` or `e3h`. */
  readonly notation: string;
}

/** The `detail` of `rl-quoridor-end`. */
export interface QuoridorEnd {
  readonly game: Game;
  readonly winners: readonly User[];
}

/** How far a game had come. */
export interface Mark {
  readonly game: Game;
  readonly count: number;
  readonly isOver: boolean;
}

export function markOf(game: Game): Mark {
  return { game, count: game.moves.length, isOver: game.$isIn('status', 'Over') };
}

/** Fires the events for what has happened since the mark was made. */
export function tellSince(element: Element, { game, count, isOver }: Mark): void {
  const winners = !isOver && game.$isIn('status', 'Over') ? game.winners : null;
  for (const move of game.moves.slice(count)) {
    fire<QuoridorMove>(element, 'rl-quoridor-move', { game, move, notation: notationOf(move) });
  }
  if (winners) fire<QuoridorEnd>(element, 'rl-quoridor-end', { game, winners });
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-quoridor-move': CustomEvent<QuoridorMove>;
    'rl-quoridor-end': CustomEvent<QuoridorEnd>;
  }
}
