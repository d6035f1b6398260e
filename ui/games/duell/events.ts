// The DOM events of `<rl-duell>`. They follow the world's steps, whoever made those.

import type { Entity, Step } from 'ruleloom/runtime';
import { notationOf } from '../../../games/duell/notation.js';
import {
  Move,
  type Ending,
  type Player,
  type Round,
  type Tournament,
} from '../../../generated/duell/index.js';
import { fire } from '../../base/events.js';

/** The `detail` of `rl-duell-move`. */
export interface DuellMove {
  readonly game: Tournament;
  readonly move: Move;
  /** Such as `a1a6` or `a1c4f`. */
  readonly notation: string;
}

/** The `detail` of `rl-duell-round`. */
export interface DuellRound {
  readonly game: Tournament;
  readonly round: Round;
  readonly ending: Ending;
  readonly winners: readonly Player[];
}

/** The `detail` of `rl-duell-end`. */
export interface DuellEnd {
  readonly game: Tournament;
  /** Empty if the score is level. */
  readonly winners: readonly Player[];
}

/** The move that a step made, if it made one. */
export function moveIn({ kind, changes }: Step): Move | null {
  const made = changes.find((change) => change.kind === 'create' && change.entity instanceof Move);
  return kind !== 'undo' && made?.entity instanceof Move ? made.entity : null;
}

export function tellOf(step: Step, game: Tournament, element: Element): void {
  if (step.kind === 'undo') return;
  const hasChanged = (entity: Entity, member: string): boolean =>
    step.changes.some((one) => one.entity === entity && 'member' in one && one.member === member);
  // A listener may start another round, so everything is read first.
  const { round, isOver, winners } = game;
  const { ending, winners: victors } = round;
  const move = moveIn(step);
  if (move) fire<DuellMove>(element, 'rl-duell-move', { game, move, notation: notationOf(move) });
  if (ending && hasChanged(round, 'ending')) {
    fire<DuellRound>(element, 'rl-duell-round', { game, round, ending, winners: victors });
  }
  if (isOver && hasChanged(game, 'status'))
    fire<DuellEnd>(element, 'rl-duell-end', { game, winners });
}

declare global {
  interface GlobalEventHandlersEventMap {
    'rl-duell-move': CustomEvent<DuellMove>;
    'rl-duell-round': CustomEvent<DuellRound>;
    'rl-duell-end': CustomEvent<DuellEnd>;
  }
}
