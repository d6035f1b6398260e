// Quoridor's move and position files, as people write them and as the game does.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordsIn } from '../../games/game-files.js';
import { files } from '../../games/quoridor/files.js';
import { legalMoves, notationOf, play, wallText } from '../../games/quoridor/notation.js';
import { SaveSlot } from '../../games/quoridor/save.js';
import { newGame } from '../../games/quoridor/setup.js';
import { takeBack } from '../../games/quoridor/take-back.js';
import { readerOf, reloaded } from './reading.js';

const movesOf = (game) => game.moves.map(notationOf).join(' ');
const moves = readerOf(files, movesOf);
const positions = readerOf(files, files.write.position);
const load = (text) => recordsIn(files, text)[0].load();
const shown = ({ players }) =>
  players.map(({ shownTile, shownWalls }) =>
    [shownTile.name, ...shownWalls.map((one) => wallText(one.tile, one.orientation))].join(' '),
  );

describe('a move file', () => {
  test.each([
    '1. e2 e8\n2. e3h a8v\n3. d2\n',
    '\n1.E2,e8\r\n\r\n2 .\te3H, a8v\r\n3) d2',
    'e2 e8 e3h a8v d2 0-1',
    '1. e8 e2\n2. e6h a1v\n3. d8',
  ])('may be %j', (text) => {
    expect(moves(text)).toEqual(['e2 e8 e3h a8v d2']);
  });

  test('shows that it is mirrored by the first move of either pawn, whatever the option', () => {
    expect(moves('1. a1h d1\n2. f9')).toEqual(['a8h d9 f1']);
    expect(moves('1. a1h d9', { mirrored: true })).toEqual(['a1h d9']);
    expect(moves('1. a1h', { mirrored: true })).toEqual(['a8h']);
  });

  test.each([
    ['1. e2 e8\n\n2. e4', 'Line 3: e4: Your pawn cannot reach e4'],
    ['1. e8 e2\n2. e6', 'Line 2: e6 (mirrored to e4): Your pawn cannot reach e4'],
    ['1. e3h\n f3h', 'Line 2: f3h: That wall would overlap another'],
    ['1. e1v e1h', 'Line 1: e1h: That wall would cross another'],
    ['1. e8 a9h', 'Line 1: a9h: A wall there would leave the board'],
    ['W: a8\nB: i2\n1. a9 i1', 'Line 3: i1: The game is over'],
    ['1. e2 j9', 'Line 1: j9: A move is a tile from a1 to i9, followed by h or v for a wall'],
  ])('%j is refused', (text, message) => {
    expect(moves(text)).toEqual([message]);
  });
});

describe('a position file', () => {
  const POSITION = 'B: c3, e5v\nW: g7, a1h, c1h\n';

  test.each([POSITION, '\r\nb:C3,E5V,\r\n\r\n White : g7 a1h\tc1h'])('may be %j', (text) => {
    const game = load(text);
    expect(shown(game)).toEqual(['g7 a1h c1h', 'c3 e5v']);
    expect(game.players.map(({ stock }) => stock.length)).toEqual([8, 9]);
    expect([game.toMove.name, game.moves.length, game.$world.canUndo]).toEqual(['Black', 0, false]);
  });

  test('is mirrored by the option', () => {
    expect(positions(POSITION, { mirrored: true })).toEqual(['B: c7, e4v\nW: g3, a8h, c8h\n']);
  });

  test('may be of a game that is won', () => {
    const game = load('B: a5, c3h\nW: e9, e3v');
    expect([game.winners[0].name, legalMoves(game)]).toEqual(['White', []]);
  });

  const ELEVEN = [...'12345678'].map((row) => `a${row}h`).join() + ',c1h,c2h,c3h';

  test.each([
    ['B: e3, b6v\nW: e7, b7v', 'Line 2: b7v: That wall would overlap another'],
    ['B: e3, b6v, b6v\nW: e7', 'Line 1: b6v: That wall would overlap another'],
    ['B: e3, e3v\nW: e7, e3h', 'Line 2: e3h: That wall would cross another'],
    ['W: a1, a1h\nB: e9, b1v', 'Line 2: b1v: That wall would cut White off from the goal'],
    ['W: c3, i1v\nB: e7', 'Line 1: i1v: A wall there would leave the board'],
    [`W: e1, ${ELEVEN}\nB: e9`, 'Line 1: c3h: A player has only 10 walls'],
    ['W: e3\nB: e3', 'Line 2: Two pawns cannot share e3'],
    ['W: e9\nB: e1', 'Line 2: Only one pawn can have arrived'],
    ['W: e1\nB: j0', 'Line 2: j0: A move is a tile from a1 to i9'],
    ['W: e1h\nB: e9', 'Line 1: e1h: A line gives its pawn first'],
    ['W: e1, e2\nB: e9', 'Line 1: e2: A wall ends in h or v'],
    ['W:\nB: e9', 'Line 1: The line does not say where White’s pawn is'],
    ['W: e1', 'Line 1: A position has one line for each player'],
    ['W: e1\nW: e9', 'Line 2: A position has one line for each player'],
    ['W: e1\nB: e9\nB: e8', 'Line 3: A position has one line for each player'],
  ])('%j is refused', (text, message) => {
    expect(positions(text)).toEqual([expect.stringContaining(message)]);
  });

  test('cannot be laid over a game that has begun', () => {
    const game = load('e2');
    const [a1, a5] = [game.tileNamed('a1'), game.tileNamed('a5')];
    expect(() => game.setUpPawns(a1, a5, 'White')).toThrow('Only a new game can be set up');
    expect(() => game.setUpWall(game.toMove, a5, 'Vertical')).toThrow('Only a new game');
  });
});

describe('saving', () => {
  test.each(['1. e2 e8\n2. e3h\n', 'W: e1\nB: e9\n', 'B: c3, e5v\nW: g7\n1. c2 a1h\n'])(
    'writes %j as it was read',
    (text) => {
      expect(files.write.moves(load(text))).toBe(text);
    },
  );

  test('then loading keeps every position, also through the browser’s save and a take-back', () => {
    const stateOf = (game) => [shown(game), game.toMove.name, game.status];
    const square = fc.tuple(fc.constantFrom(...'abcdefghi'), fc.integer({ min: 1, max: 9 }));
    const move = fc.tuple(square, fc.constantFrom('h', 'v', '', ''), fc.nat());
    const turns = fc.array(move, { maxLength: 16, size: 'max' });
    // Trying one wall costs far less than listing them all.
    const advance = (game, [[column, row], letter, pick]) => {
      const { reachable } = game.toMove.pawn;
      const text = letter ? `${column}${row}${letter}` : reachable[pick % reachable.length].name;
      return game.$world.transact(() => play(game, text)).ok;
    };
    const property = fc.property(turns, turns, (before, after) => {
      const first = newGame();
      for (const turn of before) advance(first, turn);
      const game = load(files.write.position(first));
      const states = [stateOf(first)];
      for (const turn of after) if (advance(game, turn)) states.push(stateOf(game));
      let copy = reloaded(SaveSlot, load(files.write.moves(game)));
      expect(movesOf(copy)).toBe(movesOf(game));
      copy.show(0);
      expect(shown(copy)).toEqual(shown(first));
      copy.show(copy.moves.length);
      for (const state of states.reverse()) {
        expect(stateOf(copy)).toEqual(state);
        copy = takeBack(copy);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 12 });
  });
});
