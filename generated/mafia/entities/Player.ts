// Ruleloom generated entities/Player.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { Entity, statics, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Role, Strength } from '../enums.js';
import { playerAttendanceMachine } from '../machines/playerAttendanceMachine.js';
import { playerLifeMachine } from '../machines/playerLifeMachine.js';
import type { Finding } from './Finding.js';
import type { Persona } from './Persona.js';
import type { Town } from './Town.js';

export class Player extends Entity {
  declare readonly $types: EntityTypes<'Player', PlayerInit, PlayerEvents, 'life' | 'attendance', 'choice' | 'role'>;
  declare table: Town | null;
  declare room: Town;
  /** Whom they vote for today. It stands until nightfall. */
  declare vote: Player | null;
  declare voters: readonly Player[];
  /** Whom they point at in this turn. */
  declare choice: Player | null;
  declare findings: readonly Finding[];
  /** Their real name. */
  declare name: string;
  /** The mafiosi know each other, and the town learns the role of whomever it votes out. */
  declare role: Role | null;
  /** Whether they have had enough of the role reveal or the debate. */
  declare isDone: boolean;
  /** Whether they are dead, and have chosen to see every secret. The whole table knows that. */
  declare isWatching: boolean;
  declare character: Persona | null;
  declare isReady: boolean;
  /** Empty for a person. */
  declare strength: Strength | null;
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

  get isComputer(): boolean {
    return this.strength != null;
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

  /** In their own turn, the living mafiosi see each other's votes. */
  protected plotsWith(other: Player): boolean {
    return this.room.$isIn('phase', 'Playing.Night.Mafia') && other.isAlive && this.isAllyOf(other);
  }

  /** Whether both are mafiosi. */
  isAllyOf(other: Player): boolean {
    return other.role == Role.Mafioso && this.role == Role.Mafioso;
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
  vote?: Player | null;
  voters?: readonly Player[];
  choice?: Player | null;
  findings?: readonly Finding[];
  name: string;
  role?: Role | null;
  isDone?: boolean;
  isWatching?: boolean;
  character?: Persona | null;
  isReady?: boolean;
  strength?: Strength | null;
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
  source: 'day.ump:60',
  editable: [
    {
      source: 'lib:refereed.ump:5',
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
      source: 'players.ump:16',
      literal: true,
    },
    {
      name: 'isWatching',
      type: 'Boolean',
      initial: () => false,
      source: 'players.ump:19',
      literal: true,
    },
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
      source: 'lib:lobby.ump:53',
    },
    {
      name: 'vote',
      type: 'Player',
      min: 0,
      max: 1,
      opposite: 'voters',
      source: 'day.ump:62',
    },
    {
      name: 'voters',
      type: 'Player',
      min: 0,
      max: Infinity,
      opposite: 'vote',
      source: 'day.ump:62',
    },
    {
      name: 'choice',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'night.ump:78',
        text: '$viewer == this || plotsWith($viewer) || $viewer.seesAll',
        holds: (player: Player) =>
          statics.viewer<Player>(player.$world) == player || player['plotsWith'](statics.viewer<Player>(player.$world)) || statics.viewer<Player>(player.$world).seesAll,
      },
      source: 'night.ump:78',
    },
    {
      name: 'findings',
      type: 'Finding',
      min: 0,
      max: Infinity,
      opposite: 'detective',
      composite: true,
      source: 'night.ump:80',
    },
    {
      name: 'character',
      type: 'Persona',
      min: 0,
      max: 1,
      opposite: 'player',
      composite: true,
      source: 'seats.ump:59',
    },
  ],
  derived: [
    { name: 'isAlive', type: 'Boolean', source: 'players.ump:21' },
    { name: 'seesAll', type: 'Boolean', source: 'players.ump:22' },
    { name: 'isSeated', type: 'Boolean', source: 'seats.ump:61' },
    { name: 'isHost', type: 'Boolean', source: 'lib:lobby.ump:220' },
    { name: 'isOnline', type: 'Boolean', source: 'lib:lobby.ump:222' },
    { name: 'isAbsent', type: 'Boolean', source: 'lib:lobby.ump:223' },
    { name: 'hasLeft', type: 'Boolean', source: 'lib:lobby.ump:224' },
    { name: 'isComputer', type: 'Boolean', source: 'lib:computers.ump:84' },
  ],
  methods: [
    { name: 'plotsWith', source: 'night.ump:83' },
    { name: 'isAllyOf', source: 'players.ump:39' },
  ],
  events: [
    { name: 'voteOut', source: 'players.ump:26' },
    { name: 'kill', source: 'players.ump:27' },
    { name: 'walkOut', source: 'players.ump:28' },
    { name: 'revive', source: 'players.ump:31' },
    {
      name: 'noteConnection',
      parameters: [{ name: 'online', type: 'Boolean' }],
      source: 'lib:lobby.ump:228',
    },
    { name: 'depart', source: 'lib:lobby.ump:229' },
  ],
  machines: [
    { name: 'life', logic: playerLifeMachine, source: 'players.ump:24' },
    {
      name: 'attendance',
      logic: playerAttendanceMachine,
      source: 'lib:lobby.ump:226',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9kYXkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL21hZmlhL3NlYXRzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL21hZmlhL25pZ2h0LnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9wbGF5ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvY29tcHV0ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvcmVmZXJlZWQudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7O0FBMkRBOztBQ3ZEQTtBQ2dEQTs7QUZTQTtBQUFBOztBR2dCQTtBQUVBOztBQ3ZFQTs7QUFHQTs7QUFJQTs7QUFHQTtBSHdDQTtBQ2dLQTs7QUd4SUE7QUQzREE7QUYwTUE7O0FFN01BO0FBQUE7OztBQUNBO0FBQUE7OztBSHVDQTtBQUFBOzs7QUMrSkE7QUFBQTs7O0FBRUE7QUFBQTs7O0FBQ0E7QUFBQTs7O0FBQ0E7QUFBQTs7O0FHNUlBO0FBQUE7OztBRDFEQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFDQTtBQUFBOzs7QUFHQTtBQUFBOzs7QUZxTUE7QUFBQTs7O0FBQ0E7QUFBQTs7OztBQ2xKQTtBQUNBOzs7O0FDN0NBO0FBQ0E7Ozs7QUpzQkE7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7OztBR2tCQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUczRUE7Ozs7Ozs7Ozs7Ozs7QUZRQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QURpRUEifQ==
