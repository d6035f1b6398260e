// Ruleloom generated entities/Die.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { nearFace, rolledAway, rolledRight, type Faces } from '../../../models/duell/faces.js';
import { ringAround } from '../../../models/duell/geometry.js';
import { Route, Side } from '../enums.js';
import type { Round } from './Round.js';
import type { Square } from './Square.js';

/** A die that has been captured is on no square. */
export class Die extends Entity {
  declare readonly $types: EntityTypes<'Die', DieInit>;
  declare readonly side: Side;
  declare square: Square | null;
  /** The key die is 1 on every face. */
  declare readonly isKey: boolean;
  declare top: number;
  /** The face on its owner's right. */
  declare right: number;
  declare round: Round;

  /** The face towards its owner. */
  get near(): number {
    return this.isKey ? 1 : nearFace(this.top, this.right);
  }

  /** A die rolls exactly as many squares as its top face shows. */
  get inRange(): readonly Square[] {
    const { squares } = this.round.tournament;
    return this.square ? ringAround(this.square.index, this.top).map((index) => squares[index]!) : [];
  }

  get targets(): readonly Square[] {
    return this.inRange.filter((to) => this.canLandOn(to));
  }

  /** It is asked after every move, so it stops at the first target. */
  get canRoll(): boolean {
    return this.inRange.some((to) => this.canLandOn(to));
  }

  /** It may land on an empty square, or capture an opposing die. */
  private canLandOn(to: Square): boolean {
    return to.die?.side != this.side && this.openRoutesTo(to).length > 0;
  }

  /** Every square that it passes must be empty. */
  openRoutesTo(to: Square): readonly Route[] {
    const from = this.square!;
    return from.routesTo(to).filter((route) => from.passedTo(to, route).every((one) => !one.die));
  }

  /** Whether it could capture an opposing die that stood on a square. */
  threatens(other: Square): boolean {
    return this.square?.distanceTo(other) == this.top && this.openRoutesTo(other).length > 0;
  }

  /** How its faces would lie after rolling to a square. */
  facesAfter(to: Square, route: Route): Faces {
    const faces = { top: this.top, near: this.near, right: this.right };
    if (this.isKey) return faces;
    const sense = this.side == Side.South ? 1 : -1;
    const ahead = (to.row - this.square!.row) * sense;
    const across = (to.column - this.square!.column) * sense;
    return route == Route.LateralFirst
      ? rolledAway(rolledRight(faces, across), ahead)
      : rolledRight(rolledAway(faces, ahead), across);
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Die. */
export interface DieInit {
  side: Side;
  square?: Square | null;
  isKey?: boolean;
  top: number;
  right: number;
  round?: Round;
}

export const dieDefinition: ClassDefinition<Die> = {
  name: 'Die',
  entity: Die,
  source: 'board.ump:44',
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
      name: 'side',
      type: { enum: Side, name: 'Side' },
      immutable: true,
      source: 'board.ump:46',
    },
    {
      name: 'isKey',
      type: 'Boolean',
      initial: () => false,
      immutable: true,
      source: 'board.ump:50',
      literal: true,
    },
    { name: 'top', type: 'Integer', source: 'board.ump:53' },
    { name: 'right', type: 'Integer', source: 'board.ump:56' },
  ],
  ends: [
    {
      name: 'square',
      type: 'Square',
      min: 0,
      max: 1,
      opposite: 'die',
      source: 'board.ump:47',
    },
    {
      name: 'round',
      type: 'Round',
      min: 1,
      max: 1,
      opposite: 'dice',
      source: 'round.ump:8',
    },
  ],
  derived: [
    { name: 'near', type: 'Integer', source: 'board.ump:59' },
    {
      name: 'inRange',
      type: { list: { entity: 'Square' } },
      source: 'board.ump:66',
    },
    {
      name: 'targets',
      type: { list: { entity: 'Square' } },
      source: 'board.ump:71',
    },
    { name: 'canRoll', type: 'Boolean', source: 'board.ump:74' },
  ],
  methods: [
    { name: 'canLandOn', source: 'board.ump:77' },
    { name: 'openRoutesTo', source: 'board.ump:82' },
    { name: 'threatens', source: 'board.ump:88' },
    { name: 'facesAfter', source: 'board.ump:93' },
  ],
  invariants: [
    {
      source: 'board.ump:51',
      text: '!isKey || round.keyOf(side) == this',
      holds: (die: Die) => !die.isKey || die.round.keyOf(die.side) == die,
      reason: (): string => 'A side has only one key die',
    },
    {
      source: 'board.ump:61',
      text: 'top >= 1 && top <= 6 && right >= 1 && right <= 6',
      holds: (die: Die) => die.top >= 1 && die.top <= 6 && die.right >= 1 && die.right <= 6,
      reason: (): string => "A die's faces are 1 to 6",
    },
    {
      source: 'board.ump:62',
      text: 'isKey ? top == 1 && right == 1 : top != right',
      holds: (die: Die) => die.isKey ? die.top == 1 && die.right == 1 : die.top != die.right,
      reason: (): string => 'Only the key die has the same face twice, and that is 1',
    },
    {
      source: 'board.ump:63',
      text: 'top + right != 7',
      holds: (die: Die) => die.top + die.right != 7,
      reason: (die: Die): string =>
        `${die.top} and ${die.right} are opposite faces, so they cannot be on top and at the side`,
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC9ib2FyZC51bXAiLCIuLi8uLi8uLi9tb2RlbHMvZHVlbGwvcm91bmQudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9yZWZlcmVlZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7OztBQUVBO0FBQ0E7Ozs7OztBQXdDQTs7QUFFQTtBQUNBOztBQUdBO0FBR0E7O0FBR0E7QUNoREE7OztBRG1EQTtBQUFBOzs7O0FBT0E7QUFBQTtBQUVBOzs7QUFHQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUdBO0FBQ0E7Ozs7QUFJQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFaEdBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUY4Q0E7QUFBQTs7Ozs7QUFVQTtBQUFBOzs7OztBQUNBO0FBQUE7Ozs7O0FBQ0E7O0FBQUEifQ==
