// What one drawing of the board shows: the game, as its viewer sees it and may act on it.

import {
  Color,
  type Game,
  type GameEvents,
  type Piece,
  type Player,
  type Square,
} from '../../../generated/checkers/index.js';
import type { Say } from './labels.js';

export type SquareStatus = 'movable' | 'forced' | 'chosen' | 'target' | 'last' | 'threatened';

export interface Scene {
  readonly game: Game;
  /** Null on one screen, where both players look on. */
  readonly viewer: Player | null;
  /** Where each piece that the viewer may move can go. */
  readonly targets: ReadonlyMap<Piece, readonly Square[]>;
  readonly chosen: Piece | null;
  /** The events that the viewer could send now. */
  readonly offered: ReadonlySet<keyof GameEvents>;
  readonly say: Say;
}

/** Counted from the top left of the screen. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

export function viewerOf(game: Game): Player | null {
  const { isView, sender } = game.$world;
  return (isView && game.players.find((player) => player === sender)) || null;
}

/** The viewer's side is at the bottom; on one screen, Black's. */
export function placeOf({ row, column, game }: Square): Place {
  return viewerOf(game)?.color === Color.Red
    ? { row, column }
    : { row: 7 - row, column: 7 - column };
}

export function sceneOf(game: Game, held: Piece | null, say: Say): Scene {
  const options = game.$world.options(game);
  const targets = new Map<Piece, Square[]>();
  for (const { event, open, args } of options) {
    if (event !== 'move' || open) continue;
    targets.set(args.piece, [...(targets.get(args.piece) ?? []), args.to]);
  }
  // With only one piece to choose from, as in a chain, it is in the hand already.
  const [only = null] = targets.size === 1 ? targets.keys() : [];
  const chosen = held && targets.has(held) ? held : only;
  const offered = new Set(options.map(({ event }) => event));
  return { game, viewer: viewerOf(game), targets, chosen, offered, say };
}

export function jumpers({ game }: Scene): readonly Piece[] {
  return game.ending ? [] : game.mustJump;
}

export function statusOf(scene: Scene, square: Square): SquareStatus[] {
  const { game, targets, chosen } = scene;
  const { piece } = square;
  const attackers = chosen ? [chosen] : jumpers(scene);
  const holds: Record<SquareStatus, unknown> = {
    movable: piece && targets.has(piece),
    forced: piece && jumpers(scene).includes(piece),
    chosen: piece && piece === chosen,
    target: chosen && targets.get(chosen)?.includes(square),
    threatened: piece && attackers.some(({ victims }) => victims.includes(piece)),
    last: game.moves.at(-1)?.path.includes(square.number),
  };
  return (Object.keys(holds) as SquareStatus[]).filter((status) => holds[status]);
}
