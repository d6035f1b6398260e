// Ruleloom generated entities/QuoridorPlayer.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import type { ClassDefinition, EntityTypes } from 'ruleloom/runtime';
import { Strength } from '../enums.js';
import { quoridorPlayerAttendanceMachine } from '../machines/quoridorPlayerAttendanceMachine.js';
import type { QuoridorRoom } from './QuoridorRoom.js';
import { User, type UserInit } from './User.js';

export class QuoridorPlayer extends User {
  declare readonly $types: EntityTypes<'User' | 'QuoridorPlayer', QuoridorPlayerInit, QuoridorPlayerEvents, 'attendance'>;
  declare room: QuoridorRoom;
  declare isReady: boolean;
  /** Empty for a person. */
  declare strength: Strength | null;
  declare readonly attendance: QuoridorPlayerAttendance;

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
}

/** What `world.create` takes for the class QuoridorPlayer. */
export interface QuoridorPlayerInit extends UserInit {
  room?: QuoridorRoom;
  isReady?: boolean;
  strength?: Strength | null;
}

/** The events of the class QuoridorPlayer, each with its arguments. */
export interface QuoridorPlayerEvents {
  noteConnection: { online: boolean };
  depart: object;
}

/** The states of `QuoridorPlayer.attendance`. */
export type QuoridorPlayerAttendance = 'Present' | 'Away' | 'Absent' | 'Left';

export const quoridorPlayerDefinition: ClassDefinition<QuoridorPlayer> = {
  name: 'QuoridorPlayer',
  entity: QuoridorPlayer,
  source: 'room.ump:29',
  parent: 'User',
  attributes: [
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
      type: 'QuoridorRoom',
      min: 1,
      max: 1,
      opposite: 'players',
      source: 'lib:lobby.ump:53',
    },
  ],
  derived: [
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
      logic: quoridorPlayerAttendanceMachine,
      source: 'lib:lobby.ump:226',
    },
  ],
  injections: [
    {
      on: 'create',
      source: 'room.ump:32',
      run(quoridorPlayer: QuoridorPlayer, proceed: (init: QuoridorPlayerInit) => void, init: QuoridorPlayerInit) {
        proceed(init);
        quoridorPlayer.system = quoridorPlayer.room;
      },
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9yb29tLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9jb21wdXRlcnMudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7OztBQTRCQTs7QUN3QkE7QUFzS0E7O0FDeElBO0FEK0lBOztBQU5BO0FBQUE7OztBQUVBO0FBQUE7OztBQUNBO0FBQUE7OztBQUNBO0FBQUE7OztBQzVJQTtBQUFBOzs7QURnSkE7QUFBQTs7O0FBQ0E7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRHJNQTs7QUFBQSJ9
