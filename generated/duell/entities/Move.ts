// Ruleloom generated entities/Move.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Route } from '../enums.js';
import type { Die } from './Die.js';
import type { Round } from './Round.js';
import type { Square } from './Square.js';

/** One turn in the record. */
export class Move extends Entity {
  declare readonly $types: EntityTypes<'Move', MoveInit>;
  declare round: Round;
  declare readonly die: Die;
  declare readonly from: Square;
  declare readonly to: Square;
  declare readonly route: Route;
  declare readonly captured: Die | null;
  /** The face that it left on top. */
  declare readonly top: number;

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Move. */
export interface MoveInit {
  round?: Round;
  die?: Die;
  from?: Square;
  to?: Square;
  route: Route;
  captured?: Die | null;
  top: number;
}

export const moveDefinition: ClassDefinition<Move> = {
  name: 'Move',
  entity: Move,
  source: 'round.ump:200',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    {
      name: 'route',
      type: { enum: Route, name: 'Route' },
      immutable: true,
      source: 'round.ump:205',
    },
    { name: 'top', type: 'Integer', immutable: true, source: 'round.ump:209' },
  ],
  ends: [
    {
      name: 'round',
      type: 'Round',
      min: 1,
      max: 1,
      opposite: 'moves',
      source: 'round.ump:9',
    },
    {
      name: 'die',
      type: 'Die',
      min: 1,
      max: 1,
      immutable: true,
      source: 'round.ump:202',
    },
    {
      name: 'from',
      type: 'Square',
      min: 1,
      max: 1,
      immutable: true,
      source: 'round.ump:203',
    },
    {
      name: 'to',
      type: 'Square',
      min: 1,
      max: 1,
      immutable: true,
      source: 'round.ump:204',
    },
    {
      name: 'captured',
      type: 'Die',
      min: 0,
      max: 1,
      immutable: true,
      source: 'round.ump:206',
    },
  ],
};
