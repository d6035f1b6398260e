import { alphaBeta, customBot, monteCarlo, randomBot } from 'ruleloom/bots';
import { Decimal } from 'ruleloom/runtime';
import { describe, expect, test, vi } from 'vitest';
import { SimulatedClock } from 'xstate';
import { Line } from '../../runtime/bots/line.js';
import { noughts, openGames, playOut, secretGame, send } from './models.js';

const games = await openGames();
const { model, createWorld, Player, Nim, Bet } = games;

function nim(stones, count = 2) {
  const world = createWorld();
  const players = Array.from({ length: count }, (_, at) => world.create(Player, { name: `${at}` }));
  return world.create(Nim, { players, stones });
}

function bet(options) {
  const world = createWorld({ clock: new SimulatedClock(), ...options });
  const [guesser, bank] = ['Ann', 'Bank'].map((name) => world.create(Player, { name }));
  return world.create(Bet, { guesser, bank });
}

const cellOf = (game, move) => game.cells.indexOf(move.entity);
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const emptyCells = (game, player) =>
  game.toMove === player && game.status === 'Playing'
    ? game.cells
        .filter(({ owner }) => !owner)
        .map((entity) => ({ entity, event: 'mark', args: {} }))
    : [];

test('alpha-beta never loses at tic-tac-toe, and draws against itself', async () => {
  const perfect = alphaBeta(model, { moves: emptyCells, nodes: 100_000 });
  const random = randomBot(model);
  for (const seed of [0, 1, 4]) {
    const game = noughts(games, [seed]);
    expect(await playOut(game, [random, perfect], seed)).not.toContain(game.players[0]);
  }
  const game = noughts(games, [0]);
  expect(await playOut(game, [perfect, perfect], 0)).toEqual([]);
  expect(game.marks).toBe(9);
});

describe.each([
  ['alphaBeta', alphaBeta],
  ['monteCarlo', monteCarlo],
])('%s', (_, make) => {
  const bot = make(model, { nodes: 400 });

  test('wins rather than blocks, and blocks rather than loses', async () => {
    const winning = noughts(games, [0, 3, 1, 4]);
    expect(cellOf(winning, await bot.choose(winning, winning.toMove, { seed: 1 }))).toBe(2);
    const blocking = noughts(games, [0, 4, 8, 1]);
    expect(cellOf(blocking, await bot.choose(blocking, blocking.toMove, { seed: 1 }))).toBe(7);
  });

  test('plays a turn of several steps', async () => {
    const game = nim(6);
    const [player] = game.players;
    while (game.toMove === player) await send(player, await bot.choose(game, player, { seed: 1 }));
    expect(game.stones).toBe(4);
  });

  test('takes the last stones among three players', async () => {
    const game = nim(3, 3);
    expect(await playOut(game, [bot, bot, bot], 1)).toEqual([game.players[0]]);
  });

  test('takes the better odds', async () => {
    const odds = make(model, { moves: ['atMost'], nodes: 60 });
    for (const seed of seeds(5)) {
      const game = bet();
      expect((await odds.choose(game, game.guesser, { seed })).args).toEqual({ face: 5 });
    }
  });

  test("cannot foresee the world's chance, even with its seed", async () => {
    const guessing = make(model, { moves: ['exactly'], nodes: 12 });
    let won = 0;
    for (const seed of seeds(30)) {
      const game = bet({ seed });
      const move = await guessing.choose(game, game.guesser, { seed });
      const other = bet({ seed: 'other' });
      expect((await guessing.choose(other, other.guesser, { seed })).args).toEqual(move.args);
      await send(game.guesser, move);
      if (game.winners[0] === game.guesser) won++;
    }
    expect(won).toBeLessThan(24);
  });

  test('fills in an open argument from the proposals, passing over a refused one', async () => {
    const prices = ['nonsense', Decimal.of('1'), Decimal.of('1.5')];
    const moves = (entity, player) =>
      player === entity.guesser
        ? prices.map((price) => ({ entity, event: 'name', args: { price } }))
        : [];
    const game = bet();
    const move = await make(model, { moves, nodes: 20 }).choose(game, game.guesser);
    expect(move.args.price).toEqual(Decimal.of('1.5'));
  });

  test('chooses alike for one seed, and differently for others', async () => {
    const game = noughts(games);
    const choose = async (seed) =>
      cellOf(game, await bot.choose(game, game.toMove, { seed, nodes: 20 }));
    const first = await Promise.all(seeds(4).map(choose));
    expect(await Promise.all(seeds(4).map(choose))).toEqual(first);
    expect(new Set(first).size).toBeGreaterThan(1);
  });

  test('keeps to a budget of nodes or of time, and still moves', async () => {
    const game = noughts(games);
    const moves = vi.fn(emptyCells);
    const counted = make(model, { moves, nodes: 1e9 });
    expect(await counted.choose(game, game.toMove, { nodes: 30 })).not.toBeNull();
    expect(moves.mock.calls.length).toBeLessThanOrEqual(2 * 30);
    const long = nim(1e6);
    long.take();
    expect(await bot.choose(long, long.toMove, { milliseconds: 5 })).not.toBeNull();
  });

  test('lets timers run while it thinks, and can be cancelled', async () => {
    const game = nim(1e6);
    game.take();
    const choice = bot.choose(game, game.toMove, { nodes: 1e9, signal: AbortSignal.timeout(5) });
    await expect(choice).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  test('leaves the world, its history, subscribers, timers and chance alone', async () => {
    const clock = new SimulatedClock();
    const game = bet({ clock });
    const { $world: world } = game;
    game.guesser.name = 'Anne';
    world.undo();
    const before = world.snapshot();
    const listener = vi.fn();
    world.subscribe(listener);
    const setTimeout = vi.spyOn(clock, 'setTimeout');

    await bot.choose(game, game.guesser, { nodes: 50 });
    expect(world.snapshot()).toEqual(before);
    expect([listener.mock.calls, setTimeout.mock.calls, world.canRedo]).toEqual([[], [], true]);
    clock.increment(1000);
    expect(game.ticks).toBe(1);
  });

  test('advises from a view', async () => {
    const game = noughts(games, [0, 4, 8, 1]);
    const view = model.restoreWorld(game.$world.viewFor(game.toMove));
    const move = await bot.choose(view.sender.game, view.sender, { seed: 1 });
    expect(cellOf(view.sender.game, move)).toBe(7);
  });
});

test('alpha-beta follows its evaluation, and looks past an unquiet position', async () => {
  const game = noughts(games);
  const centre = ({ cells }, player) => Number(cells[4].owner === player);
  const shallow = alphaBeta(model, { evaluate: centre, depth: 1, nodes: 100 });
  expect(cellOf(game, await shallow.choose(game, game.toMove))).toBe(4);

  const seen = new Set();
  const evaluate = ({ marks }) => (seen.add(marks), 0);
  const isQuiet = ({ marks }) => marks !== 1;
  await alphaBeta(model, { evaluate, isQuiet, depth: 1, nodes: 200 }).choose(game, game.toMove);
  expect([...seen]).toEqual([2]);
});

test('taking back a move that changed nothing keeps the one before', async () => {
  const game = noughts(games);
  const line = new Line(game.$world);
  await line.play(game.toMove, { entity: game.cells[0], event: 'mark', args: {} });
  expect(await line.play(game.toMove, { entity: game, event: 'wave', args: {} })).toBe(true);
  line.takeBack();
  expect(game.marks).toBe(1);
  line.takeBack();
  expect(game.marks).toBe(0);
});

describe('what counts as a move', () => {
  const random = randomBot(model);

  test('neither resigning nor anything else that both players could send', async () => {
    const game = noughts(games, [0, 1, 2, 4, 3, 5, 7]);
    const moves = await Promise.all(
      seeds(12).map((seed) => random.choose(game, game.toMove, { seed })),
    );
    expect(new Set(moves.map((move) => cellOf(game, move)))).toEqual(new Set([6, 8]));
  });

  test('there is none out of turn, after a win or after a draw', async () => {
    for (const bot of [random, randomBot(model, { moves: ['mark'] }), monteCarlo(model)]) {
      for (const marks of [[], [0, 3, 1, 4, 2], [0, 1, 2, 4, 3, 5, 7, 6, 8]]) {
        const game = noughts(games, marks);
        expect(await bot.choose(game, game.players[1])).toBeNull();
      }
    }
  });

  test('where all move at once, it is all but resigning', async () => {
    const game = noughts(games);
    for (const cell of game.cells) cell.delete();
    for (const seed of seeds(6))
      expect((await random.choose(game, game.players[1], { seed })).event).toBe('wave');
  });
});

test('a custom bot may change its copy, and gives its reason', async () => {
  const bot = customBot(model, (game) => {
    game.cells[0].mark();
    return { entity: game.cells[1], event: 'mark', args: {}, reason: 'Why not' };
  });
  const game = noughts(games);
  const move = await bot.choose(game, game.toMove);
  expect([cellOf(game, move), move.reason, game.marks]).toEqual([1, 'Why not', 0]);
});

test('with secrets, only the random bot plays, also from a view', async () => {
  const secret = await secretGame();
  for (const make of [alphaBeta, monteCarlo, customBot])
    expect(() => make(secret.model)).toThrow('would see what is hidden');

  const world = secret.createWorld();
  const guess = world.create(secret.Guess, { secret: 2 });
  const [ann] = ['Ann', 'Bob'].map((name) => world.create(secret.Player, { guess, name }));
  for (const player of [ann, secret.restoreWorld(world.viewFor(ann)).sender]) {
    const move = await randomBot(secret.model).choose(player.guess, player);
    expect([move.entity === player.guess, move.event]).toEqual([true, 'guess']);
  }
});

test('wrong use is named', async () => {
  const game = noughts(games);
  const bot = alphaBeta(model, { evaluate: () => NaN });
  expect(() => monteCarlo(model, { nodes: 0 })).toThrow('nodes must be a number above 0, not 0');
  await expect(bot.choose(game, game.toMove)).rejects.toThrow('evaluate must give a number');
  await expect(bot.choose(game, noughts(games).toMove)).rejects.toThrow('both of one world');
  await expect(bot.choose(game.cells[0], game.toMove)).rejects.toThrow('the class Cell lacks');
});
