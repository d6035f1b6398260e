// The rules of checkers, through its generated model.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { hopAlong, legalMoves, notationOf, play } from '../../games/checkers/notation.js';
import { newGame } from '../../games/checkers/setup.js';
import { takeBack } from '../../games/checkers/take-back.js';
import { perfts } from '../../games/perft.js';
import { CheckersRoom, createWorld, Game, restoreWorld } from '../../generated/checkers/index.js';
import { testReferenceCounts } from '../games/reference-counts.js';
import { CHAIN, LAST_PIECE, position } from './positions.js';

function after(moves, start) {
  const game = newGame({ position: start });
  for (const move of moves.split(' ').filter(Boolean)) play(game, move);
  return game;
}

const as = (player, event) => player.$world.as(player, () => player.room.game[event]());
const onBoard = (game) => game.pieces.filter(({ square }) => square).length;
const recordOf = (game) => game.moves.map(notationOf).join(' ');

describe('perft', () => {
  testReferenceCounts('checkers', (counts) => counts[2]);

  test('counts from the start, and names a faulty move', () => {
    const perft = perfts.get('checkers');
    expect([1, 2, 3, 4].map((depth) => perft('', depth).nodes)).toEqual([7, 49, 302, 1469]);
    expect(perft('1. 11-15 22-18', 1).moves).toEqual(['15x22']);
    expect(perft('11-15 15-19', 1).error).toBe(
      "Move 2 (15-19): That piece is Black's, and Red is to move",
    );
  });
});

describe('a move', () => {
  const open = position({ b: [1, 5, 6, 15], r: [32] });

  test.each([
    [open, '32-28', "That piece is Red's, and Black is to move"],
    [open, '1-5', 'That piece is blocked'],
    [open, '15-15', 'The piece is there already'],
    [open, '6-1', 'Square 1 is occupied'],
    [open, '15-16', 'A piece moves along a diagonal'],
    [open, '15-11', 'Only a king can move backwards'],
    [open, '15-28', 'A piece steps one square, or jumps one piece at a time'],
    [open, '15-24', 'A piece can jump only over an opposing piece'],
    [CHAIN, '4-8', 'Jumping is compulsory: the piece on 9 must jump'],
    [CHAIN, '9-13', 'Jumping is compulsory'],
    [CHAIN, '9x18', 'The move stops on 18, where a jump remains'],
    [open, '20-24', 'There is no piece on square 20'],
    [open, '15-33', 'The squares are numbered from 1 to 32'],
    [open, 'e2', 'A move is squares joined by - or x, such as 11-15 or 9x18x27'],
  ])('%#: is refused with its reason', (start, move, message) => {
    const game = after('', start);
    expect(() => play(game, move)).toThrow(expect.objectContaining({ message }));
    expect(game.moves).toEqual([]);
  });

  test('is the mover’s alone to make', () => {
    const game = newGame();
    expect(() => game.$world.as(game.red, () => play(game, '11-15'))).toThrow('not your turn');
  });

  test('takes one piece a hop, and the same piece must go on', () => {
    const game = after('', CHAIN);
    hopAlong(game, [9, 18]);
    expect([onBoard(game), game.turn, legalMoves(game)]).toEqual([4, 'Black', ['18x27']]);
    expect(() => hopAlong(game, [4, 8])).toThrow('A jump remains: the piece on 18 must go on');
    expect(() => hopAlong(game, [18, 22])).toThrow('A jump remains: this piece must go on');
    hopAlong(game, [18, 27]);
    expect([onBoard(game), game.turn, recordOf(game)]).toEqual([3, 'Red', '9x18x27']);
  });

  test('is not forced by a jump that only the other side has', () => {
    expect(legalMoves(after('', position({ b: [14], R: [10] })))).toEqual(['14-17', '14-18']);
  });

  test('ends when it crowns, although a king could jump on', () => {
    const game = after('22x31', position({ b: [22], r: [26, 27] }));
    expect([game.squares[30].piece.isKing, game.turn, onBoard(game)]).toEqual([true, 'Red', 2]);
  });

  test('may be written by its ends, unless two jumps share them', () => {
    expect(recordOf(after('9-27 29x25', CHAIN))).toBe('9x18x27 29-25');
    const circle = position({ B: [2], r: [6, 7, 14, 15] });
    expect(() => after('2x2', circle)).toThrow('That could be 2x9x18x11x2 or 2x11x18x9x2');
    expect(onBoard(after('2x11x18x9x2', circle))).toBe(1);
  });
});

describe('the end', () => {
  test.each([
    ['22x31', LAST_PIECE, 'NoPieces'],
    ['4-8', position({ b: [1, 4], r: [5] }), 'NoMoves'],
  ])('%s wins', (move, start, ending) => {
    const game = after(move, start);
    expect([game.ending, game.room.winners, game.room.phase]).toEqual([
      ending,
      [game.black],
      'Over',
    ]);
    expect(() => game.resign()).toThrow('The game is over');
  });

  test('a player may resign out of turn, and resigns by leaving', () => {
    for (const giveUp of [(one) => as(one, 'resign'), (one) => one.room.leave(one)]) {
      const game = newGame();
      giveUp(game.red);
      expect([game.ending, game.winners]).toEqual(['Resignation', [game.black]]);
    }
  });

  test('a draw is the other player’s to accept, until they move or decline', () => {
    const game = newGame();
    const { black, red } = game;
    expect(() => as(red, 'acceptDraw')).toThrow('No draw has been offered');
    as(black, 'offerDraw');
    expect(() => as(black, 'acceptDraw')).toThrow('That is your own offer');
    as(red, 'declineDraw');
    expect(() => as(black, 'offerDraw')).toThrow('A draw has just been declined');
    play(game, '11-15');
    as(black, 'offerDraw');
    play(game, '24-20');
    expect(game.drawOffer).toBeNull();
    as(black, 'offerDraw');
    play(game, '8-11');
    as(red, 'acceptDraw');
    expect([game.ending, game.room.winners, game.room.phase]).toEqual(['Agreement', [], 'Over']);
  });

  test('a third repetition is claimed by the player about to make it, or by either after', () => {
    const game = after('1-5 32-28 5-1 28-32 1-5 32-28', position({ B: [1], R: [32] }));
    const claims = () =>
      game.players.map((one) => game.$world.attempt(() => as(one, 'claimDraw')).ok);
    expect(claims()).toEqual([false, false]);
    play(game, '5-1');
    expect(claims()).toEqual([false, true]);
    play(game, '28-32');
    expect(claims()).toEqual([true, true]);
    game.claimDraw();
    expect([game.ending, game.winners]).toEqual(['Repetition', []]);
  });

  test('forty idle moves each can be claimed, counted from the last man’s move', () => {
    const trips = [
      [1, 5, 9, 14, 10, 6],
      [32, 27, 31, 26, 30, 26, 31, 27, 32, 28],
    ];
    const game = after('12-16 29-25', position({ B: [1], b: [12], R: [32], r: [29] }));
    for (let count = 0; count < 80; count++) {
      const outcome = game.$world.attempt(() => (game.claimDraw(), game.ending));
      expect(outcome.value).not.toBe('FortyMoves');
      const [trip, index] = [trips[count % 2], count >> 1];
      hopAlong(game, [trip[index % trip.length], trip[(index + 1) % trip.length]]);
    }
    game.claimDraw();
    expect(game.ending).toBe('FortyMoves');
  });
});

test('the host chooses a colour in the lobby, and keeps it for a rematch', () => {
  const clock = new SimulatedClock();
  const world = createWorld({ clock });
  const room = world.create(CheckersRoom);
  for (const name of ['Ann', 'Bo']) room.join(name);
  const [ann, bo] = room.players;
  expect(() => world.as(bo, () => room.chooseColor('Red'))).toThrow('Only the host');
  world.as(ann, () => room.chooseColor('Red'));
  for (const event of ['ready', 'rematch']) {
    for (const player of room.players) world.as(player, () => room[event]());
    clock.increment(3000);
    expect([room.game.red, room.game.toMove, room.game.ending]).toEqual([ann, bo, null]);
    expect(() => room.chooseColor('Black')).toThrow('The game has already started');
    room.game.resign();
  }
  expect(world.all(Game)).toHaveLength(1);
});

test('nothing but playing changes a game', () => {
  const game = after('11-15');
  const changes = [
    () => (game.turn = 'Black'),
    () => (game.pieces[0].isKing = true),
    () => (game.squares[0].piece = null),
    () => game.moves[0].delete(),
    () => game.red.delete(),
  ];
  for (const change of changes) expect(game.$world.attempt(change).refusal?.kind).toBe('editable');
  expect(() => game.room.compose(CHAIN.layout, 'Red')).toThrow('Only a new game can be set up');
  expect(() => after('', position({ b: [29], r: [12] }))).toThrow('would be a king');
});

test('a turn is taken back alike from the live game and from a restored one', () => {
  const picture = (game) => [
    game.squares.map(({ piece }) => piece && `${piece.color}${piece.isKing}`),
    [game.turn, game.ending, recordOf(game)],
  ];
  const picks = fc.array(fc.nat(), { minLength: 5, maxLength: 60, size: 'max' });
  const property = fc.property(picks, fc.boolean(), (numbers, resigns) => {
    const game = newGame();
    let before;
    for (const number of numbers) {
      const moves = legalMoves(game);
      if (moves.length === 0) break;
      before = picture(game);
      play(game, moves[number % moves.length]);
    }
    if (resigns && !game.ending) {
      before = picture(game);
      game.resign();
    }
    const [restored] = restoreWorld(game.$world.snapshot()).all(Game);
    expect([picture(takeBack(restored)), picture(takeBack(game))]).toEqual([before, before]);
  });
  fc.assert(property, { seed: 6, numRuns: 8 });
});
