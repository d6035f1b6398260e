// PDN and FEN, as people write them and as the game does.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { files } from '../../games/checkers/files.js';
import { hopAlong, legalMoves, notationOf, play } from '../../games/checkers/notation.js';
import { SaveSlot } from '../../games/checkers/save.js';
import { newGame } from '../../games/checkers/setup.js';
import { takeBack } from '../../games/checkers/take-back.js';
import { recordsIn, tryLoad } from '../../games/game-files.js';
import { CHAIN, position } from '../checkers/positions.js';
import { readerOf, reloaded } from './reading.js';

const movesOf = (game) => game.moves.map(notationOf).join(' ');
const fenOf = (game) => files.write.fen(game).trim();
const moves = readerOf(files, movesOf);
const fens = readerOf(files, fenOf);
const load = (text) => recordsIn(files, text)[0].load();

const OPENING = '11-15 22-18 15x22 25x18';
const GOOD = '[Event "Good"]\n1. 9-13 {fine} *\n';
/** Black's man on 2 reaches 18 over 6 and 14, or over 7 and 15. */
const FORK = '[FEN "B:W6,7,14,15:B2"]\n';

describe('a game', () => {
  test.each(
    Object.entries({
      'steps with x, and jumps with a dash': '1. 11x15 22X18 2. 15-22 25:18',
      'a number at the end of a line': '1. 11-15 22-18 2.\n15x22 25x18',
      'no spaces, or more of them': '1.11-15 22 - 18 2 . 15 x22 2...25x18',
      'no numbers, and commas': '11-15, 22–18, 15×22, 25x18.',
      'comments with moves in them': '{9-13\n[Note "x"] 1-0 (} 11-15 22-18{)}15x22 25x18',
      'line comments': '% 9-13\n11-15 22-18 ; 8-11 {\n15x22 25x18',
      variations: '11-15 (9-13 (10-14 1-0) any word *) 22-18 15x22 25x18 (26x17)',
      'strengths and glyphs': '11-15!? $1 22-18(?) 2. 15x22* 25x18!! $14',
      'repeated and empty tags': '[Event ""]\n[Event "A"]\n[FEN ""]\n[Date]\n' + OPENING,
      'quotes in a tag': '[Event "The "Dyke""][Site "a \\"]"]' + OPENING,
      'a star against its result': `[Result "1-0"]\n${OPENING} *`,
      'a heading': `My best games\n\n[Event "A"]\n${OPENING}\n1-0\nThe end`,
      'its type in full': `[GameType "21,B,8,8,N1,0"]\n${OPENING}`,
      'ranges in its FEN': `[Setup "1"]\n[fen "b:w21-32:b1-12."]\n${OPENING}`,
      'a set-up between slashes': `9-13 /FEN "B:W21-32:B1-12"/ ${OPENING}`,
      'a FEN that leaves the turn open': `[FEN "?:B1-12:W21-32:H0:F1"] ${OPENING}`,
    }),
  )('may have %s', (_, text) => {
    expect(moves(text)).toEqual([OPENING]);
  });

  test.each(['1-0', '0-1', '1/2-1/2', '2-0', '0-2', '1-1', '0-0', '½-½', '*'])(
    'ends at %s',
    (result) => {
      expect(moves(`1. 9-13 21-17 2. 5-9 24-20 3. 1-5 ${result} 1. 11-15 ${result}`)).toEqual([
        '9-13 21-17 5-9 24-20 1-5',
        '11-15',
      ]);
    },
  );

  test.each(['1. 22-18', '1... 22-18', '1. ... 22-18'])('may open with White’s %s', (text) => {
    expect(moves(`[FEN "W:W22:B01"]\n${text} 01-06`)).toEqual(['22-18 1-6']);
  });

  test('plays on past a draw that could be claimed, and past its result', () => {
    const game = load(`[FEN "B:WK32:BK1"] ${'1-5 32-28 5-1 28-32 '.repeat(25)} 1/2-1/2`);
    expect([game.moves.length, legalMoves(game).sort()]).toEqual([100, ['1-5', '1-6']]);
  });

  test.each([
    ['Ann', 'Bo', ['Ann', 'Bo']],
    ['Red', 'White', ['Black', 'Red']],
    ['?', 'Bo', ['Black', 'Bo']],
    ['\u3164', 'Bo', ['Black', 'Red']],
    ['NN', 'nn', ['Black', 'Red']],
    ['x'.repeat(99), '\u200b', [`${'x'.repeat(39)}…`, 'Red']],
  ])('between %j and %j opens', (black, white, names) => {
    const { players } = load(`[Black "${black}"]\n[White "${white}"]\n*`);
    expect(players.map(({ name }) => name)).toEqual(names);
  });
});

describe('a jump that is given by its ends', () => {
  test('is the only one that fits', () => {
    expect(moves('[FEN "B:W14,23,29:B9"] 9x27')).toEqual(['9x18x27']);
  });

  test('is the one after which the rest can be played', () => {
    expect(moves(`${FORK}2x18 7-3 *\n${FORK}2x18 6-1`)).toEqual(['2x9x18 7-3', '2x11x18 6-1']);
  });

  test('is either way round a circle', () => {
    expect(fens('[FEN "B:W14,15,22,23,32:BK10"] 10x10')).toEqual(['W:W32:BK10']);
  });

  test('is refused while it could leave either of two positions', () => {
    expect(moves(`${FORK}2x18`)).toEqual([
      expect.stringMatching(/^Line 2: 2x18: That could be 2x(9|11)x18 or 2x(9|11)x18$/),
    ]);
  });
});

describe('a collection', () => {
  test.each([
    ['11-15 22-18\n2. 9-13', 'Line 5: 9-13: Jumping is compulsory: the piece on 15 must jump'],
    ['[FEN "B:W14,23:B9"] 9x18', 'Line 4: 9x18: The move stops on 18, where a jump remains'],
    ['[FEN "B:W26:B22"] 22x31\n31-26', 'Line 5: 31-26: The game is over'],
    ['[FEN "B:W1:B9"]', 'Line 4: A man on the far row would be a king'],
    ['[FEN "B:W9:BK9"]', 'Line 4: Square 9 is listed twice'],
    ['[FEN "?:W22:B9"]', 'Line 4: The FEN does not say who is to move'],
    ['[FEN "W:W31-50:B1-20"]', 'Line 4: The squares are numbered from 1 to 32, so 50 may belong'],
    ['32-28 19-23\n37-32', 'Line 5: 37-32: The squares are numbered from 1 to 32, so 37 may'],
    ['[GameType "20"]\n*', 'Line 4: GameType 20 is 10x10 draughts'],
    ['1. c3-d4', 'Line 4: c3-d4: Squares with letters belong to other kinds of draughts'],
    ['11-15 2218 *', 'Line 4: “2218” is no move'],
    ['11-15 {never closed\n22-18 *', 'Line 4: This { is never closed'],
    ['11-15 (9-13\n22-18 *', 'Line 4: This ( is never closed'],
    ['11-15 ) *', 'Line 4: This ) closes no variation'],
    ['[FEN "B:W22:B9]\n[Site "x"] *', 'Line 4: [FEN "B:W22:B9]: A tag is written [Name "value"]'],
    ['11-15 '.repeat(5001), 'Line 4: A game has at most 5000 moves'],
  ])('loses only its game with a fault (%#)', (bad, message) => {
    expect(moves(`${GOOD}[Event "Bad"]\n${bad}\n\n${GOOD}`)).toEqual([
      '9-13',
      expect.stringContaining(message),
      '9-13',
    ]);
  });

  test.each([
    ['tags with no result', '[Event "A"]\n[FEN "B:W22:B9"]\n\n[Event "B"]\n[FEN "W:WK1:BK9"]'],
    ['FEN tags alone', '[FEN "B:W22:B9"]\n[FEN "W:WK1:BK9"]'],
    ['bare lines', 'B:W22:B9.\n"W:WK1:BK9"'],
  ])('of positions may be %s', (_, text) => {
    expect(fens(text)).toEqual(['B:W22:B9', 'W:WK1:BK9']);
  });

  test('is listed by event, players and result', () => {
    const text = `${GOOD}[Event "Cup"][Black "Ann"][White "Bo"][Result "0-1"] *`;
    expect(recordsIn(files, text)).toMatchObject([
      { line: 1, title: 'Good' },
      { line: 3, title: 'Cup, Ann – Bo, 0-1' },
    ]);
  });

  test('gives what was played before a refused move', () => {
    const { error } = tryLoad(recordsIn(files, '11-15 22-18 9-13')[0]);
    expect(movesOf(error.game)).toBe('11-15 22-18');
  });

  test('of no games says what it found', () => {
    expect(moves('\nDear Ann,')).toEqual([expect.stringContaining('Line 2: “Dear” is no move')]);
  });
});

describe('saving', () => {
  test('writes the set-up, the names and the result', () => {
    const start = position({ b: [14], r: [23] }, 'Red');
    const game = newGame({ names: ['A "B"', 'C\\'], position: start });
    for (const move of ['23-18', '14x23']) play(game, move);
    const text = files.write.pdn(game);
    expect(text).toBe(String.raw`[Event "?"]
[Black "A \"B\""]
[White "C\\"]
[Result "1-0"]
[GameType "21"]
[SetUp "1"]
[FEN "W:W23:B14"]

1... 23-18 2. 14x23 *
`);
    expect(load(text).players.map(({ name }) => name)).toEqual(['A "B"', 'C\\']);
  });

  test('keeps the tags that a game was opened with, and its result until it is played on', () => {
    const tags =
      '[Event "Cup"]\n[Black "Red"]\n[White "Bo"]\n[Result "0-1"]\n[Date "1954.??.??"]\n';
    const game = load(`${tags}[]\n[Round ""]\n1. 11-15 0-1`);
    expect(files.write.pdn(game)).toBe(`${tags}[GameType "21"]\n\n1. 11-15 *\n`);
    play(game, '22-18');
    expect(files.write.pdn(game)).toContain(tags.replace('0-1', '*'));
  });

  test('in the middle of a chain keeps the game before it, and leaves the board alone', () => {
    const game = newGame({ position: CHAIN });
    hopAlong(game, [9, 18]);
    const before = 'B:W14,23,29:B4,9';
    expect([fenOf(game), ...fens(files.write.pdn(game))]).toEqual([before, before]);
    expect(game.jumper.square.number).toBe(18);
  });

  test('then loading keeps every position, also through the browser’s save and a take-back', () => {
    const boardOf = ({ squares, turn }) => [
      turn,
      ...squares.map(({ piece }) => piece && `${piece.color} ${piece.isKing}`),
    ];
    const layout = fc
      .array(fc.constantFrom(...'bBrR......'), { minLength: 32, maxLength: 32 })
      .map((marks) =>
        marks.map((m, n) => ((n < 4 && m === 'r') || (n > 27 && m === 'b') ? '.' : m)),
      )
      .map((marks) => marks.join(''));
    const start = fc.option(fc.record({ layout, turn: fc.constantFrom('Black', 'Red') }), {
      nil: undefined,
      freq: 3,
    });
    const choices = fc.array(fc.nat(), { maxLength: 40, size: 'max' });
    const property = fc.property(start, choices, (position, picks) => {
      const game = newGame({ position });
      const boards = [boardOf(game)];
      for (const pick of picks) {
        const legal = legalMoves(game);
        if (legal.length === 0) break;
        play(game, legal[pick % legal.length]);
        boards.push(boardOf(game));
      }
      expect(boardOf(load(files.write.fen(game)))).toEqual(boards.at(-1));
      let copy = reloaded(SaveSlot, load(files.write.pdn(game)));
      expect([movesOf(copy), copy.ending]).toEqual([movesOf(game), game.ending]);
      for (const board of boards.reverse()) {
        expect(boardOf(copy)).toEqual(board);
        copy = takeBack(copy);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 15 });
  });
});
