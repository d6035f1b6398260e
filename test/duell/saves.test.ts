// Duell's text save, and the browser's.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { files } from '../../games/duell/files.js';
import { legalMoves, notationOf } from '../../games/duell/notation.js';
import { positionOf, tournamentAt } from '../../games/duell/position.js';
import { SaveSlot } from '../../games/duell/save.js';
import { recordsIn, tryLoad } from '../../games/game-files.js';
import { after, composed, randomPlay } from './positions.js';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8');
const SAVE = fixture('save.txt');

const read = (content) => recordsIn(files, content).map(tryLoad)[0];
const reloaded = (tournament) => read(files.write.save(tournament)).game;

function slotWith(text = null) {
  const storage = { getItem: () => text, setItem: (_, written) => (text = written) };
  return new SaveSlot(storage, 'duell');
}

describe('the text save', () => {
  test('gives the board, the score and the turn, and is written as it was read', () => {
    const { game } = read(SAVE);
    expect(positionOf(game)).toEqual({
      dice: positionOf(after('a1c4f d8d2').tournament).dice,
      turn: 'South',
      southScore: 3,
      northScore: 2,
    });
    expect(files.write.save(game)).toBe(SAVE);
  });

  const [board, ...rest] = SAVE.split('\n\n');
  test.each([
    ['CRLF and no final newline', SAVE.trim().replaceAll('\n', '\r\n')],
    ['tabs', SAVE.replace(/ +/g, '\t')],
    ['lower case', SAVE.toLowerCase()],
    ['no blank lines', SAVE.replaceAll('\n\n', '\n')],
    ['blank lines everywhere', `\n${SAVE.replaceAll('\n', '\n \n')}`],
    ['other spaces at the colons', SAVE.replaceAll(': ', ' :')],
    ['values on the next line', SAVE.replaceAll(': ', ':\n')],
    ['another order', [...rest.toReversed(), board].join('\n')],
    ['a BOM', Buffer.from(`\ufeff${SAVE}`)],
    ['UTF-16', Buffer.from(`\ufeff${SAVE}`, 'utf16le')],
  ])('reads the same with %s', (_, content) => {
    expect(files.write.save(read(content).game)).toBe(SAVE);
  });

  // prettier-ignore
  test.each([
    ['H31', 'H34', 'Line 6: H34: 3 and 4 are opposite faces, so they cannot be on top and at the side'],
    ['H31', 'H33', 'Line 6: H33: Only the key die has the same face twice, and that is 1'],
    ['H31', 'H81', "Line 6: H81: A die's faces are 1 to 6"],
    ['H31', 'C11', 'Line 6: C11: A side has only one key die'],
    [/[CH]11/g, '0', 'Line 1: Neither side has a key die'],
    [/[CH]11/g, (key) => (key === 'C11' ? 'H11' : 'C11'), 'Line 1: Both sides cannot have won the round'],
    ['H31', 'X31', 'Line 6: X31: A cell is 0, or C or H and two faces, such as H56'],
    ['H31', '', 'Line 6: A row has 9 cells, and row 4 has 8'],
    ['H31', 'H31 0', 'Line 6: A row has 9 cells, and row 4 has more'],
    [/.*H31.*\n/, '', 'Line 8: The board has 8 rows, not 7'],
    [/.*H31.*\n/, '$&$&', 'Line 10: The board has 8 rows, not 9'],
    ['Board:', '[Event "x"]', 'Line 1: A Duell save starts with “Board:”'],
    ['Human Wins: 3', 'Human Wins: -3', 'Line 13: “Human Wins:” takes a whole number of up to 9 digits, not “-3”'],
    ['Human Wins: 3', 'Human Wins: 3\n4', 'Line 14: 4: This is under no heading'],
    ['Human Wins: 3', 'Computer Wins: 3', 'Line 13: “Computer Wins:” is on line 11 already'],
    ['Human Wins: 3', '', 'Line 15: The save has no “Human Wins:”'],
    ['Human Wins', 'Draws', 'Line 13: Draws: 3: The headings are Board, Computer Wins, Human Wins, Next Player'],
    ['Player: Human', 'Player: Ann', 'Line 15: “Next Player:” takes Human or Computer, not “Ann”'],
  ])('with %s changed to %s names the line and the rule', (from, to, message) => {
    expect(read(SAVE.replace(from, to)).error.message).toBe(message);
  });

  test('of a finished round does not count its win again', () => {
    const { tournament } = after('b8e8', composed('e1:H11 e8:C11 b8:H31', { southScore: 2 }));
    const { status, southScore, round } = reloaded(reloaded(tournament));
    expect([status, southScore, round.victor]).toEqual(['BetweenRounds', 3, 'South']);
  });
});

describe('saving then loading', () => {
  const stateOf = (tournament) => ({
    ...positionOf(tournament),
    victor: tournament.round.victor,
    moves: legalMoves(tournament.round).sort(),
  });

  test('keeps every position of a random tournament, in both saves', () => {
    const slot = slotWith();
    let rounds = 0;
    for (const tournament of randomPlay(1, 70)) {
      const state = stateOf(tournament);
      expect(stateOf(reloaded(tournament))).toEqual(state);
      slot.save(tournament);
      expect(stateOf(slot.open().game)).toEqual(state);
      rounds = tournament.rounds.length;
    }
    expect(rounds).toBeGreaterThan(1);
  });

  test('keeps every composed position', () => {
    const face = fc.integer({ min: 1, max: 6 });
    const side = fc.constantFrom('South', 'North');
    const die = fc
      .record({ side, index: fc.nat(71), top: face, right: face })
      .filter(({ top, right }) => top !== right && top + right !== 7);
    const positions = fc.record({
      dice: fc.uniqueArray(die, { selector: ({ index }) => index, minLength: 2, maxLength: 24 }),
      turn: side,
      southScore: fc.nat(999),
      northScore: fc.nat(999),
    });
    const isKept = ({ dice: [south, north, ...others], ...rest }) => {
      fc.pre(south.index !== 67 || north.index !== 4);
      const dice = [
        { ...south, side: 'South', top: 1, right: 1 },
        { ...north, side: 'North', top: 1, right: 1 },
        ...others,
      ].sort((a, b) => a.index - b.index);
      const position = { dice, ...rest };
      expect(positionOf(reloaded(tournamentAt(position)))).toEqual(position);
    };
    fc.assert(fc.property(positions, isKept), { seed: 8, numRuns: 30 });
  });
});

test('a browser save of format 1 opens whole', () => {
  const { north, round, roundNumber } = slotWith(fixture('save-format-1.txt')).open().game;
  expect([north.strength, roundNumber]).toEqual(['Classic', 2]);
  expect(round.moves.map(notationOf).sort()).toEqual(['a1c4f', 'd8d2']);
  expect(positionOf(round.tournament).dice).toEqual(positionOf(read(SAVE).game).dice);
});
