// Ruleloom generated entities/Town.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { lap as $lap, Entity, statics, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { mostVoted } from '../../../models/mafia/tally.js';
import { Announcement, Finding, Player } from '../entities.js';
import { Ending, News, Role, Strength } from '../enums.js';
import { townPhaseMachine } from '../machines/townPhaseMachine.js';
import type { Room } from './Room.js';

/** The root. It moderates the game, so that everyone can play. */
export class Town extends Entity implements Room {
  declare readonly $types: EntityTypes<'Town', TownInit, TownEvents, 'phase', 'ending' | 'guarded'>;
  /** Counts from 1. A night has the number of the day before it. */
  declare day: number;
  /** The oldest first. */
  declare announcements: readonly Announcement[];
  /** A death settles it, but it is told only once that death has been announced. */
  declare ending: Ending | null;
  /** Whom the bodyguard protects tonight. */
  declare guarded: Player | null;
  /** The seated players, clockwise round the table. */
  declare seats: readonly Player[];
  /** How long each day's debate lasts. */
  declare debateSeconds: number;
  /** How long the town has to vote. */
  declare voteSeconds: number;
  /** How long each role has to make its choice at night. */
  declare nightSeconds: number;
  /** How long the roles, a verdict or the news at dawn are shown. */
  declare announcementSeconds: number;
  /** How many mafiosi there are. Leave it empty for a quarter of the players. */
  declare mafiaCount: number | null;
  /** Whether one player learns a role each night. */
  declare hasDetective: boolean;
  /** Whether one player protects someone each night. */
  declare hasBodyguard: boolean;
  /** Whether the dead may choose to see every secret. */
  declare deadMayWatch: boolean;
  /** Whether the room is listed for anyone to join. */
  declare isPublic: boolean;
  /** The wait between everyone being ready and the game starting. */
  declare countdownSeconds: number;
  /** How long the room waits for a player who has lost their connection. */
  declare graceSeconds: number;
  /** In the order of joining. Whoever leaves a game stays here until it has been put away. */
  declare players: readonly Player[];
  declare readonly phase: TownPhase;

  /** In the order of their seats. */
  get living(): readonly Player[] {
    return this.seats.filter((player) => player.isAlive);
  }

  get dead(): readonly Player[] {
    return this.seats.filter((player) => !player.isAlive);
  }

  get isOver(): boolean {
    return this.ending != null && !this.$isIn('phase', 'Playing.Day.Verdict') && !this.$isIn('phase', 'Playing.Night.Dawn');
  }

  /** The whole of the winning side, dead or alive, but for those who walked out. */
  get winners(): readonly Player[] {
    if (!this.$isIn('phase', 'Over') || this.ending == Ending.Abandoned) return [];
    const side = this.seats.filter((player) => (player.role == Role.Mafioso) == (this.ending == Ending.MafiaWins));
    return side.filter((player) => !player.$isIn('life', 'Dead.Gone'));
  }

  /** Whose turn of the night it is. */
  get awake(): Role | null {
    if (this.$isIn('phase', 'Playing.Night.Bodyguard')) return Role.Bodyguard;
    if (this.$isIn('phase', 'Playing.Night.Detective')) return Role.Detective;
    return this.$isIn('phase', 'Playing.Night.Mafia') ? Role.Mafioso : null;
  }

  /** There is a free spot before each seated player, and one at an empty table. */
  get spots(): readonly number[] {
    return this.seats.length == 0 ? [0] : this.seats.map((_, spot) => spot);
  }

  /** The mafia must start outnumbered. */
  get minPlayers(): number {
    return Math.max(4, 2 * (this.mafiaCount ?? 1) + 1);
  }

  get maxPlayers(): number {
    return 20;
  }

  /** How many mafiosi a game between these players starts with. */
  get mafiaSize(): number {
    return this.mafiaCount ?? Math.max(1, Math.floor(this.players.length / 4));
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

  /** Gives the sender a character, or changes it. */
  playAs(name: string, occupation: string, description: string): boolean {
    return this.$send('playAs', { name, occupation, description });
  }

  /** Seats the sender just before whoever is at that spot. Those from there on move up by one. */
  takeSeat(spot: number): boolean {
    return this.$send('takeSeat', { spot });
  }

  /** Gives up the sender's seat. They are no longer ready. */
  standUp(): boolean {
    return this.$send('standUp');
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

  /** Sets the timers, in seconds. */
  setTimers(debate: number, vote: number, night: number, announcement: number): boolean {
    return this.$send('setTimers', { debate, vote, night, announcement });
  }

  /** Sets which roles are dealt, and whether the dead may watch. */
  setRoles(mafiosi: number | null, detective: boolean, bodyguard: boolean, watching: boolean): boolean {
    return this.$send('setRoles', { mafiosi, detective, bodyguard, watching });
  }

  /** Cuts the countdown short. */
  startNow(): boolean {
    return this.$send('startNow');
  }

  /** Shows a dead player every secret, for the rest of the game. */
  watch(): boolean {
    return this.$send('watch');
  }

  /** The sender has seen their role. */
  acceptRole(): boolean {
    return this.$send('acceptRole');
  }

  /** The sender has heard enough. */
  callVote(): boolean {
    return this.$send('callVote');
  }

  /** Casts or changes the sender's vote. */
  vote(suspect: Player): boolean {
    return this.$send('vote', { suspect });
  }

  /** Takes the sender's vote back. */
  retract(): boolean {
    return this.$send('retract');
  }

  /** Makes or changes the sender's choice. It names the turn, or a late one would count in the next. */
  point(target: Player, turn: Role): boolean {
    return this.$send('point', { target, turn });
  }

  /** The sender would like to play again, and so is ready. `unready` takes it back. */
  rematch(): boolean {
    return this.$send('rematch');
  }

  /** Goes back to the lobby without waiting for everyone to ask. */
  reopen(): boolean {
    return this.$send('reopen');
  }

  /** A sole leader is eliminated. A tie eliminates nobody. */
  protected passVerdict(): void {
    const [leader, rival] = mostVoted(this.living.map((player) => player.vote));
    if (!leader) this.announce(News.NoVotes, null);
    else if (rival) this.announce(News.TiedVote, null);
    else {
      leader.voteOut();
      this.announce(News.Eliminated, leader);
    }
  }

  private beginGame(): void {
    const roles: Role[] = Array.from({ length: this.mafiaSize }, () => Role.Mafioso);
    if (this.hasDetective) roles.push(Role.Detective);
    if (this.hasBodyguard) roles.push(Role.Bodyguard);
    this.$world.random.shuffle(this.seats).forEach((player, at) => (player.role = roles[at] ?? Role.Citizen));
  }

  /** After each announcement. */
  private judge(): void {
    const mafiosi = this.livingAs(Role.Mafioso).length;
    if (mafiosi == 0) this.ending = Ending.CitizensWin;
    else if (mafiosi >= this.living.length - mafiosi) this.ending = Ending.MafiaWins;
    else if (this.isDeserted()) this.ending = Ending.Abandoned;
  }

  /** Three days without a vote, and three nights without a death. */
  private isDeserted(): boolean {
    const latest = this.announcements.slice(-6).map(({ news }) => news);
    return latest.filter((news) => news == News.NoVotes || news == News.QuietNight).length == 6;
  }

  /** Whoever leaves is out of the game, and takes their role with them. Votes for them lapse. */
  private forfeit(leaver: Player): void {
    if (!leaver.walkOut()) return;
    for (const player of this.players) {
      $lap('game.ump:82');
      if (this.$isIn('phase', 'Playing.Day.Vote') && (player == leaver || player.vote == leaver)) player.vote = null;
      if (player == leaver || player.choice == leaver) player.choice = null;
    }
    this.announce(News.Departed, leaver);
  }

  /** The characters and the seats stay for another round. */
  private clearGame(): void {
    for (const announcement of this.announcements) { $lap('game.ump:91'); announcement.delete(); }
    for (const player of this.players) {
      $lap('game.ump:92');
      for (const finding of player.findings) { $lap('game.ump:93'); finding.delete(); }
      player.role = null;
      player.revive();
    }
    this.day = 0;
    this.ending = null;
  }

  private livingAs(role: Role): readonly Player[] {
    return this.living.filter((player) => player.role == role);
  }

  private announce(news: News, player: Player | null): Announcement {
    const announcement = this.$world.create(Announcement, { town: this, day: this.day, news, player });
    if (this.ending == null) this.judge();
    return announcement;
  }

  /** Ends a turn. Chance settles a tie among the mafiosi. */
  protected takeChoiceOf(role: Role): Player | null {
    const leaders = mostVoted(this.livingAs(role).map((player) => player.choice));
    this.lowerHands();
    return leaders.length > 1 ? this.$world.random.pick(leaders) : (leaders[0] ?? null);
  }

  private lowerHands(): void {
    for (const player of this.players) { $lap('night.ump:58'); player.choice = null; }
  }

  protected investigate(suspect: Player | null): void {
    const [detective] = this.livingAs(Role.Detective);
    if (suspect) this.$world.create(Finding, { detective, night: this.day, suspect, role: suspect.role! });
  }

  /** A protected victim survives. */
  protected attack(attacked: Player | null): void {
    const victim = attacked == this.guarded ? null : attacked;
    victim?.kill();
    const announcement = this.announce(victim ? News.Murdered : News.QuietNight, victim);
    announcement.attacked = attacked;
    announcement.guarded = this.guarded;
  }

  stillToDo(player: Player): string | null {
    if (!player.character) return 'Make up a character first';
    return player.isSeated ? null : 'Take a seat first';
  }

  protected isPlayedByAnother(name: string, player: Player): boolean {
    const wanted = this.tidyName(name).toLowerCase();
    return this.players.some((one) => one != player && one.character?.name.toLowerCase() == wanted);
  }

  /** There is one kind of computer player. */
  offersStrength(strength: Strength): boolean {
    return strength == Strength.Medium;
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

  /** The game's events that are nobody's turn, since they give up, bargain or step back. */
  protected courtesies(): readonly string[] {
    return [
      'resign', 'concede', 'surrender', 'forfeit', 'giveUp', 'quit',
      'offerDraw', 'acceptDraw', 'claimDraw', 'undo', 'takeBack',
    ];
  }

  /** Makes a newcomer's player. A game whose class of players is abstract supplies its own. */
  protected admit(name: string): void {
    this.$world.create(Player, { room: this, name });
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

  addAnnouncement(announcement: Announcement): boolean {
    return this.$add('announcements', announcement);
  }

  removeAnnouncement(announcement: Announcement): boolean {
    return this.$remove('announcements', announcement);
  }

  /** Adds to `announcements` at an index. False if it is there already. */
  addAnnouncementAt(announcement: Announcement, index: number): boolean {
    return this.$add('announcements', announcement, { index });
  }

  /** Puts it at an index of `announcements`, whether or not it was there. */
  addOrMoveAnnouncementAt(announcement: Announcement, index: number): boolean {
    return this.$add('announcements', announcement, { index, move: true });
  }

  addSeat(seat: Player): boolean {
    return this.$add('seats', seat);
  }

  removeSeat(seat: Player): boolean {
    return this.$remove('seats', seat);
  }

  /** Adds to `seats` at an index. False if it is there already. */
  addSeatAt(seat: Player, index: number): boolean {
    return this.$add('seats', seat, { index });
  }

  /** Puts it at an index of `seats`, whether or not it was there. */
  addOrMoveSeatAt(seat: Player, index: number): boolean {
    return this.$add('seats', seat, { index, move: true });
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

/** What `world.create` takes for the class Town. */
export interface TownInit {
  day?: number;
  announcements?: readonly Announcement[];
  ending?: Ending | null;
  guarded?: Player | null;
  seats?: readonly Player[];
  debateSeconds?: number;
  voteSeconds?: number;
  nightSeconds?: number;
  announcementSeconds?: number;
  mafiaCount?: number | null;
  hasDetective?: boolean;
  hasBodyguard?: boolean;
  deadMayWatch?: boolean;
  isPublic?: boolean;
  countdownSeconds?: number;
  graceSeconds?: number;
  players?: readonly Player[];
}

/** The events of the class Town, each with its arguments. */
export interface TownEvents {
  playAs: { name: string; occupation: string; description: string };
  takeSeat: { spot: number };
  standUp: object;
  addComputer: { strength: Strength };
  join: { name: string };
  leave: { player: Player };
  presence: { player: Player; online: boolean };
  ready: object;
  unready: object;
  publish: { listed: boolean };
  dismiss: { player: Player };
  setTimers: { debate: number; vote: number; night: number; announcement: number };
  setRoles: { mafiosi: number | null; detective: boolean; bodyguard: boolean; watching: boolean };
  startNow: object;
  watch: object;
  acceptRole: object;
  callVote: object;
  vote: { suspect: Player };
  retract: object;
  point: { target: Player; turn: Role };
  rematch: object;
  reopen: object;
}

/** The states of `Town.phase`. */
export type TownPhase =
  | { readonly Lobby: 'Waiting' | 'Countdown' }
  | { readonly Playing: 'Reveal' | { readonly Day: 'Debate' | 'Vote' | 'Verdict' } | { readonly Night: 'Bodyguard' | 'Detective' | 'Mafia' | 'Dawn' } }
  | 'Over';

export const townDefinition: ClassDefinition<Town> = {
  name: 'Town',
  entity: Town,
  source: 'day.ump:3',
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
      name: 'day',
      type: 'Integer',
      initial: () => 0,
      editable: { source: 'game.ump:9', text: 'false', holds: () => false },
      source: 'game.ump:9',
      literal: true,
    },
    {
      name: 'ending',
      type: { optional: { enum: Ending, name: 'Ending' } },
      initial: () => null,
      editable: { source: 'game.ump:15', text: 'false', holds: () => false },
      visible: {
        source: 'game.ump:15',
        text: 'phase == Over',
        holds: (town: Town) => town.$isIn('phase', 'Over'),
      },
      source: 'game.ump:15',
    },
    {
      name: 'debateSeconds',
      type: 'Integer',
      initial: () => 120,
      source: 'town.ump:14',
      literal: true,
    },
    {
      name: 'voteSeconds',
      type: 'Integer',
      initial: () => 30,
      source: 'town.ump:18',
      literal: true,
    },
    {
      name: 'nightSeconds',
      type: 'Integer',
      initial: () => 30,
      source: 'town.ump:22',
      literal: true,
    },
    {
      name: 'announcementSeconds',
      type: 'Integer',
      initial: () => 15,
      source: 'town.ump:26',
      literal: true,
    },
    {
      name: 'mafiaCount',
      type: { optional: 'Integer' },
      initial: (): number | null => null,
      source: 'town.ump:31',
    },
    {
      name: 'hasDetective',
      type: 'Boolean',
      initial: () => true,
      source: 'town.ump:35',
      literal: true,
    },
    {
      name: 'hasBodyguard',
      type: 'Boolean',
      initial: () => true,
      source: 'town.ump:38',
      literal: true,
    },
    {
      name: 'deadMayWatch',
      type: 'Boolean',
      initial: () => true,
      source: 'town.ump:41',
      literal: true,
    },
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
      name: 'announcements',
      type: 'Announcement',
      min: 0,
      max: Infinity,
      opposite: 'town',
      composite: true,
      source: 'game.ump:12',
    },
    {
      name: 'guarded',
      type: 'Player',
      min: 0,
      max: 1,
      visible: {
        source: 'night.ump:8',
        text: '$viewer.role == Role.Bodyguard || $viewer.seesAll',
        holds: (town: Town) =>
          statics.viewer<Player>(town.$world).role == Role.Bodyguard || statics.viewer<Player>(town.$world).seesAll,
      },
      source: 'night.ump:8',
    },
    {
      name: 'seats',
      type: 'Player',
      min: 0,
      max: Infinity,
      opposite: 'table',
      source: 'seats.ump:5',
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
    {
      name: 'living',
      type: { list: { entity: 'Player' } },
      source: 'game.ump:18',
    },
    {
      name: 'dead',
      type: { list: { entity: 'Player' } },
      source: 'game.ump:19',
    },
    {
      name: 'isOver',
      type: 'Boolean',
      visible: { source: 'game.ump:21', text: 'true', holds: () => true },
      source: 'game.ump:21',
    },
    {
      name: 'winners',
      type: { list: { entity: 'Player' } },
      visible: { source: 'game.ump:24', text: 'true', holds: () => true },
      source: 'game.ump:24',
    },
    {
      name: 'awake',
      type: { optional: { enum: Role, name: 'Role' } },
      source: 'night.ump:11',
    },
    { name: 'spots', type: { list: 'Integer' }, source: 'seats.ump:8' },
    { name: 'minPlayers', type: 'Integer', source: 'town.ump:10' },
    { name: 'maxPlayers', type: 'Integer', source: 'town.ump:11' },
    { name: 'mafiaSize', type: 'Integer', source: 'town.ump:44' },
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
    { name: 'passVerdict', source: 'day.ump:49' },
    { name: 'beginGame', source: 'game.ump:58' },
    { name: 'judge', source: 'game.ump:66' },
    { name: 'isDeserted', source: 'game.ump:74' },
    { name: 'forfeit', source: 'game.ump:80' },
    { name: 'clearGame', source: 'game.ump:90' },
    { name: 'livingAs', source: 'game.ump:101' },
    { name: 'announce', source: 'game.ump:105' },
    { name: 'takeChoiceOf', source: 'night.ump:51' },
    { name: 'lowerHands', source: 'night.ump:57' },
    { name: 'investigate', source: 'night.ump:61' },
    { name: 'attack', source: 'night.ump:67' },
    { name: 'stillToDo', source: 'seats.ump:10' },
    { name: 'isPlayedByAnother', source: 'seats.ump:52' },
    { name: 'offersStrength', source: 'town.ump:74' },
    { name: 'computerName', source: 'lib:computers.ump:16' },
    { name: 'isPerson', source: 'lib:computers.ump:59' },
    { name: 'freeComputerName', source: 'lib:computers.ump:64' },
    { name: 'readyComputers', source: 'lib:computers.ump:71' },
    { name: 'withdrawComputers', source: 'lib:computers.ump:75' },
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
      name: 'playAs',
      parameters: [
        { name: 'name', type: 'String' },
        { name: 'occupation', type: 'String' },
        { name: 'description', type: 'String' },
      ],
      source: 'seats.ump:23',
    },
    {
      name: 'takeSeat',
      parameters: [{ name: 'spot', type: 'Integer' }],
      source: 'seats.ump:37',
    },
    { name: 'standUp', source: 'seats.ump:45' },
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
    {
      name: 'setTimers',
      parameters: [
        { name: 'debate', type: 'Integer' },
        { name: 'vote', type: 'Integer' },
        { name: 'night', type: 'Integer' },
        { name: 'announcement', type: 'Integer' },
      ],
      source: 'town.ump:53',
    },
    {
      name: 'setRoles',
      parameters: [
        { name: 'mafiosi', type: { optional: 'Integer' } },
        { name: 'detective', type: 'Boolean' },
        { name: 'bodyguard', type: 'Boolean' },
        { name: 'watching', type: 'Boolean' },
      ],
      source: 'town.ump:63',
    },
    { name: 'startNow', source: 'lib:lobby.ump:127' },
    { name: 'watch', source: 'game.ump:52' },
    { name: 'acceptRole', source: 'game.ump:40' },
    { name: 'callVote', source: 'day.ump:15' },
    {
      name: 'vote',
      parameters: [{ name: 'suspect', type: { entity: 'Player' } }],
      source: 'day.ump:26',
    },
    { name: 'retract', source: 'day.ump:33' },
    {
      name: 'point',
      parameters: [
        { name: 'target', type: { entity: 'Player' } },
        { name: 'turn', type: { enum: Role, name: 'Role' } },
      ],
      source: 'night.ump:21',
    },
    { name: 'rematch', source: 'lib:lobby.ump:152' },
    { name: 'reopen', source: 'lib:lobby.ump:161' },
  ],
  machines: [{ name: 'phase', logic: townPhaseMachine, source: 'town.ump:51' }],
  invariants: [
    {
      source: 'town.ump:15',
      text: 'debateSeconds >= 5 && debateSeconds <= 1800',
      holds: (town: Town) => town.debateSeconds >= 5 && town.debateSeconds <= 1800,
      reason: (): string => 'The debate lasts 5 to 1800 seconds',
    },
    {
      source: 'town.ump:19',
      text: 'voteSeconds >= 5 && voteSeconds <= 300',
      holds: (town: Town) => town.voteSeconds >= 5 && town.voteSeconds <= 300,
      reason: (): string => 'The vote lasts 5 to 300 seconds',
    },
    {
      source: 'town.ump:23',
      text: 'nightSeconds >= 5 && nightSeconds <= 300',
      holds: (town: Town) => town.nightSeconds >= 5 && town.nightSeconds <= 300,
      reason: (): string => 'A night choice lasts 5 to 300 seconds',
    },
    {
      source: 'town.ump:27',
      text: 'announcementSeconds >= 1 && announcementSeconds <= 120',
      holds: (town: Town) => town.announcementSeconds >= 1 && town.announcementSeconds <= 120,
      reason: (): string => 'An announcement lasts 1 to 120 seconds',
    },
    {
      source: 'town.ump:32',
      text: 'mafiaCount == null || (mafiaCount >= 1 && mafiaCount <= 9)',
      holds: (town: Town) =>
        town.mafiaCount == null || (town.mafiaCount >= 1 && town.mafiaCount <= 9),
      reason: (): string => 'There are 1 to 9 mafiosi',
    },
    {
      source: 'lib:lobby.ump:46',
      text: 'countdownSeconds >= 1 && countdownSeconds <= 60',
      holds: (town: Town) => town.countdownSeconds >= 1 && town.countdownSeconds <= 60,
      reason: (): string => 'The countdown lasts 1 to 60 seconds',
    },
    {
      source: 'lib:lobby.ump:50',
      text: 'graceSeconds >= 1 && graceSeconds <= 3600',
      holds: (town: Town) => town.graceSeconds >= 1 && town.graceSeconds <= 3600,
      reason: (): string => 'The grace lasts 1 to 3600 seconds',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9nYW1lLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9kYXkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL21hZmlhL25pZ2h0LnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9zZWF0cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbWFmaWEvdG93bi51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL2xvYmJ5LnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvY29tcHV0ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvcmVmZXJlZWQudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7QUFFQTs7Ozs7OztBQ0FBOzs7QURNQTs7QUFHQTs7QUFHQTs7QUVQQTs7QUNIQTs7QUNTQTs7QUFJQTs7QUFJQTs7QUFJQTs7QUFLQTs7QUFJQTs7QUFHQTs7QUFHQTs7QUNDQTs7QUFHQTs7QUFJQTs7QUFJQTtBREZBOzs7QUpqQ0E7QUFBQTs7O0FBQ0E7QUFBQTs7O0FBRUE7QUFBQTs7OztBQUdBO0FBQUE7QUFFQTtBQUNBOzs7O0FFaEJBO0FBQUE7QUFFQTtBQUNBOzs7O0FDTkE7QUFBQTs7OztBQ0VBO0FBQUE7OztBQUNBO0FBQUE7Ozs7QUFpQ0E7QUFBQTs7OztBRXZCQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUQyQkE7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFHQTtBQUFBOzs7O0FBR0E7QUFBQTs7O0FBRUE7QUFBQTs7O0FBQ0E7QUFBQTs7OztBRjdDQTtBQUFBOzs7O0FBY0E7QUFBQTs7OztBQVFBO0FBQUE7Ozs7QUdYQTtBQUFBOzs7O0FEeUNBO0FBQUE7Ozs7QUFZQTtBQUFBOzs7O0FBR0E7QUFBQTs7OztBQUdBO0FBQUE7Ozs7QUFNQTtBQUFBOzs7O0FBS0E7QUFBQTs7OztBQUtBO0FBQUE7Ozs7QUR4REE7QUFBQTs7OztBQVVBO0FBQUE7Ozs7QUNnRUE7QUFBQTs7OztBTDNFQTtBQUFBOzs7O0FBWkE7QUFBQTs7OztBQ3pCQTtBQUFBOzs7O0FBV0E7QUFBQTs7OztBQU9BO0FBQUE7Ozs7QUNaQTtBQUFBOzs7O0FHbUlBO0FBQUE7Ozs7QUFTQTtBQUFBOzs7O0FKaEhBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTtBQUNBOzs7O0FER0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7OztBQUlBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBO0FBQ0E7O0FBQ0E7QUFDQTs7QUFFQTs7OztBQUlBO0FBQ0E7QUFDQTs7QUFDQTtBQUNBO0FBQ0E7O0FBRUE7QUFDQTs7O0FBR0E7QUFDQTs7O0FBR0E7QUFDQTtBQUNBO0FBQ0E7Ozs7QUV6REE7QUFDQTtBQUNBO0FBQ0E7OztBQUdBO0FBQ0E7OztBQUdBO0FBQ0E7QUFDQTs7OztBQUlBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7O0FDOURBO0FBQ0E7QUFDQTs7O0FBd0NBO0FBQ0E7QUFDQTs7OztBQ29CQTtBQUNBOzs7O0FFM0RBO0FBQ0E7OztBQTBDQTtBQUNBOzs7O0FBSUE7QUFDQTs7QUFDQTtBQUNBOzs7O0FBSUE7QUFDQTs7O0FBR0E7QUFDQTs7OztBRGxEQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7QUFRQTtBQUNBOzs7O0FBeUlBO0FBQ0E7Ozs7QUFJQTtBQUNBOzs7O0FBSUE7QUFDQTs7QUFDQTtBQUNBOztBQUVBOzs7QUFHQTtBQUNBOzs7QUFHQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBO0FBQ0E7Ozs7QUFJQTtBQUNBO0FBQ0E7Ozs7QUx2TUE7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7OztBR1BBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7QUVnREE7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFaERBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBUFVBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FFUEE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBRU9BO0FBQUE7Ozs7O0FBSUE7QUFBQTs7Ozs7QUFJQTtBQUFBOzs7OztBQUlBO0FBQ0E7Ozs7OztBQUlBO0FBQUE7Ozs7O0FDY0E7QUFBQTs7Ozs7QUFJQTtBQUFBIn0=
