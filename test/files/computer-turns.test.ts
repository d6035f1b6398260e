// When the computer thinks and when it stops, with a bot that answers only when told to.

import { beforeEach, expect, test, vi } from 'vitest';
import { play } from '../../games/checkers/notation.js';
import { newGame } from '../../games/checkers/setup.js';
import { Wording } from '../../ui/base/labels.js';
import { canUndo, turnIn, undone } from '../../ui/games/checkers/computer.js';
import { ComputerTurns } from '../../ui/games/parts/computer-turns.js';

beforeEach(() => void vi.useFakeTimers());

/** The computer plays Red, and has been asked for its answer to 11-15. */
async function thinking() {
  const controllers = [];
  const call = (hook) => controllers.forEach((one) => one[hook]?.());
  const questions = [];
  const table = {
    game: newGame(),
    isConnected: true,
    addController: (one) => controllers.push(one),
    requestUpdate() {},
    questions,
    call,
    async update() {
      call('hostUpdate');
      call('hostUpdated');
      await vi.runAllTimersAsync();
    },
    async answer(from, to) {
      const { root, resolve } = questions.at(-1);
      const args = { piece: root.squares[from - 1].piece, to: root.squares[to - 1] };
      resolve({ entity: root, event: 'move', args });
      await vi.runAllTimersAsync();
    },
    said: () => JSON.stringify(turns.message(new Wording())?.values),
  };
  const choose = (root, _player, { signal }) =>
    new Promise((resolve, reject) => questions.push({ root, signal, resolve, reject }));
  const turns = new ComputerTurns(table, {
    world: () => table.game.$world,
    turn: () => (table.game.turn === 'Red' ? turnIn(table.game) : null),
    bot: async () => ({ choose }),
  });
  play(table.game, '11-15');
  await table.update();
  return table;
}

test('it asks once for a position, and makes the move', async () => {
  const table = await thinking();
  await table.update();
  expect(table.said()).toContain('The computer is thinking');
  await table.answer(24, 20);
  expect([table.questions.length, table.game.moves.length]).toEqual([1, 2]);
});

test.each(
  Object.entries({
    'a take-back': (table) => table.game.$world.undo(),
    'another game': (table) => (table.game = newGame()),
    'a resignation': (table) => table.game.resign(),
    'leaving the page': (table) => ((table.isConnected = false), table.call('hostDisconnected')),
  }),
)('%s cancels it, and a late answer is not played', async (_, change) => {
  const table = await thinking();
  const { game } = table;
  change(table);
  await table.update();
  expect(table.questions.map(({ signal }) => signal.aborted)).toEqual([true]);
  await table.answer(24, 20);
  expect(game.squares[19].piece).toBe(null);
});

test('an answer is not played in a position that has changed, though not yet been drawn', async () => {
  const table = await thinking();
  table.game.$world.undo();
  play(table.game, '9-13');
  await table.answer(24, 20);
  expect(table.game.moves.length).toBe(1);
});

test.each([
  ['The worker stopped', (table) => table.questions[0].reject(new Error('The worker stopped'))],
  ['A piece moves along a diagonal', (table) => table.answer(24, 17)],
])('“%s” is shown, and it does not ask again by itself', async (reason, fail) => {
  const table = await thinking();
  await fail(table);
  await table.update();
  await table.update();
  expect(table.said()).toContain(reason);
  expect(table.questions.length).toBe(1);
});

test('it waits in a position that time travel has led to', async () => {
  const table = await thinking();
  await table.answer(24, 20);
  await table.update();
  table.game.$world.undo();
  await table.update();
  expect([table.questions.length, table.said()]).toEqual([1, expect.stringContaining('waits')]);
});

test('a take-back returns to the person’s turn, and never undoes the computer’s opening', () => {
  const game = newGame();
  for (const move of ['11-15', '24-20', '8-11']) play(game, move);
  expect(undone(game, game.red).moves.length).toBe(1);
  expect([canUndo(game, game.red), canUndo(game, game.black)]).toEqual([false, true]);
});
