// The browser save and taking back a turn, without a browser.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { notationOf, play } from '../../games/quoridor/notation.js';
import { SaveSlot } from '../../games/quoridor/save.js';
import { newGame } from '../../games/quoridor/setup.js';
import { canTakeBack, takeBack } from '../../games/quoridor/take-back.js';
import { createWorld } from '../../generated/quoridor/index.js';

// Written by the first version of the format. Never regenerate it: it stands for people's saves.
const FORMAT_1 = readFileSync(new URL('fixtures/save-format-1.txt', import.meta.url), 'utf8');

const movesOf = (game) => game.moves.map(notationOf).join(' ');
const changed = (change) => JSON.stringify({ ...JSON.parse(FORMAT_1), ...change });

function slotWith(items, room = Infinity) {
  const setItem = (key, text) => {
    if (!(key in items) && Object.keys(items).length >= room) throw new Error('Full');
    items[key] = text;
  };
  return new SaveSlot({ getItem: (key) => items[key] ?? null, setItem }, 'game');
}

describe('a save', () => {
  test('of format 1 opens, and can be played on', () => {
    const { game } = slotWith({ game: FORMAT_1 }).open();
    play(game, 'e7');
    expect(movesOf(game)).toBe('e2 e8 e3h c6v d2 e7');
    expect(game.players.map(({ stock }) => stock.length)).toEqual([9, 9]);
  });

  test('holds its version and the snapshot, and takes the place of a sound one', () => {
    const items = { game: FORMAT_1 };
    const game = newGame();
    expect(slotWith(items).save(game)).toBe(true);
    expect(Object.keys(items)).toEqual(['game']);
    const snapshot = game.$world.snapshot();
    expect(JSON.parse(items.game)).toEqual({ format: 1, game: 'quoridor', snapshot });
  });

  test.each([
    ['is empty', '', 'damaged'],
    ['is null', 'null', 'damaged'],
    ['is cut short', FORMAT_1.slice(0, 5000), 'damaged'],
    ['is of another game', changed({ game: 'chess' }), 'damaged'],
    ['holds no game', changed({ snapshot: createWorld().snapshot() }), 'damaged'],
    ['is of a later format', changed({ format: 2 }), 'newer'],
    ['breaks a rule', FORMAT_1.replace('"row":9', '"row":12'), 'unfit'],
  ])('that %s is not opened, and outlives the next save', (_, text, kind) => {
    const items = { game: text, 'game.kept-1': 'an earlier one' };
    const slot = slotWith(items);
    expect(slot.open().kind).toBe(kind);
    expect(items.game).toBe(text);
    slot.save(newGame());
    slot.save(newGame());
    expect(slot.open().kind).toBe('game');
    expect(items).toEqual({
      game: expect.any(String),
      'game.kept-1': 'an earlier one',
      'game.kept-2': text,
    });
  });

  test('that does not open stays where it is when there is no room for a copy', () => {
    const items = { game: 'damaged' };
    expect(slotWith(items, 1).save(newGame())).toBe(false);
    expect(items).toEqual({ game: 'damaged' });
  });
});

describe('taking back', () => {
  test('passes over browsing, and keeps the world while that remembers', () => {
    const game = newGame();
    play(game, 'e2');
    game.show(0);
    play(game, 'e8');
    game.show(1);
    expect(takeBack(game)).toBe(game);
    expect([movesOf(game), game.movesShown]).toEqual(['e2', 1]);
    expect(canTakeBack(takeBack(game))).toBe(false);
  });

  test('replays a restored game, keeping its names and its start', () => {
    const { game } = slotWith({ game: FORMAT_1 }).open();
    game.players[1].name = 'Bo';
    game.resign();
    const slot = slotWith({});
    slot.save(game);
    const unresigned = takeBack(slot.open().game);
    expect([unresigned.status, movesOf(unresigned)]).toEqual(['Playing', 'e2 e8 e3h c6v d2']);
    expect([unresigned.toMove.name, unresigned.startTime]).toEqual(['Bo', game.startTime]);
    expect(movesOf(takeBack(unresigned))).toBe('e2 e8 e3h c6v');
  });
});
