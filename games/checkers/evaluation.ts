// What a checkers position is worth, and its moves, read from the model's own lists.

import type { Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import type { Game, Piece, Square } from '../../generated/checkers/index.js';

const MAN = 100;
const KING = 140;

/** By the rows that a man has come. One that stays at home keeps the opponent from being crowned. */
const ADVANCE = [9, 0, 1, 3, 6, 10, 15];

/** By its column, or for a king also by its row. */
const CENTRE = [0, 2, 4, 5, 5, 4, 2, 0];

interface Army {
  material: number;
  placing: number;
  readonly squares: Square[];
  readonly kings: Square[];
}

function armyOf(pieces: readonly Piece[]): Army {
  const army: Army = { material: 0, placing: 0, squares: [], kings: [] };
  for (const piece of pieces) {
    const { square } = piece;
    if (!square) continue;
    const { row, column } = square;
    const { isKing } = piece;
    army.squares.push(square);
    if (isKing) army.kings.push(square);
    army.material += isKing ? KING : MAN;
    army.placing +=
      CENTRE[column]! + (isKing ? CENTRE[row]! : ADVANCE[7 - Math.abs(piece.farRow - row)]!);
  }
  return army;
}

/** How near the hunter's kings are to the prey. */
function pursuit(hunter: Army, prey: Army): number {
  let nearness = 0;
  for (const { row, column } of hunter.kings) {
    const distances = prey.squares.map((to) =>
      Math.max(Math.abs(to.row - row), Math.abs(to.column - column)),
    );
    nearness += 7 - Math.max(2, Math.min(7, ...distances));
  }
  return 6 * nearness;
}

export function evaluate(game: Game, player: Entity): number {
  const [black, red] = [armyOf(game.blackPieces), armyOf(game.redPieces)];
  const lead = black.material - red.material;
  // A lead grows as pieces are traded, and whoever has it must go after the rest.
  const trading = (400 * lead) / (black.material + red.material);
  const hunting = lead > 0 ? pursuit(black, red) : lead < 0 ? -pursuit(red, black) : 0;
  const score = lead + trading + hunting + black.placing - red.placing;
  return player === game.black ? score : -score;
}

export function isQuiet(game: Game): boolean {
  return game.mustJump.length === 0;
}

export function moves(game: Game, player: Entity): Move[] {
  if (game.toMove !== player) return [];
  return game.movable.flatMap((piece) =>
    piece.targets.map((to) => ({ entity: game, event: 'move', args: { piece, to } })),
  );
}
