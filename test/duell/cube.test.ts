// The drawn die turns by geometry, and the model's by a table. They must agree.

import { expect, test } from 'vitest';
import { legalRolls } from '../../games/duell/notation.js';
import { poseBefore } from '../../ui/games/duell/cube.js';
import { cubeSeenFrom } from '../../ui/games/duell/die.js';
import { centreOf, stridesOf } from '../../ui/games/duell/layout.js';
import { composed } from './positions.js';

/** The values on top, in front and on the right. */
const showing = (cube) =>
  [2, 1, 0].map((axis) => cube.find(({ normal }) => normal[axis] > 0.999).value);

test.each(['South', 'North'])('a roll by %s starts as the die lay, on its square', (turn) => {
  const owner = turn === 'South' ? 'H' : 'C';
  const round = composed(`a1:H11 i8:C11 e4:${owner}35 d6:${owner}62`, { turn });
  const rolls = legalRolls(round).filter(({ die }) => !die.isKey);
  expect(rolls.length).toBeGreaterThan(30);
  for (const { die, to, route } of rolls) {
    const landed = cubeSeenFrom('South', { side: turn, ...die.facesAfter(to, route) });
    const { cube, offset } = poseBefore(
      landed,
      stridesOf({ from: die.square, to, route }),
      die.top,
    );
    expect(showing(cube)).toEqual(showing(cubeSeenFrom('South', die)));
    expect(centreOf(to).map((along, axis) => along + offset[axis])).toEqual(centreOf(die.square));
  }
});
