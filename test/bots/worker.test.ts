import { workerBots } from 'ruleloom/bots';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bots } from '../../games/checkers/bots.js';
import { newGame } from '../../games/checkers/setup.js';
import { model } from '../../generated/checkers/index.js';

const at = (file) => () => new Worker(new URL(file, import.meta.url), { type: 'module' });
const game = newGame();
const ask = (bot, options) => bot.choose(game, game.toMove, options);
const textOf = ({ args }) => `${args.piece.square.number}-${args.to.number}`;

describe('a real worker', () => {
  const players = workerBots(['easy', 'hard', 'absent'], {
    start: at('../../games/checkers/worker.js'),
  });

  test("chooses as the same bot does on this thread, with this world's entities", async () => {
    const move = await ask(players.easy, { seed: 3 });
    expect(move.entity).toBe(game);
    expect(textOf(move)).toBe(textOf(await ask(bots.easy, { seed: 3 })));
    expect('Worker' in globalThis).toBe(false);
  });

  test('answers from a view, with the room as the root', async () => {
    const { sender } = model.restoreWorld(game.$world.viewFor(game.toMove));
    expect((await players.easy.choose(sender.room, sender)).entity).toBe(sender.room.game);
  });

  test('answers one question during another, which can be cancelled', async () => {
    const controller = new AbortController();
    const endless = ask(players.hard, { nodes: 1e9, signal: controller.signal });
    expect(await ask(players.easy)).not.toBeNull();
    controller.abort(new Error('Enough'));
    await expect(endless).rejects.toThrow('Enough');
  });

  test('passes errors on', async () => {
    await expect(ask(players.absent)).rejects.toThrow('no bot "absent". It has easy, medium');
    await expect(ask(players.easy, { nodes: -1 })).rejects.toThrow('nodes must be a number');
  });
});

describe('a faulty worker', () => {
  const players = workerBots(['sound', 'crashing', 'hanging'], { start: at('./faulty-worker.js') });
  const thread = async () => (await ask(players.sound)).reason;

  test('is replaced when it crashes', async () => {
    const first = await thread();
    expect(await thread()).toBe(first);
    await expect(ask(players.crashing)).rejects.toThrow('crashed: Out of ideas');
    expect(await thread()).not.toBe(first);
  });

  test('is replaced when it ignores a cancellation, and other questions are asked again', async () => {
    const first = await thread();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const controller = new AbortController();
    const hanging = ask(players.hanging, { signal: controller.signal });
    const waiting = thread();
    controller.abort();
    await expect(hanging).rejects.toMatchObject({ name: 'AbortError' });
    vi.runAllTimers();
    expect(await waiting).not.toBe(first);
  });
});

test('a worker that cannot start is reported, unless there is a fallback', async () => {
  const start = at('./missing.js');
  await expect(ask(workerBots(['easy'], { start }).easy)).rejects.toThrow(
    /not be started.*missing/,
  );
  const { easy } = workerBots(['easy'], { start, fallback: async () => bots });
  expect((await ask(easy)).entity).toBe(game);
});
