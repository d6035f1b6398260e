// Ruleloom generated entities/Player.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Computer } from '../entities.js';
import { Side } from '../enums.js';
import { playerAttendanceMachine } from '../machines/playerAttendanceMachine.js';
import type { DuellRoom } from './DuellRoom.js';

export abstract class Player extends Entity {
  declare readonly $types: EntityTypes<'Player', PlayerInit, PlayerEvents, 'attendance'>;
  declare room: DuellRoom;
  declare name: string;
  declare isReady: boolean;
  declare readonly attendance: PlayerAttendance;

  get isComputer(): boolean {
    return this instanceof Computer;
  }

  /** In the lobby, the side that they would play. */
  get side(): Side {
    return this.room.players[0] == this ? Side.South : Side.North;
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
  room?: DuellRoom;
  name: string;
  isReady?: boolean;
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
  source: 'room.ump:50',
  abstract: true,
  editable: [
    {
      source: 'lib:refereed.ump:5',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'name', type: 'String', source: 'room.ump:53' },
    {
      name: 'isReady',
      type: 'Boolean',
      initial: () => false,
      source: 'lib:lobby.ump:219',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'room',
      type: 'DuellRoom',
      min: 1,
      max: 1,
      opposite: 'players',
      source: 'lib:lobby.ump:53',
    },
  ],
  derived: [
    { name: 'isComputer', type: 'Boolean', source: 'room.ump:55' },
    { name: 'side', type: { enum: Side, name: 'Side' }, source: 'room.ump:58' },
    { name: 'isHost', type: 'Boolean', source: 'lib:lobby.ump:220' },
    { name: 'isOnline', type: 'Boolean', source: 'lib:lobby.ump:222' },
    { name: 'isAbsent', type: 'Boolean', source: 'lib:lobby.ump:223' },
    { name: 'hasLeft', type: 'Boolean', source: 'lib:lobby.ump:224' },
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

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC9yb29tLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9yZWZlcmVlZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7O0FBaURBOztBQ0dBO0FEQUE7QUNzS0E7QUFPQTs7QUQzS0E7QUFBQTs7OztBQUdBO0FBQUE7OztBQ2tLQTtBQUFBOzs7QUFFQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFJQTtBQUFBOzs7QUFDQTtBQUFBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQ2hPQSJ9
