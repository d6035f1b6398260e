// Ruleloom generated entities/Player.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Color, Strength } from '../enums.js';
import { playerAttendanceMachine } from '../machines/playerAttendanceMachine.js';
import type { CheckersRoom } from './CheckersRoom.js';

export class Player extends Entity {
  declare readonly $types: EntityTypes<'Player', PlayerInit, PlayerEvents, 'attendance'>;
  declare room: CheckersRoom;
  declare name: string;
  declare isReady: boolean;
  /** Empty for a person. */
  declare strength: Strength | null;
  declare readonly attendance: PlayerAttendance;

  /** In the lobby, the colour that they would play. */
  get color(): Color {
    const playsBlack = this.room.game ? this.room.game.black == this : this.isHost == (this.room.hostColor == Color.Black);
    return playsBlack ? Color.Black : Color.Red;
  }

  get isHost(): boolean {
    return this.room.host == this;
  }

  get isOnline(): boolean {
    return this.$isIn('attendance', 'Present');
  }

  get isAbsent(): boolean {
    return this.$isIn('attendance', 'Absent');
  }

  get hasLeft(): boolean {
    return this.$isIn('attendance', 'Left');
  }

  get isComputer(): boolean {
    return this.strength != null;
  }

  noteConnection(online: boolean): boolean {
    return this.$send('noteConnection', { online });
  }

  depart(): boolean {
    return this.$send('depart');
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Player. */
export interface PlayerInit {
  room?: CheckersRoom;
  name: string;
  isReady?: boolean;
  strength?: Strength | null;
}

/** The events of the class Player, each with its arguments. */
export interface PlayerEvents {
  noteConnection: { online: boolean };
  depart: object;
}

/** The states of `Player.attendance`. */
export type PlayerAttendance = 'Present' | 'Away' | 'Absent' | 'Left';

export const playerDefinition: ClassDefinition<Player> = {
  name: 'Player',
  entity: Player,
  source: 'room.ump:57',
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'name', type: 'String', source: 'room.ump:59' },
    {
      name: 'isReady',
      type: 'Boolean',
      initial: () => false,
      source: 'lib:lobby.ump:219',
      literal: true,
    },
    {
      name: 'strength',
      type: { optional: { enum: Strength, name: 'Strength' } },
      initial: () => null,
      source: 'lib:computers.ump:83',
    },
  ],
  ends: [
    {
      name: 'room',
      type: 'CheckersRoom',
      min: 1,
      max: 1,
      opposite: 'players',
      source: 'lib:lobby.ump:53',
    },
  ],
  derived: [
    {
      name: 'color',
      type: { enum: Color, name: 'Color' },
      source: 'room.ump:62',
    },
    { name: 'isHost', type: 'Boolean', source: 'lib:lobby.ump:220' },
    { name: 'isOnline', type: 'Boolean', source: 'lib:lobby.ump:222' },
    { name: 'isAbsent', type: 'Boolean', source: 'lib:lobby.ump:223' },
    { name: 'hasLeft', type: 'Boolean', source: 'lib:lobby.ump:224' },
    { name: 'isComputer', type: 'Boolean', source: 'lib:computers.ump:84' },
  ],
  events: [
    {
      name: 'noteConnection',
      parameters: [{ name: 'online', type: 'Boolean' }],
      source: 'lib:lobby.ump:228',
    },
    { name: 'depart', source: 'lib:lobby.ump:229' },
  ],
  machines: [
    {
      name: 'attendance',
      logic: playerAttendanceMachine,
      source: 'lib:lobby.ump:226',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9jaGVja2Vycy9yb29tLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9jb21wdXRlcnMudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9yZWZlcmVlZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7QUF3REE7O0FDSkE7QURNQTtBQ2dLQTs7QUN4SUE7QUQrSUE7OztBRHBLQTtBQUFBO0FBRUE7OztBQzRKQTtBQUFBOzs7QUFFQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUM1SUE7QUFBQTs7O0FEZ0pBO0FBQUE7OztBQUNBO0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFaE9BIn0=
