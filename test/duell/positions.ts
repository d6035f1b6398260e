// Composed and played positions for Duell's tests.

import { legalRolls, play } from '../../games/duell/notation.js';
import { tournamentAt } from '../../games/duell/position.js';
import { newRound, newTournament } from '../../games/duell/setup.js';

/** Each die is its square and its cell in a save, as in `e1:H11 e8:C11`. */
export function positionFrom(dice, rest = {}) {
  return {
    dice: dice.split(' ').map(([column, row, , owner, top, right]) => ({
      side: owner === 'H' ? 'South' : 'North',
      index: (row - 1) * 9 + 'abcdefghi'.indexOf(column),
      top: +top,
      right: +right,
    })),
    turn: 'South',
    southScore: 0,
    northScore: 0,
    ...rest,
  };
}

export function composed(dice, rest, setUp) {
  return tournamentAt(positionFrom(dice, rest), setUp).round;
}

export function after(moves, round = newRound()) {
  for (const move of moves.split(' ').filter(Boolean)) play(round, move);
  return round;
}

/** A tournament of random moves, as it stands at the start and after each step. */
export function* randomPlay(seed, steps) {
  const tournament = newTournament({}, { seed });
  const { random } = tournament.$world;
  for (let step = 0; step < steps; step++) {
    yield tournament;
    const { round } = tournament;
    if (round.ending) tournament.playOn();
    else if (random.int(60) === 0) round.resign();
    else {
      const { die, to, route } = random.pick(legalRolls(round));
      round.roll(die, to, route);
    }
  }
}
