// Starts a game on one screen, by the same events as a room online.

import type { WorldOptions } from 'ruleloom/runtime';
import {
  CheckersRoom,
  createWorld,
  type Color,
  type Game,
} from '../../generated/checkers/index.js';

export interface Position {
  /** What stands on squares 1 to 32: `b` or `r` for a man, `B` or `R` for a king, or a dot. */
  readonly layout: string;
  readonly turn: Color;
}

export interface SetUp {
  /** The first plays Black. */
  readonly names?: readonly [string, string];
  /** Where to start, if not from the usual position. */
  readonly position?: Position;
}

/** Setting up is no step that could be undone. */
export function newGame(
  { names = ['Black', 'Red'], position }: SetUp = {},
  options?: WorldOptions,
): Game {
  const world = createWorld(options);
  const room = world.create(CheckersRoom);
  for (const name of names) room.join(name);
  for (const player of room.players) world.as(player, () => room.ready());
  room.startNow();
  const game = position ? room.compose(position.layout, position.turn) : room.game;
  if (!game) throw new Error('The room has started no game.');
  world.clearHistory();
  return game;
}

/** What would start the same game again. */
export function setUpOf({ black, red, layout, moves, turn }: Game): Required<SetUp> {
  return { names: [black.name, red.name], position: { layout, turn: moves[0]?.color ?? turn } };
}
