// A position file: a line for each player, such as `B: c3, e5v`, with their pawn and their walls.
// The first line's player is to move.

import {
  Color,
  type Game,
  type Tile,
  type User,
  type Wall,
} from '../../generated/quoridor/index.js';
import { atLine, FileError } from '../file-error.js';
import type { Line } from '../file-text.js';
import { NotationError } from '../notation-error.js';
import { quoted } from './move-file.js';
import { mirror, spotOf, wallText, type Spot } from './notation.js';

const LABEL = /^(w|white|b|black)\s*:/i;
const USUAL_START = 'W: e1\nB: e9\n';

interface Side {
  readonly line: number;
  readonly color: Color;
  readonly pawn: string;
  readonly walls: readonly string[];
}

export function isPositionLine({ text }: Line): boolean {
  return LABEL.test(text);
}

function sideOf({ number: line, text }: Line): Side {
  const [pawn, ...walls] = text.replace(LABEL, '').match(/[^\s,;]+/g) ?? [];
  const color = /^w/i.test(text) ? Color.White : Color.Black;
  if (!pawn) throw new FileError(line, `The line does not say where ${color}’s pawn is`);
  return { line, color, pawn, walls };
}

function sidesOf([one, other, third]: readonly Line[]): [Side, Side] {
  const [first, second] = [sideOf(one!), other && sideOf(other)];
  if (second && second.color !== first.color && !third) return [first, second];
  const { number } = (second?.color === first.color ? other : third) ?? one!;
  throw new FileError(number, 'A position has one line for each player, after W: and B:');
}

/** Throws a `FileError` at the first pawn or wall that the model refuses. */
export function setUpFrom(game: Game, lines: readonly Line[], mirrored: boolean): void {
  const sides = sidesOf(lines);
  const spot = (text: string): Spot => spotOf(game, mirrored ? mirror(text) : text);
  const [white, black] = [Color.White, Color.Black].map((color) => {
    const { line, pawn } = sides.find((side) => side.color === color)!;
    return atLine(line, quoted(pawn, mirrored), () => {
      const { tile, orientation } = spot(pawn);
      if (orientation) throw new NotationError('A line gives its pawn first, and then the walls');
      return tile;
    });
  });
  atLine(sides[1].line, null, () => game.setUpPawns(white!, black!, sides[0].color));
  for (const { line, color, walls } of sides) {
    const player = game.players.find(({ pawn }) => pawn?.color === color)!;
    for (const wall of walls) {
      atLine(line, quoted(wall, mirrored), () => {
        const { tile, orientation } = spot(wall);
        if (!orientation)
          throw new NotationError('A wall ends in h or v, and a player has one pawn');
        game.setUpWall(player, tile, orientation);
      });
    }
  }
}

type Pieces = (player: User) => readonly [Tile | null | undefined, readonly Wall[]];

function write(game: Game, first: User, piecesOf: Pieces): string {
  const players = [first, ...game.players.filter((player) => player !== first)];
  const lines = players.map((player) => {
    const [pawn, walls] = piecesOf(player);
    const names = walls.map(({ tile, orientation }) => wallText(tile!, orientation));
    return `${player.pawn?.color[0]}: ${[pawn?.name, ...names].join(', ')}\n`;
  });
  return lines.join('');
}

export function writePosition(game: Game): string {
  return write(game, game.toMove, ({ pawn, placedWalls }) => [pawn?.tile, placedWalls]);
}

/** The position before the first move. The usual one goes unsaid, if there are moves to say. */
export function writeStart(game: Game): string {
  const opener = game.moves[0]?.user ?? game.toMove;
  const start = write(game, opener, ({ pawn, setUpWalls }) => [pawn?.start, setUpWalls]);
  return start === USUAL_START && game.moves.length > 0 ? '' : start;
}
