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

export type SquareStatus =
  'movable' | 'forced' | 'chosen' | 'target' | 'last' | 'threatened' | 'hinted';

/** A step, or one hop of a jump. */
export interface Hop {
  readonly piece: Piece;
  readonly to: Square;
}

export interface Scene {
  readonly game: Game;
  /** Null where two people look on at one screen. */
  readonly viewer: Player | null;
  /** Where each piece that the viewer may move can go. */
  readonly targets: ReadonlyMap<Piece, readonly Square[]>;
  readonly chosen: Piece | null;
  /** The events that the viewer could send now. */
  readonly offered: ReadonlySet<keyof GameEvents>;
  readonly hinted: Hop | null;
  readonly say: Say;
}

/** Counted from the top left of the screen. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** `side` is that of a person who plays the computer. */
export function viewerOf(game: Game, side: Color | null): Player | null {
  const { isView, sender } = game.$world;
  return game.players.find((one) => (isView ? one === sender : one.color === side)) ?? null;
}

/** The viewer's side is at the bottom; with none, Black's. */
export function placeOf({ row, column }: Square, viewer: Player | null): Place {
  return viewer?.color === Color.Red ? { row, column } : { row: 7 - row, column: 7 - column };
}

export function sceneOf(
  given: Pick<Scene, 'game' | 'viewer' | 'hinted' | 'say'>,
  held: Piece | null,
): Scene {
  const { game, viewer } = given;
  const options = game.$world.options(game, viewer && !game.$world.isView ? { by: viewer } : {});
  const targets = new Map<Piece, Square[]>();
  for (const { event, open, args } of options) {
    if (event !== 'move' || open) continue;
    targets.set(args.piece, [...(targets.get(args.piece) ?? []), args.to]);
  }
  // With only one piece to choose from, as in a chain, it is in the hand already.
  const [only = null] = targets.size === 1 ? targets.keys() : [];
  const chosen = held && targets.has(held) ? held : only;
  const offered = new Set(options.map(({ event }) => event));
  return { ...given, targets, chosen, offered };
}

export function jumpers({ game }: Scene): readonly Piece[] {
  return game.ending ? [] : game.mustJump;
}

export function statusOf(scene: Scene, square: Square): SquareStatus[] {
  const { game, targets, chosen, hinted } = scene;
  const { piece } = square;
  const attackers = chosen ? [chosen] : jumpers(scene);
  const holds: Record<SquareStatus, unknown> = {
    movable: piece && targets.has(piece),
    forced: piece && jumpers(scene).includes(piece),
    chosen: piece && piece === chosen,
    target: chosen && targets.get(chosen)?.includes(square),
    threatened: piece && attackers.some(({ victims }) => victims.includes(piece)),
    hinted: square === hinted?.to || square === hinted?.piece.square,
    last: game.moves.at(-1)?.path.includes(square.number),
  };
  return (Object.keys(holds) as SquareStatus[]).filter((status) => holds[status]);
}
