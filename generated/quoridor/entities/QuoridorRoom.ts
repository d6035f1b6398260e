// Ruleloom generated entities/QuoridorRoom.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { lap as $lap, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { QuoridorPlayer } from '../entities.js';
import { Strength } from '../enums.js';
import { quoridorRoomPhaseMachine } from '../machines/quoridorRoomPhaseMachine.js';
import { QuoridorSystem, type QuoridorSystemInit } from './QuoridorSystem.js';
import type { Room } from './Room.js';
import type { User } from './User.js';

/** Whoever joined first plays White. */
export class QuoridorRoom extends QuoridorSystem implements Room {
  declare readonly $types: EntityTypes<'QuoridorSystem' | 'QuoridorRoom', QuoridorRoomInit, QuoridorRoomEvents, 'phase'>;
  /** Whether the room is listed for anyone to join. */
  declare isPublic: boolean;
  /** The wait between everyone being ready and the game starting. */
  declare countdownSeconds: number;
  /** How long the room waits for a player who has lost their connection. */
  declare graceSeconds: number;
  /** In the order of joining. Whoever leaves a game stays here until it has been put away. */
  declare players: readonly QuoridorPlayer[];
  declare readonly phase: QuoridorRoomPhase;

  get minPlayers(): number {
    return 2;
  }

  get maxPlayers(): number {
    return 2;
  }

  get winners(): readonly User[] {
    return this.game?.winners ?? [];
  }

  get isOver(): boolean {
    return this.winners.length > 0;
  }

  /** The server makes their moves. */
  get playedByServer(): readonly QuoridorPlayer[] {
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
  get members(): readonly QuoridorPlayer[] {
    return this.players.filter((player) => !player.hasLeft);
  }

  /** Those who are present, or have only just lost their connection. */
  get awaited(): readonly QuoridorPlayer[] {
    return this.members.filter((player) => !player.isAbsent);
  }

  /** Of those, whoever has been in the room longest. */
  get host(): QuoridorPlayer | null {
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
  addComputer(strength: Strength): boolean {
    return this.$send('addComputer', { strength });
  }

  /** The server sends this for a newcomer. */
  join(name: string): boolean {
    return this.$send('join', { name });
  }

  /** The server sends this when a player leaves for good. */
  leave(player: QuoridorPlayer): boolean {
    return this.$send('leave', { player });
  }

  /** The server sends this when a player's connection comes or goes. */
  presence(player: QuoridorPlayer, online: boolean): boolean {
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
  dismiss(player: QuoridorPlayer): boolean {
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

  private beginGame(): void {
    this.startGame();
  }

  /** To leave is to resign. */
  private forfeit(player: QuoridorPlayer): void {
    if (this.game) this.game.resigned = player;
  }

  private clearGame(): void {
    this.game?.delete();
  }

  /** A game with one kind of computer player offers one strength. */
  offersStrength(strength: Strength): boolean {
    return strength != null;
  }

  /** What to call a computer player. The first number that gives a free name is taken. */
  computerName(number: number): string {
    return number == 1 ? 'Computer' : `Computer ${number}`;
  }

  protected isPerson(player: QuoridorPlayer): boolean {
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
  stillToDo(_player: QuoridorPlayer): string | null {
    return null;
  }

  /** The game's events that are nobody's turn, since they give up, bargain or step back. */
  protected courtesies(): readonly string[] {
    return [
      'resign', 'concede', 'surrender', 'forfeit', 'giveUp', 'quit',
      'offerDraw', 'acceptDraw', 'claimDraw', 'undo', 'takeBack',
    ];
  }

  /** Makes a newcomer's player. A game whose class of players is abstract supplies its own. */
  protected admit(name: string): void {
    this.$world.create(QuoridorPlayer, { room: this, name });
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

  protected withdraw(player: QuoridorPlayer): void {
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
  private namesake(text: string): QuoridorPlayer | null {
    const wanted = this.tidyName(text).toLowerCase();
    return this.players.find((player) => player.name.toLowerCase() == wanted) ?? null;
  }

  addPlayer(player: QuoridorPlayer): boolean {
    return this.$add('players', player);
  }

  removePlayer(player: QuoridorPlayer): boolean {
    return this.$remove('players', player);
  }

  /** Adds to `players` at an index. False if it is there already. */
  addPlayerAt(player: QuoridorPlayer, index: number): boolean {
    return this.$add('players', player, { index });
  }

  /** Puts it at an index of `players`, whether or not it was there. */
  addOrMovePlayerAt(player: QuoridorPlayer, index: number): boolean {
    return this.$add('players', player, { index, move: true });
  }
}

/** What `world.create` takes for the class QuoridorRoom. */
export interface QuoridorRoomInit extends QuoridorSystemInit {
  isPublic?: boolean;
  countdownSeconds?: number;
  graceSeconds?: number;
  players?: readonly QuoridorPlayer[];
}

/** The events of the class QuoridorRoom, each with its arguments. */
export interface QuoridorRoomEvents {
  addComputer: { strength: Strength };
  join: { name: string };
  leave: { player: QuoridorPlayer };
  presence: { player: QuoridorPlayer; online: boolean };
  ready: object;
  unready: object;
  publish: { listed: boolean };
  dismiss: { player: QuoridorPlayer };
  startNow: object;
  rematch: object;
  reopen: object;
}

/** The states of `QuoridorRoom.phase`. */
export type QuoridorRoomPhase = { readonly Lobby: 'Waiting' | 'Countdown' } | 'Playing' | 'Over';

export const quoridorRoomDefinition: ClassDefinition<QuoridorRoom> = {
  name: 'QuoridorRoom',
  entity: QuoridorRoom,
  source: 'room.ump:6',
  parent: 'QuoridorSystem',
  interfaces: ['Room'],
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
      name: 'players',
      type: 'QuoridorPlayer',
      min: 0,
      max: Infinity,
      opposite: 'room',
      composite: true,
      source: 'lib:lobby.ump:53',
    },
  ],
  derived: [
    { name: 'minPlayers', type: 'Integer', source: 'room.ump:9' },
    { name: 'maxPlayers', type: 'Integer', source: 'room.ump:10' },
    {
      name: 'winners',
      type: { list: { entity: 'User' } },
      source: 'room.ump:12',
    },
    { name: 'isOver', type: 'Boolean', source: 'room.ump:13' },
    {
      name: 'playedByServer',
      type: { list: { entity: 'QuoridorPlayer' } },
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
      type: { list: { entity: 'QuoridorPlayer' } },
      source: 'lib:lobby.ump:56',
    },
    {
      name: 'awaited',
      type: { list: { entity: 'QuoridorPlayer' } },
      source: 'lib:lobby.ump:59',
    },
    {
      name: 'host',
      type: { optional: { entity: 'QuoridorPlayer' } },
      source: 'lib:lobby.ump:62',
    },
    { name: 'isFull', type: 'Boolean', source: 'lib:lobby.ump:65' },
    { name: 'hasEnough', type: 'Boolean', source: 'lib:lobby.ump:67' },
    { name: 'areAllReady', type: 'Boolean', source: 'lib:lobby.ump:68' },
  ],
  methods: [
    { name: 'beginGame', source: 'room.ump:15' },
    { name: 'forfeit', source: 'room.ump:20' },
    { name: 'clearGame', source: 'room.ump:24' },
    { name: 'offersStrength', source: 'lib:computers.ump:13' },
    { name: 'computerName', source: 'lib:computers.ump:16' },
    { name: 'isPerson', source: 'lib:computers.ump:59' },
    { name: 'freeComputerName', source: 'lib:computers.ump:64' },
    { name: 'readyComputers', source: 'lib:computers.ump:71' },
    { name: 'withdrawComputers', source: 'lib:computers.ump:75' },
    { name: 'stillToDo', source: 'lib:lobby.ump:23' },
    { name: 'courtesies', source: 'lib:lobby.ump:26' },
    { name: 'admit', source: 'lib:lobby.ump:37' },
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
      parameters: [{ name: 'strength', type: { enum: Strength, name: 'Strength' } }],
      source: 'lib:computers.ump:34',
    },
    {
      name: 'join',
      parameters: [{ name: 'name', type: 'String' }],
      source: 'lib:lobby.ump:75',
    },
    {
      name: 'leave',
      parameters: [{ name: 'player', type: { entity: 'QuoridorPlayer' } }],
      source: 'lib:lobby.ump:87',
    },
    {
      name: 'presence',
      parameters: [
        { name: 'player', type: { entity: 'QuoridorPlayer' } },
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
      parameters: [{ name: 'player', type: { entity: 'QuoridorPlayer' } }],
      source: 'lib:lobby.ump:109',
    },
    { name: 'startNow', source: 'lib:lobby.ump:127' },
    { name: 'rematch', source: 'lib:lobby.ump:152' },
    { name: 'reopen', source: 'lib:lobby.ump:161' },
  ],
  machines: [
    {
      name: 'phase',
      logic: quoridorRoomPhaseMachine,
      source: 'lib:computers.ump:31',
    },
  ],
  invariants: [
    {
      source: 'lib:lobby.ump:46',
      text: 'countdownSeconds >= 1 && countdownSeconds <= 60',
      holds: (quoridorRoom: QuoridorRoom) =>
        quoridorRoom.countdownSeconds >= 1 && quoridorRoom.countdownSeconds <= 60,
      reason: (): string => 'The countdown lasts 1 to 60 seconds',
    },
    {
      source: 'lib:lobby.ump:50',
      text: 'graceSeconds >= 1 && graceSeconds <= 3600',
      holds: (quoridorRoom: QuoridorRoom) =>
        quoridorRoom.graceSeconds >= 1 && quoridorRoom.graceSeconds <= 3600,
      reason: (): string => 'The grace lasts 1 to 3600 seconds',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9xdW9yaWRvci9yb29tLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2xpYi9jb21wdXRlcnMudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7OztBQUtBOzs7QUNvQ0E7O0FBR0E7O0FBSUE7O0FBSUE7QUN0QkE7O0FGdEJBO0FBQUE7OztBQUNBO0FBQUE7OztBQUVBO0FBQUE7OztBQUNBO0FBQUE7Ozs7QUVRQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUQyQkE7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFHQTtBQUFBOzs7O0FBR0E7QUFBQTs7O0FBRUE7QUFBQTs7O0FBQ0E7QUFBQTs7OztBQ2xDQTtBQUFBOzs7O0FEeUNBO0FBQUE7Ozs7QUFZQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFNQTtBQUFBOzs7O0FBS0E7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUFrQkE7QUFBQTs7OztBQXlCQTtBQUFBOzs7O0FBU0E7QUFBQTs7O0FEbEpBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7QUFHQTtBQUNBOzs7O0FFWkE7QUFBQTs7OztBQUdBO0FBQ0E7OztBQTBDQTtBQUNBOzs7O0FBSUE7QUFDQTs7QUFDQTtBQUNBOzs7O0FBSUE7QUFDQTs7O0FBR0E7QUFDQTs7OztBRHJEQTtBQUFBOzs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7Ozs7O0FBUUE7QUFDQTs7OztBQXlJQTtBQUNBOzs7O0FBSUE7QUFDQTs7OztBQUlBO0FBQ0E7O0FBQ0E7QUFDQTs7QUFFQTs7O0FBR0E7QUFDQTs7O0FBR0E7QUFDQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBOzs7O0FBSUE7QUFDQTtBQUNBOzs7O0FBOUpBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQVBBO0FBQUE7Ozs7OztBQUlBO0FBQUEifQ==
