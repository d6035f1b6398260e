// Ruleloom generated entities/Pawn.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import type { ClassDefinition, EntityTypes } from 'ruleloom/runtime';
import { hasPathToGoal } from '../../../models/quoridor/paths.js';
import { Color, Direction } from '../enums.js';
import type { Game } from './Game.js';
import type { Tile } from './Tile.js';
import { Token, type TokenInit } from './Token.js';
import type { User } from './User.js';

export class Pawn extends Token {
  declare readonly $types: EntityTypes<'Token' | 'Pawn', PawnInit>;
  declare readonly color: Color;
  /** The tile that it started on. */
  declare start: Tile;
  declare game: Game;
  declare user: User | null;

  get goalRow(): number {
    return this.color == Color.White ? 9 : 1;
  }

  get hasArrived(): boolean {
    return this.tile?.row == this.goalRow;
  }

  /** The tiles that it could move to. */
  get reachable(): readonly Tile[] {
    return Object.values(Direction).flatMap((direction) => this.targets(direction));
  }

  /**
   * A pawn steps one tile. Facing the other pawn, it jumps straight over; and if a wall or the
   * edge is behind that pawn, it goes to either side of it instead.
   */
  private targets(direction: Direction): readonly Tile[] {
    const next = this.tile?.step(direction);
    if (!next) return [];
    if (!this.game.pawns.some((pawn) => pawn.tile == next)) return [next];
    const beyond = next.step(direction);
    return beyond ? [beyond] : next.exits.filter((side) => side != this.tile);
  }
}

/** What `world.create` takes for the class Pawn. */
export interface PawnInit extends TokenInit {
  color: Color;
  start?: Tile;
  game?: Game;
  user?: User | null;
}

export const pawnDefinition: ClassDefinition<Pawn> = {
  name: 'Pawn',
  entity: Pawn,
  source: 'board.ump:64',
  parent: 'Token',
  attributes: [
    {
      name: 'color',
      type: { enum: Color, name: 'Color' },
      immutable: true,
      source: 'board.ump:66',
    },
  ],
  ends: [
    { name: 'start', type: 'Tile', min: 1, max: 1, source: 'players.ump:31' },
    {
      name: 'game',
      type: 'Game',
      min: 1,
      max: 1,
      opposite: 'pawns',
      source: 'game.ump:29',
    },
    {
      name: 'user',
      type: 'User',
      min: 0,
      max: 1,
      opposite: 'pawn',
      source: 'players.ump:6',
    },
  ],
  derived: [
    { name: 'goalRow', type: 'Integer', source: 'board.ump:68' },
    { name: 'hasArrived', type: 'Boolean', source: 'board.ump:69' },
    {
      name: 'reachable',
      type: { list: { entity: 'Tile' } },
      source: 'board.ump:75',
    },
  ],
  methods: [{ name: 'targets', source: 'board.ump:79' }],
  invariants: [
    // Pawns never block this path; only walls do.
    {
      source: 'board.ump:72',
      text: 'hasPathToGoal(this)',
      holds: (pawn: Pawn) => hasPathToGoal(pawn),
      reason: (pawn: Pawn): string => `That wall would cut ${pawn.color} off from the goal`,
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvcXVvcmlkb3IvcGxheWVycy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvcXVvcmlkb3IvZ2FtZS51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7OztBQUVBOzs7Ozs7O0FBNkRBOztBQUVBOztBQ25DQTtBQ0ZBO0FEdkJBOztBRDhEQTtBQUFBOzs7QUFDQTtBQUFBOzs7O0FBTUE7QUFBQTs7Ozs7OztBQUlBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFaQTtBQUFBIn0=
