// The classic player's four priorities, alone and in competition. South is to move.

import { describe, expect, test } from 'vitest';
import { sentenceOf } from '../../games/duell/classic-words.js';
import { adviceFor, classicMove } from '../../games/duell/classic.js';
import { notationOf } from '../../games/duell/notation.js';
import { after, composed } from './positions.js';

const written = ({ die, to, route }) => notationOf({ from: die.square, to, route });

/** Each case names every move that it finds best, so that no tie hides a wrong one. */
function chooses(cases) {
  test.each(cases)('%s', (_, dice, motive, moves, danger = null) => {
    const equals = adviceFor(composed(dice));
    expect(equals.map(({ roll }) => written(roll)).join(' ')).toBe(moves);
    expect(equals[0]).toMatchObject({ motive, danger });
  });
}

// prettier-ignore
describe('1. it wins', () => chooses([
  ['by capturing the key die', 'e1:H11 e8:C11 b8:H31', 'winByCapture', 'b8e8'],
  ['by the one open route', 'e1:H11 e8:C11 d7:H21 d8:H51', 'winByCapture', 'd7e8l'],
  ['on the key square', 'e7:H11 a8:C11', 'winByArrival', 'e7e8'],
  ['on the key square, even if that is under attack', 'e7:H11 d8:C11', 'winByArrival', 'e7e8'],
  ['by leaving no move, before a capture', 'e1:H11 a8:C11 a7:C21 b8:C21 a6:H12 c8:H51 c7:H12', 'winByBlockade', 'c7b7'],
  ['before saving its key die', 'e1:H11 e8:C11 b8:H31 e3:C21 f3:H12', 'winByCapture', 'b8e8'],
  ['before another capture', 'e7:H11 a8:C11 h3:H12 h4:C21', 'winByArrival', 'e7e8'],
]));

// prettier-ignore
describe('2. it saves its key die', () => chooses([
  ['by capturing the attacker, before blocking or moving', 'e1:H11 e8:C11 e4:C31 c4:H21 d2:H12', 'captureAttacker', 'c4e4'],
  ['by capturing the attacker, before another capture', 'e1:H11 e8:C11 e4:C31 c4:H21 d7:H12 d8:C51', 'captureAttacker', 'c4e4'],
  ['by capturing the attacker with the key die', 'e1:H11 e8:C11 e2:C12', 'captureAttacker', 'e1e2'],
  ['by blocking, before moving', 'e1:H11 e8:C11 e4:C31 d2:H12', 'block', 'd2e2'],
  ['by blocking, before another capture', 'e1:H11 e8:C11 e4:C31 d2:H12 c2:C51', 'block', 'd2e2'],
  ['by blocking the only open route of two', 'e1:H11 e8:C11 d3:C31 e3:C62 c2:H12', 'block', 'c2d2'],
  ['by blocking two attackers at once', 'e1:H11 e8:C11 e4:C31 d3:C31 d2:C62 f2:H12', 'block', 'f2e2'],
  ['by moving it', 'e1:H11 e8:C11 e4:C31', 'flee', 'e1e2'],
  ['by moving it, before another capture', 'e1:H11 e8:C11 e4:C31 a5:H12 a6:C51', 'flee', 'e1e2'],
  ['by moving it to a square that is safe', 'e1:H11 e8:C11 e4:C31 g2:C21', 'flee', 'e1d1'],
  ['by moving it, with a capture if there is one', 'e1:H11 e8:C11 e4:C31 f1:C51', 'flee', 'e1f1'],
  ['by moving it, if a block would leave a second route', 'e1:H11 e8:C11 d3:C31 c2:H12', 'flee', 'e1e2'],
  ['by moving it, if a capture would leave a second attacker', 'e1:H11 e8:C11 e3:C21 c1:C21 f3:H12', 'flee', 'e1e2'],
  ['by moving it, if a capture would open another path', 'e1:H11 e8:C11 e3:C21 b1:C31 d1:H31', 'flee', 'e1e2'],
  ['by moving it, if a block would open another path', 'e1:H11 e8:C11 e3:C21 b1:C31 d1:H21', 'flee', 'e1e2'],
  ['by moving it, if the attacker beside it is defended', 'e1:H11 d8:C11 e2:C12 e4:C21', 'flee', 'e1d1'],
]));

// prettier-ignore
describe('3. it captures', () => chooses([
  ['before advancing', 'e1:H11 e8:C11 a4:H12 a3:C51 e5:H12', 'capture', 'a4a3'],
  ['even if it can be taken back', 'e1:H11 e8:C11 a4:H12 a3:C51 a2:C12', 'capture', 'a4a3'],
  ['where it cannot be taken back, given the choice', 'e1:H11 e8:C11 a4:H12 a3:C51 a5:C51 a6:C12', 'capture', 'a4a3'],
  ['without exposing its key die, given the choice', 'e1:H11 e8:C11 e4:C31 e2:H12 d2:C51 a4:H12 a3:C51', 'capture', 'a4a3'],
  ['even if that exposes its key die', 'e1:H11 e8:C11 e4:C31 e2:H12 d2:C51', 'capture', 'e2d2', 'exposed'],
  ['if nothing can save its key die', 'a1:H11 e8:C11 a3:C21 c2:C21 h5:H12 h6:C51', 'capture', 'h5h6', 'beyondRescue'],
]));

// prettier-ignore
describe('4. it advances', () => chooses([
  ['to the square closest to the key die', 'e1:H11 e8:C11 e3:H31', 'advance', 'e3e6'],
  ['but not to a closer one that is under attack', 'e1:H11 e8:C11 e5:H12 d6:C12', 'advance', 'e5e4 e5f5'],
  ['seeing the path that its own move opens', 'a1:H11 e8:C11 e4:H12 e2:C31', 'advance', 'e4e3'],
  ['without exposing its key die, given the choice', 'a1:H11 e8:C11 c1:H12 e1:C41', 'advance', 'c1d1'],
  ['even if that exposes its key die', 'a1:H11 c8:C11 c1:H12 e1:C41', 'advance', 'c1c2', 'exposed'],
  ['even if nothing can save its key die', 'a1:H11 e8:C11 a3:C21 c2:C21 e5:H12', 'advance', 'e5e6', 'beyondRescue'],
  ['to the closest square, if none is safe', 'a1:H11 a8:C11 c2:C21', 'venture', 'a1a2', 'exposed'],
  ['keeping its key die out of harm, if no square is safe', 'a1:H11 a8:C11 c2:C21 i8:H12 h7:C12', 'venture', 'i8h8'],
]));

describe('its sentence', () => {
  // prettier-ignore
  test.each([
    ['e1:H11 e8:C11 d7:H21 d8:H51', 'the 2 from d7 to e8, lateral leg first, to capture the key die and win.'],
    ['e1:H11 e8:C11 e4:C31 d3:C31 d2:C62 f2:H12', 'the 1 from f2 to e2, to block the path from e4 and d3 to the key die.'],
    ['e1:H11 e8:C11 e4:C31', 'the key die from e1 to e2, to escape the threat from e4, which no capture or block would end.'],
    ['e1:H11 e8:C11 e4:C31 e2:H12 d2:C51', 'the 1 from e2 to d2, to capture the 5 there, though that leaves the key die open to capture.'],
    ['a1:H11 e8:C11 a3:C21 c2:C21 e5:H12', 'the 1 from e5 to e6, because no safe square is closer to the opposing key die; nothing can stop the threat from a3.'],
  ])('in %s is the same for a move and for a hint', (dice, sentence) => {
    const round = composed(dice);
    expect(classicMove(round, round.toMove).reason).toBe(`I rolled ${sentence}`);
    expect(sentenceOf(adviceFor(round)[0], 'hint')).toBe(`Roll ${sentence}`);
  });
});

test('it plays North too, leaves the world as it was, and has no move out of turn', () => {
  const round = composed('e1:H11 e8:C11 e5:H31 d7:C12', { turn: 'North' });
  const { south, north } = round.tournament;
  const before = round.$world.snapshot();
  expect(written(classicMove(round, north).args)).toBe('d7e7');
  expect(classicMove(round, south)).toBe(null);
  expect(round.$world.snapshot()).toEqual(before);
  expect(adviceFor(after('e7e8', composed('e7:H11 a8:C11')))).toEqual([]);
});

test('chance chooses between equal moves, and between no others', () => {
  const round = composed('e1:H11 e8:C11 e5:H12 d6:C12');
  const drawing = (draw) => written(classicMove(round, round.toMove, { int: draw }).args);
  expect([drawing(() => 0), drawing((count) => count - 1)]).toEqual(['e5e4', 'e5f5']);
});
