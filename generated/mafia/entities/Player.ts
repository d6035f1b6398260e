// Ruleloom generated entities/Player.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { Entity, statics, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Role } from '../enums.js';
import { playerAttendanceMachine } from '../machines/playerAttendanceMachine.js';
import { playerLifeMachine } from '../machines/playerLifeMachine.js';
import type { Finding } from './Finding.js';
import type { Persona } from './Persona.js';
import type { Town } from './Town.js';

export class Player extends Entity {
  declare readonly $types: EntityTypes<'Player', PlayerInit, PlayerEvents, 'life' | 'attendance', 'role' | 'choice' | 'isAlive' | 'seesAll' | 'isSeated' | 'isHost' | 'isOnline' | 'isAbsent' | 'hasLeft'>;
  declare table: Town | null;
  declare room: Town;
  /** Their real name. */
  declare name: string;
  /** The mafiosi know each other, and the town learns the role of whomever it votes out. */
  declare role: Role | null;
  /** Whom they vote for today. It stands until nightfall. */
  declare vote: Player | null;
  declare voters: readonly Player[];
  /** Whom they point at in this turn of the night. In their own turn, the mafiosi see each other's. */
  declare choice: Player | null;
  declare findings: readonly Finding[];
  /** Whether they have had enough of the role reveal or the debate. */
  declare isDone: boolean;
  /** Whether they are dead, and have chosen to see every secret. The whole table knows that. */
  declare isWatching: boolean;
  declare character: Persona | null;
  declare isReady: boolean;
  declare readonly life: PlayerLife;
  declare readonly attendance: PlayerAttendance;

  get isAlive(): boolean {
    return this.$isIn('life', 'Alive');
  }

  get seesAll(): boolean {
    return this.isWatching || this.room.$isIn('phase', 'Over');
  }

  get isSeated(): boolean {
    return this.table != null;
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

  voteOut(): boolean {
    return this.$send('voteOut');
  }

  kill(): boolean {
    return this.$send('kill');
  }

  walkOut(): boolean {
    return this.$send('walkOut');
  }

  revive(): boolean {
    return this.$send('revive');
  }

  noteConnection(online: boolean): boolean {
    return this.$send('noteConnection', { online });
  }

  depart(): boolean {
    return this.$send('depart');
  }

  /** Whether both are mafiosi. */
  isAllyOf(other: Player): boolean {
    return other.role == Role.Mafioso && this.role == Role.Mafioso;
  }

  private plotsWith(other: Player): boolean {
    return this.room.$isIn('phase', 'Playing.Night.Mafia') && other.isAlive && this.isAllyOf(other);
  }

  addVoter(voter: Player): boolean {
    return this.$add('voters', voter);
  }

  removeVoter(voter: Player): boolean {
    return this.$remove('voters', voter);
  }

  /** Adds to `voters` at an index. False if it is there already. */
  addVoterAt(voter: Player, index: number): boolean {
    return this.$add('voters', voter, { index });
  }

  /** Puts it at an index of `voters`, whether or not it was there. */
  addOrMoveVoterAt(voter: Player, index: number): boolean {
    return this.$add('voters', voter, { index, move: true });
  }

  addFinding(finding: Finding): boolean {
    return this.$add('findings', finding);
  }

  removeFinding(finding: Finding): boolean {
    return this.$remove('findings', finding);
  }

  /** Adds to `findings` at an index. False if it is there already. */
  addFindingAt(finding: Finding, index: number): boolean {
    return this.$add('findings', finding, { index });
  }

  /** Puts it at an index of `findings`, whether or not it was there. */
  addOrMoveFindingAt(finding: Finding, index: number): boolean {
    return this.$add('findings', finding, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Player. */
export interface PlayerInit {
  table?: Town | null;
  room?: Town;
  name: string;
  role?: Role | null;
  vote?: Player | null;
  voters?: readonly Player[];
  choice?: Player | null;
  findings?: readonly Finding[];
  isDone?: boolean;
  isWatching?: boolean;
  character?: Persona | null;
  isReady?: boolean;
}

/** The events of the class Player, each with its arguments. */
export interface PlayerEvents {
  voteOut: object;
  kill: object;
  walkOut: object;
  revive: object;
  noteConnection: { online: boolean };
  depart: object;
}

/** The states of `Player.life`. */
export type PlayerLife = 'Alive' | { readonly Dead: 'VotedOut' | 'Killed' | 'Gone' };

/** The states of `Player.attendance`. */
export type PlayerAttendance = 'Present' | 'Away' | 'Absent' | 'Left';

export const playerDefinition: ClassDefinition<Player> = {
  name: 'Player',
  entity: Player,
  source: 'players.ump:5',
  editable: [
    {
      source: 'town.ump:7',
      text: 'false',
      holds: () => false,
      reason: (): string => 'Only playing changes the game',
    },
  ],
  attributes: [
    { name: 'name', type: 'String', source: 'players.ump:9' },
    {
      name: 'role',
      type: { optional: { enum: Role, name: 'Role' } },
      initial: () => null,
      visible: {
        source: 'players.ump:13',
        text: '$viewer == this || isAllyOf($viewer) || life == VotedOut || $viewer.seesAll',
        holds: (player: Player) =>
          statics.viewer<Player>(player.$world) == player || player.isAllyOf(statics.viewer<Player>(player.$world)) || player.$isIn('life', 'Dead.VotedOut') || statics.viewer<Player>(player.$world).seesAll,
      },
      source: 'players.ump:12',
    },
    {
      name: 'isDone',
      type: 'Boolean',
      initial: () => false,
      source: 'players.ump:24',
    },
    {
      name: 'isWatching',
      type: 'Boolean',
      initial: () => false,
      source: 'players.ump:27',
    },
    {
      name: 'isReady',
      type: 'Boolean',
      initial: () => false,
      source: 'lib:lobby.ump:192',
    },
  ],
  ends: [
    {
      name: 'table',
      type: 'Town',
      min: 0,
      max: 1,
      opposite: 'seats',
      source: 'seats.ump:5',
    },
    {
      name: 'room',
      type: 'Town',
      min: 1,
      max: 1,
      opposite: 'players',
      source: 'lib:lobby.ump:39',
    },
    {
      name: 'vote',
      type: 'Player',
      min: 0,
      max: 1,
      opposite: 'voters',
      source: 'players.ump:16',
    },
    {
      name: 'voters',
      type: 'Player',
      min: 0,
      max: Infinity,
      opposite: 'vote',
      source: 'players.ump:16',
    },
    {
      name: 'choice',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'players.ump:19',
        text: '$viewer == this || plotsWith($viewer) || $viewer.seesAll',
        holds: (player: Player) =>
          statics.viewer<Player>(player.$world) == player || player['plotsWith'](statics.viewer<Player>(player.$world)) || statics.viewer<Player>(player.$world).seesAll,
      },
      source: 'players.ump:19',
    },
    {
      name: 'findings',
      type: 'Finding',
      min: 0,
      max: Infinity,
      opposite: 'detective',
      composite: true,
      source: 'players.ump:21',
    },
    {
      name: 'character',
      type: 'Persona',
      min: 0,
      max: 1,
      opposite: 'player',
      composite: true,
      source: 'seats.ump:52',
    },
  ],
  derived: [
    { name: 'isAlive', type: 'Boolean', source: 'players.ump:29' },
    { name: 'seesAll', type: 'Boolean', source: 'players.ump:30' },
    { name: 'isSeated', type: 'Boolean', source: 'seats.ump:54' },
    { name: 'isHost', type: 'Boolean', source: 'lib:lobby.ump:193' },
    { name: 'isOnline', type: 'Boolean', source: 'lib:lobby.ump:195' },
    { name: 'isAbsent', type: 'Boolean', source: 'lib:lobby.ump:196' },
    { name: 'hasLeft', type: 'Boolean', source: 'lib:lobby.ump:197' },
  ],
  methods: [
    { name: 'isAllyOf', source: 'players.ump:47' },
    { name: 'plotsWith', source: 'players.ump:51' },
  ],
  events: [
    { name: 'voteOut', source: 'players.ump:34' },
    { name: 'kill', source: 'players.ump:35' },
    { name: 'walkOut', source: 'players.ump:36' },
    { name: 'revive', source: 'players.ump:39' },
    {
      name: 'noteConnection',
      parameters: [{ name: 'online', type: 'Boolean' }],
      source: 'lib:lobby.ump:201',
    },
    { name: 'depart', source: 'lib:lobby.ump:202' },
  ],
  machines: [
    { name: 'life', logic: playerLifeMachine, source: 'players.ump:32' },
    {
      name: 'attendance',
      logic: playerAttendanceMachine,
      source: 'lib:lobby.ump:199',
    },
  ],
  invariants: [
    {
      source: 'seats.ump:56',
      text: '!isReady || character != null',
      holds: (player: Player) => !player.isReady || player.character != null,
      reason: (): string => 'Make up a character first',
    },
    {
      source: 'seats.ump:57',
      text: '!isReady || isSeated',
      holds: (player: Player) => !player.isReady || player.isSeated,
      reason: (): string => 'Take a seat first',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9wbGF5ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9zZWF0cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL2xvYmJ5LnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS90b3duLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7OztBQUlBOztBQ0FBO0FDa0NBOztBRjlCQTs7QUFHQTs7QUFJQTtBQUFBOztBQUdBO0FBRUE7O0FBR0E7O0FBR0E7QUN5QkE7QUM0SUE7QUZoS0E7QUV1S0E7O0FGMUtBO0FBQUE7OztBQUNBO0FBQUE7OztBQ3dCQTtBQUFBOzs7QUMySUE7QUFBQTs7O0FBRUE7QUFBQTs7O0FBQ0E7QUFBQTs7O0FBQ0E7QUFBQTs7O0FGbktBO0FBQUE7OztBQUNBO0FBQUE7OztBQUNBO0FBQUE7OztBQUdBO0FBQUE7OztBRWtLQTtBQUFBOzs7QUFDQTtBQUFBOzs7O0FGM0pBO0FBQ0E7OztBQUdBO0FBQ0E7Ozs7QUFwQ0E7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7OztBQUtBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FHZEE7Ozs7Ozs7Ozs7Ozs7QUhNQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFNQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FDcUNBO0FBQUE7Ozs7O0FBQ0E7QUFBQSJ9
