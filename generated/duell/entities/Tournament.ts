// Ruleloom generated entities/Tournament.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Round, Square } from '../entities.js';
import { Side } from '../enums.js';
import { tournamentStatusMachine } from '../machines/tournamentStatusMachine.js';
import type { DuellRoom } from './DuellRoom.js';
import type { Player } from './Player.js';

export class Tournament extends Entity {
  declare readonly $types: EntityTypes<'Tournament', TournamentInit, TournamentEvents, 'status'>;
  declare room: DuellRoom;
  declare readonly south: Player;
  declare readonly north: Player;
  declare squares: readonly Square[];
  declare rounds: readonly Round[];
  /** The score at which a saved tournament was resumed. */
  declare readonly southCarried: number;
  declare readonly northCarried: number;
  /** Those who have asked for another round. */
  declare willing: readonly Player[];
  /** To leave is to lose the tournament, whatever the score. */
  declare forfeited: Player | null;
  declare readonly status: TournamentStatus;

  get players(): readonly Player[] {
    return [this.south, this.north];
  }

  /** A computer plays for as long as it is asked to, so only these resign, go on or stop. */
  get humans(): readonly Player[] {
    return this.players.filter((player) => !player.isComputer);
  }

  /** The round that is on the board. */
  get round(): Round {
    return this.rounds.at(-1)!;
  }

  /** The rounds that each side has won. */
  get southScore(): number {
    return this.southCarried + this.winsOf(Side.South);
  }

  get northScore(): number {
    return this.northCarried + this.winsOf(Side.North);
  }

  get roundNumber(): number {
    return this.southScore + this.northScore + (this.round.ending ? 0 : 1);
  }

  get isOver(): boolean {
    return this.$isIn('status', 'Over');
  }

  /** Empty while the tournament goes on, and if it ends level. */
  get winners(): readonly Player[] {
    if (this.forfeited) return this.players.filter((player) => player != this.forfeited);
    if (!this.isOver || this.southScore == this.northScore) return [];
    return [this.southScore > this.northScore ? this.south : this.north];
  }

  /** Asks for another round. Unless the sender is named, it speaks for both players. */
  playOn(): boolean {
    return this.$send('playOn');
  }

  /** Either player may end the tournament. */
  finish(): boolean {
    return this.$send('finish');
  }

  playerOn(side: Side): Player {
    return side == Side.South ? this.south : this.north;
  }

  sideOf(player: unknown): Side | null {
    if (player == this.south) return Side.South;
    return player == this.north ? Side.North : null;
  }

  /** The square with a name such as e3. */
  squareNamed(name: string): Square | null {
    return this.squares.find((square) => square.name == name) ?? null;
  }

  begin(): void {
    this.openRound();
  }

  /** Clears the board, sets out the dice, and tosses for the first move. */
  private openRound(): void {
    const next = this.$world.create(Round, { tournament: this });
    this.rounds.at(-2)?.putAway();
    next.setOut();
    next.toss();
  }

  private winsOf(side: Side): number {
    return this.rounds.filter((one) => one.isScored && one.victor == side).length;
  }

  addSquare(square: Square): boolean {
    return this.$add('squares', square);
  }

  removeSquare(square: Square): boolean {
    return this.$remove('squares', square);
  }

  /** Adds to `squares` at an index. False if it is there already. */
  addSquareAt(square: Square, index: number): boolean {
    return this.$add('squares', square, { index });
  }

  /** Puts it at an index of `squares`, whether or not it was there. */
  addOrMoveSquareAt(square: Square, index: number): boolean {
    return this.$add('squares', square, { index, move: true });
  }

  addRound(round: Round): boolean {
    return this.$add('rounds', round);
  }

  removeRound(round: Round): boolean {
    return this.$remove('rounds', round);
  }

  /** Adds to `rounds` at an index. False if it is there already. */
  addRoundAt(round: Round, index: number): boolean {
    return this.$add('rounds', round, { index });
  }

  /** Puts it at an index of `rounds`, whether or not it was there. */
  addOrMoveRoundAt(round: Round, index: number): boolean {
    return this.$add('rounds', round, { index, move: true });
  }

  addWilling(willing: Player): boolean {
    return this.$add('willing', willing);
  }

  removeWilling(willing: Player): boolean {
    return this.$remove('willing', willing);
  }

  /** Adds to `willing` at an index. False if it is there already. */
  addWillingAt(willing: Player, index: number): boolean {
    return this.$add('willing', willing, { index });
  }

  /** Puts it at an index of `willing`, whether or not it was there. */
  addOrMoveWillingAt(willing: Player, index: number): boolean {
    return this.$add('willing', willing, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Tournament. */
export interface TournamentInit {
  room?: DuellRoom;
  south?: Player;
  north?: Player;
  squares?: readonly Square[];
  rounds?: readonly Round[];
  southCarried?: number;
  northCarried?: number;
  willing?: readonly Player[];
  forfeited?: Player | null;
}

/** The events of the class Tournament, each with its arguments. */
export interface TournamentEvents {
  playOn: object;
  finish: object;
}

/** The states of `Tournament.status`. */
export type TournamentStatus = 'InRound' | 'BetweenRounds' | 'Over';

export const tournamentDefinition: ClassDefinition<Tournament> = {
  name: 'Tournament',
  entity: Tournament,
  source: 'tournament.ump:3',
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
      name: 'southCarried',
      type: 'Integer',
      initial: () => 0,
      immutable: true,
      source: 'tournament.ump:21',
      literal: true,
    },
    {
      name: 'northCarried',
      type: 'Integer',
      initial: () => 0,
      immutable: true,
      source: 'tournament.ump:22',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'room',
      type: 'DuellRoom',
      min: 1,
      max: 1,
      opposite: 'tournament',
      source: 'room.ump:15',
    },
    {
      name: 'south',
      type: 'Player',
      min: 1,
      max: 1,
      immutable: true,
      source: 'tournament.ump:6',
    },
    {
      name: 'north',
      type: 'Player',
      min: 1,
      max: 1,
      immutable: true,
      source: 'tournament.ump:7',
    },
    {
      name: 'squares',
      type: 'Square',
      min: 72,
      max: 72,
      opposite: 'tournament',
      composite: true,
      source: 'tournament.ump:14',
    },
    {
      name: 'rounds',
      type: 'Round',
      min: 0,
      max: Infinity,
      opposite: 'tournament',
      composite: true,
      source: 'tournament.ump:15',
    },
    {
      name: 'willing',
      type: 'Player',
      min: 0,
      max: Infinity,
      source: 'tournament.ump:32',
    },
    {
      name: 'forfeited',
      type: 'Player',
      min: 0,
      max: 1,
      source: 'tournament.ump:35',
    },
  ],
  derived: [
    {
      name: 'players',
      type: { list: { entity: 'Player' } },
      source: 'tournament.ump:9',
    },
    {
      name: 'humans',
      type: { list: { entity: 'Player' } },
      source: 'tournament.ump:12',
    },
    { name: 'round', type: { entity: 'Round' }, source: 'tournament.ump:18' },
    { name: 'southScore', type: 'Integer', source: 'tournament.ump:26' },
    { name: 'northScore', type: 'Integer', source: 'tournament.ump:27' },
    { name: 'roundNumber', type: 'Integer', source: 'tournament.ump:29' },
    { name: 'isOver', type: 'Boolean', source: 'tournament.ump:37' },
    {
      name: 'winners',
      type: { list: { entity: 'Player' } },
      source: 'tournament.ump:40',
    },
  ],
  methods: [
    { name: 'playerOn', source: 'tournament.ump:73' },
    { name: 'sideOf', source: 'tournament.ump:77' },
    { name: 'squareNamed', source: 'tournament.ump:83' },
    {
      name: 'begin',
      source: 'tournament.ump:87',
      pre: [
        {
          source: 'tournament.ump:88',
          text: 'rounds.length == 0',
          holds: (tournament: Tournament) => tournament.rounds.length == 0,
          reason: (): string => 'The tournament has begun already',
        },
      ],
    },
    { name: 'openRound', source: 'tournament.ump:93' },
    { name: 'winsOf', source: 'tournament.ump:100' },
  ],
  events: [
    { name: 'playOn', source: 'tournament.ump:55' },
    { name: 'finish', source: 'tournament.ump:61' },
  ],
  machines: [
    {
      name: 'status',
      logic: tournamentStatusMachine,
      source: 'tournament.ump:46',
    },
  ],
  invariants: [
    {
      source: 'tournament.ump:8',
      text: 'south != north',
      holds: (tournament: Tournament) => tournament.south != tournament.north,
      reason: (): string => 'Duell needs two players',
    },
    {
      source: 'tournament.ump:23',
      text: 'southCarried >= 0 && northCarried >= 0',
      holds: (tournament: Tournament) =>
        tournament.southCarried >= 0 && tournament.northCarried >= 0,
      reason: (): string => 'A score cannot be negative',
    },
  ],
  injections: [
    {
      on: 'create',
      source: 'tournament.ump:104',
      run(tournament: Tournament, proceed: (init: TournamentInit) => void, init: TournamentInit) {
        proceed(init);
        for (let index = 0; index < 72; index++) { $lap('tournament.ump:105'); tournament.$world.create(Square, { tournament: tournament, index }); }
      },
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC90b3VybmFtZW50LnVtcCIsIi4uLy4uLy4uL21vZGVscy9kdWVsbC9yb29tLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvcmVmZXJlZWQudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7QUFFQTs7QUNZQTtBRFRBO0FBQ0E7QUFPQTtBQUNBOztBQU1BO0FBQ0E7O0FBVUE7O0FBR0E7QUFXQTs7QUFyQ0E7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFNQTtBQUFBOzs7O0FBUUE7QUFBQTs7O0FBQ0E7QUFBQTs7O0FBRUE7QUFBQTs7O0FBUUE7QUFBQTs7OztBQUdBO0FBQUE7QUFFQTtBQUNBOzs7O0FBWUE7QUFBQTs7OztBQU1BO0FBQUE7OztBQVlBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTs7OztBQUlBO0FBQ0E7OztBQUdBO0FBRUE7Ozs7QUFJQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7QUFHQTtBQUNBOzs7O0FBdkZBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7QUFDQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7O0FBaUJBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUUzQkE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUZtRkE7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQWhGQTtBQUFBOzs7Ozs7QUFlQTtBQUFBOzs7Ozs7O0FBaUZBOztBQUNBIn0=
