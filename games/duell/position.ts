// A tournament's position as plain data, from which another world can take it up.

import type { WorldOptions } from 'ruleloom/runtime';
import {
  Route,
  type Die,
  type Round,
  type Side,
  type Tournament,
} from '../../generated/duell/index.js';
import { resumedTournament, type SetUp } from './setup.js';

export interface PlacedDie {
  readonly side: Side;
  /** Its square's `index`. */
  readonly index: number;
  readonly top: number;
  readonly right: number;
}

export interface Position {
  /** Those on the board, in the order of their squares. */
  readonly dice: readonly PlacedDie[];
  readonly turn: Side;
  readonly southScore: number;
  readonly northScore: number;
}

const REVERSED = {
  Straight: Route.Straight,
  FrontalFirst: Route.LateralFirst,
  LateralFirst: Route.FrontalFirst,
} satisfies Record<Route, Route>;

function placed({ side, top, right }: Die, index: number): PlacedDie {
  return { side, index, top, right };
}

export function positionOf({ squares, round, southScore, northScore }: Tournament): Position {
  const dice = squares.flatMap(({ die, index }) => (die ? [placed(die, index)] : []));
  return { dice, turn: round.turn, southScore, northScore };
}

/** The board as the last move found it, unless there is none or a player has resigned since. */
export function positionBeforeLastMove(round: Round): Position | null {
  const move = round.moves.at(-1);
  if (!move || round.ending === 'Resignation') return null;
  const { die, from, to, route, captured } = move;
  const { top, right } = die.facesAfter(from, REVERSED[route]);
  const now = positionOf(round.tournament);
  const dice = [
    ...now.dice.filter(({ index }) => index !== to.index),
    { side: die.side, index: from.index, top, right },
    ...(captured ? [placed(captured, to.index)] : []),
  ];
  return { ...now, dice: dice.sort((a, b) => a.index - b.index), turn: die.side };
}

/** In a new world. Throws the model's `Refusal` if the position is impossible. */
export function tournamentAt(
  position: Position,
  setUp?: SetUp,
  options?: WorldOptions,
): Tournament {
  const arrange = (round: Round): void => {
    for (const { side, index, top, right } of position.dice) {
      round.place(side, round.tournament.squares[index]!, top, right);
    }
  };
  return resumedTournament({ ...position, arrange }, setUp, options);
}
