import { SimulatedClock } from 'xstate';
import { expect, test } from 'vitest';
import { legalMoves, notationOf, play } from '../../games/quoridor/notation.js';
import { newGame } from '../../games/quoridor/setup.js';
import { Game, restoreWorld, Tile, Token } from '../../generated/quoridor/index.js';

function after(moves, options) {
  const game = newGame(['Ada', 'Bob'], options);
  for (const move of moves.split(' ').filter(Boolean)) play(game, move);
  return game;
}

const pawnMoves = (game) =>
  legalMoves(game)
    .filter((move) => move.length === 2)
    .sort()
    .join(' ');
const reasonFor = (game, move) => game.$world.attempt(() => play(game, move)).refusal?.message;

const FACING = 'e2 e8 e3 e7 e4 e6 e5';

test('a game starts with 81 tiles, two pawns and ten walls each', () => {
  const game = after('');
  expect(new Set(game.tiles.map(({ name }) => name)).size).toBe(81);
  expect(
    game.players.map(({ name, pawn, stock }) => [name, pawn.color, pawn.tile.name, stock.length]),
  ).toEqual([
    ['Ada', 'White', 'e1', 10],
    ['Bob', 'Black', 'e9', 10],
  ]);
  expect([game.toMove.name, game.status, game.endTime]).toEqual(['Ada', 'Playing', null]);
});

test.each([
  ['steps', '', 'd1 e2 f1'],
  ['does not step through a wall', 'd1h e8', 'd1 f1'],
  ['jumps straight over the other', FACING, 'd6 e4 e7 f6'],
  ['goes beside it when a wall is behind', `${FACING} a1h e4h`, 'd5 d6 e7 f5 f6'],
  ['but not through a wall at its side', `${FACING} d4v e4h`, 'd6 e7 f5 f6'],
  ['does not jump across a wall between them', `${FACING} a1h e5h`, 'd6 e7 f6'],
  ['goes beside it at the edge', 'e2 d9 e3 e9 e4 d9 e5 e9 e6 d9 e7 e9 e8 a1h', 'd8 d9 e7 f8 f9'],
])('a pawn %s', (_, moves, expected) => {
  expect(pawnMoves(after(moves))).toBe(expected);
});

test.each([
  ['e3h', 'd3h', 'That wall would overlap another'],
  ['e3h', 'e3h', 'That wall would overlap another'],
  ['e3v', 'e4v', 'That wall would overlap another'],
  ['d3h e3v', 'e3h', 'That wall would overlap another'],
  ['d1v e1v f2h', 'e2h', 'That wall would overlap another'],
  ['d1v f1v e2v', 'e2h', 'That wall would cross another'],
  ['e3h', 'e3v', 'That wall would cross another'],
  ['', 'i3h', 'A wall there would leave the board'],
  ['', 'e9v', 'A wall there would leave the board'],
  ['d1v f1v', 'e2h', 'That wall would cut White off from the goal'],
  ['d8v e8v', 'e7h', 'That wall would cut Black off from the goal'],
  ['', 'e3', 'Your pawn cannot reach e3'],
  ['e3h', 'g3h', undefined],
  ['c3h e3h', 'd3v', undefined],
])('after "%s", %s gives: %s', (moves, move, reason) => {
  expect(reasonFor(after(moves), move)).toBe(reason);
});

test('a wall leaves the stock, and may share a tile with a pawn', () => {
  const game = after('e1v');
  const [{ stock, placedWalls, pawn }] = game.players;
  expect([stock.length, game.tileNamed('e1').tokens]).toEqual([9, [pawn, ...placedWalls]]);
});

test('an empty stock places no wall', () => {
  const walls = ['a', 'c'].flatMap((column) => [2, 3, 4, 5, 6].map((row) => `${column}${row}h`));
  const game = after(walls.map((wall, n) => `${wall} ${n % 2 ? 'e9' : 'f9'}`).join(' '));
  expect(reasonFor(game, 'g5h')).toBe('You have no walls left');
});

test('only the player to move may move, and either may resign', async () => {
  const game = after('');
  const { $world: world, players } = game;
  const outOfTurn = await world.as(players[1], () =>
    world.send(game, 'movePawn', { to: game.tileNamed('e2') }),
  );
  expect(outOfTurn.refusal.message).toBe('It is not your turn');
  expect(world.options(game, { by: players[1] })).toEqual([{ event: 'resign', args: {} }]);
  world.as(players[1], () => game.resign());
  expect([game.status, game.result, game.winners]).toEqual(['Over', 'Resignation', [players[0]]]);
});

test('reaching the far row ends the game, and undo takes that back', () => {
  const clock = new SimulatedClock();
  clock.set(1000);
  const game = after(`${FACING} e4 e6 e3 e7 e2 e8`, { clock });
  clock.set(5000);
  play(game, 'e1');
  expect([game.winners[0].name, game.result, game.startTime, game.endTime]).toEqual([
    'Bob',
    'Arrival',
    1000,
    5000,
  ]);
  expect([legalMoves(game), reasonFor(game, 'e9')]).toEqual([[], 'The game is over']);
  game.$world.undo();
  expect([game.status, game.endTime, game.winners]).toEqual(['Playing', null, []]);
});

test('each user’s moves are linked both ways, and any position can be shown', () => {
  const game = after('e2 e8 a1h e7 e3');
  const [ada, bob] = game.players;
  const { currentMove } = ada;
  expect(
    [currentMove.previous.previous, currentMove.previous.next, currentMove].map(notationOf),
  ).toEqual(['e2', 'e3', 'e3']);
  const shown = (count) => {
    game.show(count);
    return [game.movesShown, ada.shownTile.name, bob.shownTile.name, ada.shownWalls.length];
  };
  expect([0, 2, 3, 5].map(shown)).toEqual([
    [0, 'e1', 'e9', 0],
    [2, 'e2', 'e8', 0],
    [3, 'e2', 'e8', 1],
    [5, 'e3', 'e7', 1],
  ]);
});

test('a restored game has the same moves, and a new one replaces it whole', () => {
  const game = after(`${FACING} a1h e4h`);
  const world = restoreWorld(JSON.parse(JSON.stringify(game.$world.snapshot())));
  const [restored] = world.all(Game);
  expect(legalMoves(restored)).toEqual(legalMoves(game));
  const next = restored.system.startGame();
  expect([restored.$deleted, world.all(Tile).length, world.all(Token).length]).toEqual([
    true,
    81,
    22,
  ]);
  expect(next.players.map(({ moves, stock }) => [moves.length, stock.length])).toEqual([
    [0, 10],
    [0, 10],
  ]);
});
