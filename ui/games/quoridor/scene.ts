// What there is to draw, all of it asked of the model.

import type { Game, Move, Tile, User } from '../../../generated/quoridor/index.js';
import type { Wording } from '../../base/labels.js';
import { speakerOf, type Say } from './labels.js';
import { Layout, type WallSpot } from './layout.js';

export interface Preview extends WallSpot {
  /** Why the model would refuse it. */
  readonly reason: string | null;
}

export interface Scene {
  readonly game: Game;
  readonly layout: Layout;
  /** Whether an earlier position is shown. */
  readonly reviewing: boolean;
  /** Whether the position shown can be played from. */
  readonly playing: boolean;
  /** Whose turn it is in the position shown. */
  readonly mover: User | null;
  readonly winners: readonly User[];
  readonly lastMove: Move | null;
  /** Where the pawn may go. */
  readonly targets: readonly Tile[];
  readonly preview: Preview | null;
  readonly say: Say;
}

export function isReviewing(game: Game): boolean {
  return game.movesShown < game.moves.length;
}

function targetsOf(game: Game): Tile[] {
  return game.$world
    .options(game, { event: 'movePawn' })
    .flatMap((option) => (option.event === 'movePawn' && !option.open ? option.args.to : []));
}

function previewOf(game: Game, { tile, orientation }: WallSpot, wording: Wording): Preview {
  const { refusal } = game.$world.attempt(() => game.placeWall(tile, orientation));
  return { tile, orientation, reason: refusal ? wording.reason(refusal.message) : null };
}

export function sceneOf(game: Game, aimedAt: WallSpot | null, wording: Wording): Scene {
  const reviewing = isReviewing(game);
  const playing = !reviewing && game.$isIn('status', 'Playing');
  return {
    game,
    layout: new Layout(game.tiles),
    reviewing,
    playing,
    mover: playing ? game.toMove : (game.moves[game.movesShown]?.user ?? null),
    winners: reviewing ? [] : game.winners,
    lastMove: game.moves[game.movesShown - 1] ?? null,
    targets: playing ? targetsOf(game) : [],
    preview: playing && aimedAt ? previewOf(game, aimedAt, wording) : null,
    say: speakerOf(wording),
  };
}
