// Takes back one turn, however many steps of browsing have followed it.

import {
  createWorld,
  Game,
  QuoridorSystem,
  User,
  type Tile,
} from '../../generated/quoridor/index.js';
import { notationOf, play } from './notation.js';

/** A resignation counts as a turn of its own. */
function turnsOf(game: Game): number {
  return game.moves.length + (game.resigned ? 1 : 0);
}

function setUpLike({ players, opener }: Game, copy: Game): void {
  const same = (tile: Tile | null | undefined): Tile => copy.tileNamed(tile!.name)!;
  const [white, black] = players;
  copy.setUpPawns(same(white?.pawn?.start), same(black?.pawn?.start), opener);
  players.forEach(({ setUpWalls }, seat) => {
    for (const { tile, orientation } of setUpWalls) {
      copy.setUpWall(copy.players[seat]!, same(tile), orientation!);
    }
  });
}

function replay(game: Game, count: number): Game {
  const world = createWorld();
  const system = world.create(QuoridorSystem);
  for (const { name } of game.system.users) world.create(User, { name, system });
  const copy = world.create(Game, { system, startTime: game.startTime });
  setUpLike(game, copy);
  world.clearHistory();
  for (const move of game.moves.slice(0, count)) play(copy, notationOf(move));
  return copy;
}

export function canTakeBack(game: Game): boolean {
  return turnsOf(game) > 0;
}

/**
 * Returns the game as it was one turn ago. That is `game` itself while its world remembers the
 * turn. A restored world does not, so the earlier moves are played again in a new one, which
 * throws a `Refusal` if the rules have changed and no longer allow one of them.
 */
export function takeBack(game: Game): Game {
  const turns = turnsOf(game);
  if (turns === 0) return game;
  while (turnsOf(game) === turns) {
    if (!game.$world.undo()) return replay(game, turns - 1);
  }
  game.show(game.moves.length);
  return game;
}
