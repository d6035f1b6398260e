// Duell's model: rolling, winning, the toss and the tournament.

import { describe, expect, test } from 'vitest';
import { legalMoves, legalRolls, play, rollOf } from '../../games/duell/notation.js';
import { positionBeforeLastMove, positionOf } from '../../games/duell/position.js';
import { newRound, newTournament } from '../../games/duell/setup.js';
import { Computer, Human } from '../../generated/duell/index.js';
import { after, composed, randomPlay } from './positions.js';

const facesOn = (round, name) => {
  const { top, right } = round.tournament.squareNamed(name).die;
  return `${top}${right}`;
};

describe('rolling', () => {
  test('starts with 3 towards each owner, and 37 moves', () => {
    const round = newRound();
    const ordinary = round.dice.filter(({ isKey }) => !isKey);
    expect(ordinary.map(({ near }) => near)).toEqual(Array(16).fill(3));
    expect(legalMoves(round)).toHaveLength(37);
  });

  test.each([
    ['b1b2', 'b2', '35'],
    ['a1c4f', 'c4', '31'],
    ['b1b2 b8b7', 'b7', '35'],
    ['e1e2', 'e2', '11'],
    // North's right is towards column a, so rolling that way brings its left face up.
    ['b1b2 c8b7f', 'b7', '63'],
  ])('%s leaves the die on %s showing %s', (moves, square, faces) => {
    expect(facesOn(after(moves), square)).toBe(faces);
  });

  test('the two routes to a square are two moves, and leave different faces', () => {
    const start = () => composed('e1:H11 e8:C11 c3:H21');
    expect(legalMoves(start())).toEqual(expect.arrayContaining(['c3d4f', 'c3d4l']));
    expect(facesOn(after('c3d4f', start()), 'd4')).toBe('63');
    expect(facesOn(after('c3d4l', start()), 'd4')).toBe('32');
  });

  test.each([
    ['a1a5', 'The die on a1 rolls exactly 5 squares, and a5 is 4 away'],
    ['b1b3', 'The die on b1 rolls exactly 1 square, and b3 is 2 away'],
    ['b1b1', 'The die is on b1 already'],
    ['b1c1', "A die cannot land on its own side's die on c1"],
    ['a1c4l', 'That route is blocked on b1'],
    ['a1c4', 'The way from a1 to c4 turns, so say which leg comes first'],
    ['a1a6f', 'The way from a1 to a6 is straight, so it has no first leg'],
    ['b8b7', 'The die on b8 belongs to the other player'],
    ['c1d2f b8b7 d1d7', 'The way to d7 is blocked on d2'],
    ['c1d2f b8b7 d1e6f', 'Both routes to e6 are blocked, on d2 and on e1'],
    ['c4c5', 'There is no die on c4'],
    ['a1j9', 'A move is two squares, then f or l if it turns'],
  ])('%s is refused', (moves, reason) => {
    expect(() => after(moves)).toThrow(reason);
  });

  test('a die that is hemmed in says so', () => {
    const round = composed('e1:H11 e8:C11 a1:H21 a2:H12 b1:H12');
    expect(() => play(round, 'a1a3')).toThrow('The die on a1 is blocked on every path');
  });

  test('only the player to move may roll', () => {
    const round = newRound();
    const { die, to, route } = rollOf(round, 'a1a6');
    const roll = () => round.$world.as(round.tournament.north, () => round.roll(die, to, route));
    expect(roll).toThrow('It is not your turn');
    expect(() => (die.top = 6)).toThrow('Only playing changes the game');
  });

  test('a die is threatened by exactly those that could legally land on it', () => {
    let threats = 0;
    for (const { round } of randomPlay(3, 60)) {
      if (round.ending) continue;
      const rolls = legalRolls(round);
      for (const die of round.diceOf(round.waiting)) {
        const takers = new Set(
          rolls.filter(({ to }) => to === die.square).map((one) => one.die.$id),
        );
        expect(round.attackersOf(die).map(({ $id }) => $id)).toEqual([...takers]);
        threats += takers.size;
      }
    }
    expect(threats).toBeGreaterThan(20);
  });

  test('the record is enough to find the board before the last move', () => {
    let before;
    for (const tournament of randomPlay(4, 60)) {
      const found = positionBeforeLastMove(tournament.round);
      if (found) expect([found.dice, found.turn]).toEqual([before.dice, before.turn]);
      before = positionOf(tournament);
    }
  });
});

describe('a round', () => {
  test.each([
    ['KeyCaptured', 'e1:H11 e8:C11 b8:H31', 'b8e8'],
    ['KeyCaptured', 'e7:H11 e8:C11', 'e7e8'],
    ['KeySquare', 'e7:H11 a8:C11', 'e7e8'],
    ['KeySquare', 'e7:H11 a8:C11 e8:C21', 'e7e8'],
    ['NoMoves', 'e1:H11 a8:C11 a7:C21 b8:C21 a6:H51 c8:H51 c7:H12', 'c7b7'],
  ])('ends by %s in %s', (ending, dice, move) => {
    const round = after(move, composed(dice));
    expect([round.ending, round.winners[0].name, round.tournament.southScore]).toEqual([
      ending,
      'South',
      1,
    ]);
    expect(legalMoves(round)).toEqual([]);
  });

  test('is won by North on e1', () => {
    expect(after('e2e1', composed('a1:H11 e2:C11', { turn: 'North' })).victor).toBe('North');
  });

  test('goes on when an ordinary die reaches the key square', () => {
    expect(after('b8e8', composed('e1:H11 a1:C11 b8:H31')).ending).toBe(null);
  });

  test('can be resigned out of turn', () => {
    const round = newRound();
    round.$world.as(round.tournament.north, () => round.resign());
    expect([round.ending, round.victor]).toEqual(['Resignation', 'South']);
    expect(() => play(round, 'a1a6')).toThrow('The round is over');
  });

  test('is opened by whoever throws higher, after any ties', () => {
    const rounds = Array.from({ length: 12 }, (_, seed) => newTournament({}, { seed }).round);
    for (const { southThrows, northThrows, turn } of rounds) {
      expect(southThrows.slice(0, -1)).toEqual(northThrows.slice(0, -1));
      expect(Math.sign(southThrows.at(-1) - northThrows.at(-1))).toBe(turn === 'South' ? 1 : -1);
    }
    expect(new Set(rounds.map(({ turn }) => turn)).size).toBe(2);
    expect(rounds.some(({ southThrows }) => southThrows.length > 1)).toBe(true);
  });
});

describe('a tournament', () => {
  const wonBySouth = (scores, setUp) =>
    after('e7e8', composed('e7:H11 a8:C11', scores, setUp)).tournament;

  test('goes on to a fresh board and a new toss once both players ask', () => {
    const tournament = wonBySouth({ northScore: 2 });
    const ask = (player) => tournament.$world.as(player, () => tournament.playOn());
    expect(tournament.roundNumber).toBe(3);
    ask(tournament.north);
    expect(tournament.status).toBe('BetweenRounds');
    expect(() => ask(tournament.north)).toThrow('You have asked for another round already');
    ask(tournament.south);
    expect(positionOf(tournament)).toMatchObject({
      dice: positionOf(newRound().tournament).dice,
      southScore: 1,
      northScore: 2,
    });
    expect([tournament.roundNumber, tournament.willing]).toEqual([4, []]);
    expect(tournament.round.southThrows).not.toEqual([]);
    expect(() => tournament.finish()).toThrow('The round is not over yet');
  });

  test('does not wait for a computer, which neither resigns nor stops it', () => {
    const tournament = wonBySouth({}, { computer: 'Hard' });
    const { south, north, $world: world } = tournament;
    expect([south instanceof Human, north instanceof Computer]).toEqual([true, true]);
    expect(world.options(tournament, { by: north })).toEqual([]);
    world.as(south, () => tournament.playOn());
    expect(tournament.status).toBe('InRound');
    expect(world.options(tournament.round, { by: north, event: 'resign' })).toEqual([]);
  });

  test.each([
    [0, ['South']],
    [1, []],
    [2, ['North']],
  ])('ended at 1 to %i is won by %j', (northScore, names) => {
    const tournament = wonBySouth({ northScore });
    expect(tournament.room.winners).toEqual([]);
    tournament.finish();
    expect(tournament.room.winners.map(({ name }) => name)).toEqual(names);
    expect(tournament.room.phase).toBe('Over');
  });

  test.each([
    ['in', () => composed('e1:H11 e8:C11', { southScore: 5 }).tournament],
    ['after', () => wonBySouth({ southScore: 5 })],
  ])('is lost by a leader who leaves %s a round', (_, start) => {
    const { room, south, north } = start();
    room.leave(south);
    expect([room.phase, room.winners]).toEqual(['Over', [north]]);
    room.$world.as(north, () => room.reopen());
    expect([room.tournament, room.players]).toEqual([null, [north]]);
  });
});
