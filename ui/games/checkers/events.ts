// The DOM events of `<rl-checkers>`. They follow the world's steps, whoever made those.

import type { Step } from 'ruleloom/runtime';
import { notationOf } from '../../../games/checkers/notation.js';
import type { Ending, Game, Move, Player } from '../../../generated/checkers/index.js';
import { fire } from '../../base/events.js';

/** The `detail` of `rl-checkers-move`. */
export interface CheckersMove {
  readonly game: Game;
  readonly move: Move;
  /** Such as `11-15` or `9x18x27`. */
  readonly notation: string;
}

/** The `detail` of `rl-checkers-end`. */
export interface CheckersEnd {
  readonly game: Game;
  readonly ending: Ending;
  /** Empty after a draw. */
  readonly winners: readonly Player[];
}

export function tellOf({ kind, changes }: Step, game: Game, element: Element): void {
  const own = changes.filter(({ entity }) => entity === game);
  if (kind === 'undo' || own.some((change) => change.kind === 'create')) return;
  const hasSet = (member: keyof Game): boolean =>
    own.some((change) => change.kind === 'set' && change.member === member);
  // A listener may start another game, so everything is read first.
  const { ending, winners } = game;
  const move = game.moves.at(-1);
  if (move && hasSet('turn')) {
    fire<CheckersMove>(element, 'rl-checkers-move', { game, move, notation: notationOf(move) });
  }
  if (ending && hasSet('ending')) {
    fire<CheckersEnd>(element, 'rl-checkers-end', { game, ending, winners });
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-checkers-move': CustomEvent<CheckersMove>;
    'rl-checkers-end': CustomEvent<CheckersEnd>;
  }
}
