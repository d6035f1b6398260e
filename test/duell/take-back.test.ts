// Undo against the computer.

import { expect, test } from 'vitest';
import { notationOf, play } from '../../games/duell/notation.js';
import { newRound } from '../../games/duell/setup.js';
import { canTakeBack, takeBack } from '../../games/duell/take-back.js';

test.each([
  ['while it thinks', 'a1c4f', ''],
  ['after its reply', 'a1c4f b8b7 b1b2 h8h7', 'a1c4f b8b7'],
  ['after resigning in one’s own turn', 'a1c4f b8b7 resign', 'a1c4f b8b7'],
  ['after resigning while it thinks', 'a1c4f b8b7 b1b2 resign', 'a1c4f b8b7'],
])('undo %s ends on the person’s turn', (_, played, left) => {
  const round = newRound({ computer: 'Classic' });
  const { tournament, $world: world } = round;
  for (const move of played.split(' ')) {
    if (move === 'resign') world.as(tournament.south, () => round.resign());
    else play(round, move);
  }
  takeBack(tournament);
  expect([round.moves.map(notationOf).join(' '), round.turn]).toEqual([left, 'South']);
  expect([round.ending, tournament.northScore]).toEqual([null, 0]);
  expect(canTakeBack(tournament)).toBe(left !== '');
});
