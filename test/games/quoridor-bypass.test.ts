// Ways round Quoridor's rules that are not moves: writing to a game, and editing its snapshot.

import { expect, test } from 'vitest';
import { play } from '../../games/quoridor/notation.js';
import { newGame } from '../../games/quoridor/setup.js';
import {
  createWorld,
  Game,
  Move,
  QuoridorSystem,
  restoreWorld,
  Tile,
  User,
  Wall,
} from '../../generated/quoridor/index.js';

function underWay() {
  const game = newGame();
  for (const move of ['e3h', 'a5h', 'e2', 'e8']) play(game, move);
  const [white, black] = game.players;
  return { game, white, black, world: game.$world, system: game.system, a9: game.tileNamed('a9') };
}

test.each(
  Object.entries({
    'moving a pawn': ({ white, a9 }) => (white.pawn.tile = a9),
    'moving it from the tile’s side': ({ white, a9 }) => a9.addToken(white.pawn),
    'turning a wall': ({ white }) => (white.placedWalls[0].orientation = 'Vertical'),
    'taking a wall': ({ white, black }) => white.addStock(black.stock[0]),
    'joining two tiles': ({ white, a9 }) => (white.pawn.tile.north = a9),
    'deleting a move': ({ game }) => game.moves[0].delete(),
    'reordering moves': ({ white }) => white.addOrMoveMoveAt(white.moves[1], 0),
    'showing the other’s move': ({ white, black }) => (white.currentMove = black.moves[0]),
    'setting the result': ({ game }) => (game.result = 'Arrival'),
    'resigning for the other': ({ game, black }) => (game.resigned = black),
    'swapping pawns': ({ white, black }) => (white.pawn = black.pawn),
    'deleting a tile': ({ a9 }) => a9.delete(),
    'deleting a player': ({ black }) => black.delete(),
    'seating a player elsewhere': ({ world, black }) =>
      (black.system = world.create(QuoridorSystem)),
    'adding a player': ({ world, system }) => world.create(User, { name: 'Cy', system }),
    'adding a tile': ({ world, game }) => world.create(Tile, { game, row: 1, column: 'a' }),
    'adding a wall': ({ world, game }) => world.create(Wall, { game }),
    'adding a move': ({ world, game, white, a9 }) =>
      world.create(Move, { game, user: white, token: white.pawn, tile: a9 }),
  }),
)('%s is refused', (_, change) => {
  const parts = underWay();
  expect(parts.world.attempt(() => change(parts)).refusal?.kind).toBe('editable');
});

function systemOf(names) {
  const world = createWorld();
  const system = world.create(QuoridorSystem);
  for (const name of names) world.create(User, { name, system });
  return { world, system };
}

test.each([[[]], [['Ada']]])('there is no game between %j', (names) => {
  const { world, system } = systemOf(names);
  expect(() => system.startGame()).toThrow('Quoridor needs two players');
  expect(() => world.create(Game, { system })).toThrow('Quoridor needs two players');
});

test('no game starts with a result', () => {
  const { world, system } = systemOf(['Ada', 'Bob']);
  expect(() => world.create(Game, { system, result: 'Arrival' })).toThrow('Only a game that is');
  const resigned = world.create(User, { name: 'Cy', system: world.create(QuoridorSystem) });
  expect(() => world.create(Game, { system, resigned })).toThrow('Only a player can resign');
});

test.each([
  ['a wall', 'e3', 'That wall would cross another'],
  ['a pawn', 'e2', 'Two pawns cannot share e2'],
])('a snapshot with %s put on %s is not restored', (what, name, reason) => {
  const { game, world, black } = underWay();
  const token = what === 'a wall' ? black.placedWalls[0] : black.pawn;
  const snapshot = structuredClone(world.snapshot());
  const valuesOf = ({ $id }) => snapshot.entities.find(({ id }) => id === $id).values;
  const [from, to] = [token.tile, game.tileNamed(name)];
  valuesOf(from).tokens = [];
  valuesOf(to).tokens.push(token.$id);
  valuesOf(token).tile = to.$id;
  expect(() => restoreWorld(snapshot)).toThrow(reason);
});
