// The sentences that the board makes up. Reasons for refusals are not here: the model has those.

import { notationOf } from '../../../games/checkers/notation.js';
import { Color, type Player, type Square } from '../../../generated/checkers/index.js';
import { jumpers, type Scene, type SquareStatus } from './scene.js';

export function headline({ game, viewer, say }: Scene): string {
  const [winner] = game.winners;
  if (!game.ending) {
    return game.toMove === viewer ? say('yourMove') : say('toMove', { name: game.toMove.name });
  }
  if (!winner) return say('draw');
  if (!viewer) return say('wins', { name: winner.name });
  return say(winner === viewer ? 'youWin' : 'youLose');
}

/** What led to the position. */
export function story({ game, say }: Scene): string {
  const { ending, resigned, toMove } = game;
  if (resigned?.hasLeft) return say('left', { name: resigned.name });
  if (ending) return say(ending, { name: (resigned ?? toMove).name });
  const move = game.moves.at(-1);
  if (!move) return '';
  const { name } = move.color === Color.Black ? game.black : game.red;
  return say(game.jumper ? 'jumping' : 'played', { name, move: notationOf(move) });
}

/** Which pieces must jump, if any must. */
export function duty(scene: Scene): string | null {
  const { game, viewer, say } = scene;
  const numbers = jumpers(scene).flatMap(({ square }) => square?.number ?? []);
  if (numbers.length === 0) return null;
  const values = { name: game.toMove.name, squares: numbers.sort((a, b) => a - b).join(say('or')) };
  if (game.jumper) return say('jumpRemains', values);
  return say(game.toMove === viewer ? 'youMustJump' : 'mustJump', values);
}

export function standing({ game, viewer, say }: Scene, player: Player): string {
  if (game.winners.includes(player)) return say('winner');
  if (player.hasLeft) return say('gone');
  if (player === viewer) return say('you');
  if (viewer && !game.$world.isView) return say('computer');
  return player.isOnline ? '' : say('offline');
}

export function squareLabel(
  { say }: Scene,
  { number, piece }: Square,
  statuses: readonly SquareStatus[],
): string {
  return [
    say('square', { number }),
    ...(piece ? [say(`${piece.color}${piece.isKing ? 'King' : 'Man'}`)] : []),
    ...statuses.map((status) => say(status)),
  ].join(', ');
}
