// Ruleloom generated entities/DuellRoom.ts from models/duell.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Human, Round, Tournament } from '../entities.js';
import { Level, type Side } from '../enums.js';
import { duellRoomPhaseMachine } from '../machines/duellRoomPhaseMachine.js';
import type { Player } from './Player.js';
import type { Room } from './Room.js';

/** The root, on one screen as well as online. Whoever joined first plays South. */
export class DuellRoom extends Entity implements Room {
  declare readonly $types: EntityTypes<'DuellRoom', DuellRoomInit, DuellRoomEvents, 'phase'>;
  declare tournament: Tournament | null;
  /** Whether the room is listed for anyone to join. */
  declare isPublic: boolean;
  /** The wait between everyone being ready and the game starting. */
  declare countdownSeconds: number;
  /** How long the room waits for a player who has lost their connection. */
  declare graceSeconds: number;
  /** In the order of joining. Whoever leaves a game stays here until it has been put away. */
  declare players: readonly Player[];
  declare readonly phase: DuellRoomPhase;

  get minPlayers(): number {
    return 2;
  }

  get maxPlayers(): number {
    return 2;
  }

  get winners(): readonly Player[] {
    return this.tournament?.winners ?? [];
  }

  get isOver(): boolean {
    return this.tournament?.isOver ?? false;
  }

  /** The server makes their moves. */
  get playedByServer(): readonly Player[] {
    return this.members.filter((player) => player.isComputer);
  }

  /** A computer is ready, for a game or a rematch, as soon as it has nothing left to do. */
  get isComputerUnready(): boolean {
    return this.playedByServer.some((player) => !player.isReady && this.stillToDo(player) == null);
  }

  /** Computers do not stay behind when everyone else has left. */
  get areComputersAlone(): boolean {
    return this.members.length > 0 && this.members.every((player) => player.isComputer);
  }

  /** Those who have not left. */
  get members(): readonly Player[] {
    return this.players.filter((player) => !player.hasLeft);
  }

  /** Those who are present, or have only just lost their connection. */
  get awaited(): readonly Player[] {
    return this.members.filter((player) => !player.isAbsent);
  }

  /** Of those, whoever has been in the room longest. */
  get host(): Player | null {
    return [...this.awaited, ...this.members].find((player) => this.isPerson(player)) ?? null;
  }

  /** An absent player's place goes to a newcomer who needs it. */
  get isFull(): boolean {
    return this.awaited.length >= this.maxPlayers;
  }

  get hasEnough(): boolean {
    return this.members.filter((player) => player.isOnline).length >= this.minPlayers;
  }

  get areAllReady(): boolean {
    return this.awaited.some((player) => this.isPerson(player)) && this.awaited.every((player) => player.isReady);
  }

  /** Seats a computer player. `dismiss` removes it again. */
  addComputer(strength: Level): boolean {
    return this.$send('addComputer', { strength });
  }

  /** The server sends this for a newcomer. */
  join(name: string): boolean {
    return this.$send('join', { name });
  }

  /** The server sends this when a player leaves for good. */
  leave(player: Player): boolean {
    return this.$send('leave', { player });
  }

  /** The server sends this when a player's connection comes or goes. */
  presence(player: Player, online: boolean): boolean {
    return this.$send('presence', { player, online });
  }

  /** The sender is ready to play. */
  ready(): boolean {
    return this.$send('ready');
  }

  /** The sender is not ready after all. */
  unready(): boolean {
    return this.$send('unready');
  }

  /** Lists the room for anyone to join, or takes it off the list. */
  publish(listed: boolean): boolean {
    return this.$send('publish', { listed });
  }

  /** Sends a player away. Once the game has started, only an absent one. */
  dismiss(player: Player): boolean {
    return this.$send('dismiss', { player });
  }

  /** Cuts the countdown short. */
  startNow(): boolean {
    return this.$send('startNow');
  }

  /** The sender would like to play again, and so is ready. `unready` takes it back. */
  rematch(): boolean {
    return this.$send('rematch');
  }

  /** Goes back to the lobby without waiting for everyone to ask. */
  reopen(): boolean {
    return this.$send('reopen');
  }

  /**
   * Takes up a saved tournament, in the place of one in which nobody has moved. The round that it
   * returns has an empty board, so its dice must be placed in the same step.
   */
  resume(southCarried: number, northCarried: number, turn: Side): Round {
    const { south, north } = this.tournament!;
    this.tournament!.delete();
    const resumed = this.$world.create(Tournament, { room: this, south, north, southCarried, northCarried });
    return this.$world.create(Round, { tournament: resumed, turn });
  }

  protected admit(name: string): void {
    this.$world.create(Human, { room: this, name });
  }

  private beginGame(): void {
    this.$world.create(Tournament, { room: this, south: this.players[0]!, north: this.players[1]! }).begin();
  }

  private forfeit(player: Player): void {
    if (!this.tournament) return;
    this.tournament.forfeited = player;
    if (!this.tournament.round.ending) this.tournament.round.concede(this.tournament.sideOf(player)!);
  }

  private clearGame(): void {
    this.tournament?.delete();
  }

  /** A game with one kind of computer player offers one strength. */
  offersStrength(strength: Level): boolean {
    return strength != null;
  }

  /** What to call a computer player. The first number that gives a free name is taken. */
  computerName(number: number): string {
    return number == 1 ? 'Computer' : `Computer ${number}`;
  }

  protected isPerson(player: Player): boolean {
    return !player.isComputer;
  }

  /** A game's own names may run out. */
  protected freeComputerName(): string {
    for (let nth = 1; ; nth++) {
      $lap('lib:computers.ump:65');
      const name = nth <= this.players.length + 1 ? this.computerName(nth) : `Computer ${nth}`;
      if (!this.namesake(name)) return name;
    }
  }

  protected readyComputers(): void {
    for (const player of this.playedByServer) { $lap('lib:computers.ump:72'); if (this.stillToDo(player) == null) player.isReady = true; }
  }

  protected withdrawComputers(): void {
    for (const player of this.playedByServer) { $lap('lib:computers.ump:76'); if (!this.isOver) this.withdraw(player); }
  }

  /** What a player must do before they can be ready, such as "Take a seat first"; or null. */
  stillToDo(_player: Player): string | null {
    return null;
  }

  /** The game's events that are nobody's turn, since they give up, bargain or step back. */
  protected courtesies(): readonly string[] {
    return [
      'resign', 'concede', 'surrender', 'forfeit', 'giveUp', 'quit',
      'offerDraw', 'acceptDraw', 'claimDraw', 'undo', 'takeBack',
    ];
  }

  /** Whether computer players leave the events of that name to people. */
  isCourtesy(event: string): boolean {
    return ['leave', 'presence', 'unready', 'dismiss', ...this.courtesies()].includes(event);
  }

  /** Whether all that the room offers is settings, which computer players do not choose. */
  isBetweenGames(): boolean {
    return !this.$isIn('phase', 'Playing');
  }

  /** The game starts without those who never said that they were ready. */
  protected enterGame(): void {
    for (const player of this.players) {
      $lap('lib:lobby.ump:186');
      if (player.isReady) player.isReady = false;
      else player.delete();
    }
    this.beginGame();
  }

  protected withdraw(player: Player): void {
    if (player.depart()) this.forfeit(player);
  }

  protected leaveGame(): void {
    this.clearGame();
    for (const player of this.players) { $lap('lib:lobby.ump:199'); if (player.hasLeft) player.delete(); }
  }

  /** Without control characters and runs of spaces, and empty if nothing in it can be seen. */
  protected tidyName(text: string): string {
    const tidy = text.normalize().replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
    return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(tidy) ? tidy : '';
  }

  /** An absent player may have lost their seat's key, so their name is not kept from a newcomer. */
  private namesake(text: string): Player | null {
    const wanted = this.tidyName(text).toLowerCase();
    return this.players.find((player) => player.name.toLowerCase() == wanted) ?? null;
  }

  addPlayer(player: Player): boolean {
    return this.$add('players', player);
  }

  removePlayer(player: Player): boolean {
    return this.$remove('players', player);
  }

  /** Adds to `players` at an index. False if it is there already. */
  addPlayerAt(player: Player, index: number): boolean {
    return this.$add('players', player, { index });
  }

  /** Puts it at an index of `players`, whether or not it was there. */
  addOrMovePlayerAt(player: Player, index: number): boolean {
    return this.$add('players', player, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class DuellRoom. */
export interface DuellRoomInit {
  tournament?: Tournament | null;
  isPublic?: boolean;
  countdownSeconds?: number;
  graceSeconds?: number;
  players?: readonly Player[];
}

/** The events of the class DuellRoom, each with its arguments. */
export interface DuellRoomEvents {
  addComputer: { strength: Level };
  join: { name: string };
  leave: { player: Player };
  presence: { player: Player; online: boolean };
  ready: object;
  unready: object;
  publish: { listed: boolean };
  dismiss: { player: Player };
  startNow: object;
  rematch: object;
  reopen: object;
}

/** The states of `DuellRoom.phase`. */
export type DuellRoomPhase = { readonly Lobby: 'Waiting' | 'Countdown' } | 'Playing' | 'Over';

export const duellRoomDefinition: ClassDefinition<DuellRoom> = {
  name: 'DuellRoom',
  entity: DuellRoom,
  source: 'room.ump:9',
  interfaces: ['Room'],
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
      name: 'isPublic',
      type: 'Boolean',
      initial: () => false,
      source: 'lib:lobby.ump:42',
      literal: true,
    },
    {
      name: 'countdownSeconds',
      type: 'Integer',
      initial: () => 3,
      source: 'lib:lobby.ump:45',
      literal: true,
    },
    {
      name: 'graceSeconds',
      type: 'Integer',
      initial: () => 60,
      source: 'lib:lobby.ump:49',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'tournament',
      type: 'Tournament',
      min: 0,
      max: 1,
      opposite: 'room',
      composite: true,
      source: 'room.ump:15',
    },
    {
      name: 'players',
      type: 'Player',
      min: 0,
      max: Infinity,
      opposite: 'room',
      composite: true,
      source: 'lib:lobby.ump:53',
    },
  ],
  derived: [
    { name: 'minPlayers', type: 'Integer', source: 'room.ump:12' },
    { name: 'maxPlayers', type: 'Integer', source: 'room.ump:13' },
    {
      name: 'winners',
      type: { list: { entity: 'Player' } },
      source: 'room.ump:17',
    },
    { name: 'isOver', type: 'Boolean', source: 'room.ump:18' },
    {
      name: 'playedByServer',
      type: { list: { entity: 'Player' } },
      source: 'lib:computers.ump:21',
    },
    {
      name: 'isComputerUnready',
      type: 'Boolean',
      source: 'lib:computers.ump:24',
    },
    {
      name: 'areComputersAlone',
      type: 'Boolean',
      source: 'lib:computers.ump:29',
    },
    {
      name: 'members',
      type: { list: { entity: 'Player' } },
      source: 'lib:lobby.ump:56',
    },
    {
      name: 'awaited',
      type: { list: { entity: 'Player' } },
      source: 'lib:lobby.ump:59',
    },
    {
      name: 'host',
      type: { optional: { entity: 'Player' } },
      source: 'lib:lobby.ump:62',
    },
    { name: 'isFull', type: 'Boolean', source: 'lib:lobby.ump:65' },
    { name: 'hasEnough', type: 'Boolean', source: 'lib:lobby.ump:67' },
    { name: 'areAllReady', type: 'Boolean', source: 'lib:lobby.ump:68' },
  ],
  methods: [
    {
      name: 'resume',
      source: 'room.ump:22',
      pre: [
        {
          source: 'room.ump:23',
          text: 'tournament?.rounds.length == 1 && tournament.round.moves.length == 0 && !tournament.round.ending',
          holds: (duellRoom: DuellRoom) =>
            duellRoom.tournament?.rounds.length == 1 && duellRoom.tournament.round.moves.length == 0 && !duellRoom.tournament.round.ending,
          reason: (): string => 'Only a new tournament can give way to a saved one',
        },
      ],
    },
    { name: 'admit', source: 'room.ump:31' },
    { name: 'beginGame', source: 'room.ump:35' },
    { name: 'forfeit', source: 'room.ump:39' },
    { name: 'clearGame', source: 'room.ump:45' },
    { name: 'offersStrength', source: 'lib:computers.ump:13' },
    { name: 'computerName', source: 'lib:computers.ump:16' },
    { name: 'isPerson', source: 'lib:computers.ump:59' },
    { name: 'freeComputerName', source: 'lib:computers.ump:64' },
    { name: 'readyComputers', source: 'lib:computers.ump:71' },
    { name: 'withdrawComputers', source: 'lib:computers.ump:75' },
    { name: 'stillToDo', source: 'lib:lobby.ump:23' },
    { name: 'courtesies', source: 'lib:lobby.ump:26' },
    { name: 'isCourtesy', source: 'lib:lobby.ump:175' },
    { name: 'isBetweenGames', source: 'lib:lobby.ump:180' },
    { name: 'enterGame', source: 'lib:lobby.ump:185' },
    { name: 'withdraw', source: 'lib:lobby.ump:193' },
    { name: 'leaveGame', source: 'lib:lobby.ump:197' },
    { name: 'tidyName', source: 'lib:lobby.ump:203' },
    { name: 'namesake', source: 'lib:lobby.ump:209' },
  ],
  events: [
    {
      name: 'addComputer',
      parameters: [{ name: 'strength', type: { enum: Level, name: 'Level' } }],
      source: 'lib:computers.ump:34',
    },
    {
      name: 'join',
      parameters: [{ name: 'name', type: 'String' }],
      source: 'lib:lobby.ump:75',
    },
    {
      name: 'leave',
      parameters: [{ name: 'player', type: { entity: 'Player' } }],
      source: 'lib:lobby.ump:87',
    },
    {
      name: 'presence',
      parameters: [
        { name: 'player', type: { entity: 'Player' } },
        { name: 'online', type: 'Boolean' },
      ],
      source: 'lib:lobby.ump:90',
    },
    { name: 'ready', source: 'lib:lobby.ump:93' },
    { name: 'unready', source: 'lib:lobby.ump:99' },
    {
      name: 'publish',
      parameters: [{ name: 'listed', type: 'Boolean' }],
      source: 'lib:lobby.ump:104',
    },
    {
      name: 'dismiss',
      parameters: [{ name: 'player', type: { entity: 'Player' } }],
      source: 'lib:lobby.ump:109',
    },
    { name: 'startNow', source: 'lib:lobby.ump:127' },
    { name: 'rematch', source: 'lib:lobby.ump:152' },
    { name: 'reopen', source: 'lib:lobby.ump:161' },
  ],
  machines: [
    {
      name: 'phase',
      logic: duellRoomPhaseMachine,
      source: 'lib:computers.ump:31',
    },
  ],
  invariants: [
    {
      source: 'lib:lobby.ump:46',
      text: 'countdownSeconds >= 1 && countdownSeconds <= 60',
      holds: (duellRoom: DuellRoom) =>
        duellRoom.countdownSeconds >= 1 && duellRoom.countdownSeconds <= 60,
      reason: (): string => 'The countdown lasts 1 to 60 seconds',
    },
    {
      source: 'lib:lobby.ump:50',
      text: 'graceSeconds >= 1 && graceSeconds <= 3600',
      holds: (duellRoom: DuellRoom) =>
        duellRoom.graceSeconds >= 1 && duellRoom.graceSeconds <= 3600,
      reason: (): string => 'The grace lasts 1 to 3600 seconds',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9kdWVsbC9yb29tLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9jb21wdXRlcnMudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9yZWZlcmVlZC51bXAiXSwibmFtZXMiOltdLCJtYXBwaW5ncyI6Ijs7Ozs7Ozs7Ozs7QUFRQTs7QUFNQTs7QUMyQkE7O0FBR0E7O0FBSUE7O0FBSUE7QUN0QkE7O0FGbkJBO0FBQUE7OztBQUNBO0FBQUE7OztBQUlBO0FBQUE7OztBQUNBO0FBQUE7Ozs7QUVHQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUQyQkE7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFHQTtBQUFBOzs7O0FBR0E7QUFBQTs7O0FBRUE7QUFBQTs7O0FBQ0E7QUFBQTs7OztBQ2xDQTtBQUFBOzs7O0FEeUNBO0FBQUE7Ozs7QUFZQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFNQTtBQUFBOzs7O0FBS0E7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUFrQkE7QUFBQTs7OztBQXlCQTtBQUFBOzs7O0FBU0E7QUFBQTs7Ozs7OztBRDNJQTtBQUdBO0FBQ0E7QUFDQTtBQUNBOzs7QUFHQTtBQUNBOzs7QUFHQTtBQUNBOzs7QUFHQTtBQUNBO0FBQ0E7QUFDQTs7O0FBR0E7QUFDQTs7OztBRWpDQTtBQUFBOzs7O0FBR0E7QUFDQTs7O0FBMENBO0FBQ0E7Ozs7QUFJQTtBQUNBOztBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7QUFHQTtBQUNBOzs7O0FEckRBO0FBQUE7Ozs7QUFHQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7QUFrSkE7QUFDQTs7OztBQUlBO0FBQ0E7Ozs7QUFJQTtBQUNBOztBQUNBO0FBQ0E7O0FBRUE7OztBQUdBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTs7OztBQUlBO0FBQ0E7QUFDQTs7OztBQUlBO0FBQ0E7QUFDQTs7OztBQTlKQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFaERBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBSGtCQTtBQUNBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FDc0JBO0FBQUE7Ozs7OztBQUlBO0FBQUEifQ==
