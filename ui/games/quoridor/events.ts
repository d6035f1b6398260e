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

/** Plays a turn, and fires the events for what it brought. */
export function playAndTell(element: Element, game: Game, turn: () => void): void {
  const count = game.moves.length;
  turn();
  const move = game.moves[count];
  const winners = game.$isIn('status', 'Over') ? game.winners : null;
  if (move)
    fire<QuoridorMove>(element, 'rl-quoridor-move', { game, move, notation: notationOf(move) });
  if (winners) fire<QuoridorEnd>(element, 'rl-quoridor-end', { game, winners });
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-quoridor-move': CustomEvent<QuoridorMove>;
    'rl-quoridor-end': CustomEvent<QuoridorEnd>;
  }
}
