// Ruleloom generated machines/townPhaseMachine.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { lap as $lap, rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { Persona, Player } from '../entities.js';
import type { Town, TownEvents } from '../entities/Town.js';
import { Role } from '../enums.js';

const refuseVote = rule.refusal({ source: 'day.ump:5', reason: (): string => 'It is not time to vote' });

const refuseRetract = rule.refusal({ source: 'day.ump:6', reason: (): string => 'It is not time to vote' });

const refuseAcceptRole = rule.refusal({ source: 'game.ump:31', reason: (): string => 'No role is being dealt' });

const refuseCallVote = rule.refusal({ source: 'game.ump:32', reason: (): string => 'There is no debate now' });

const refuseWatch = rule.refusal({ source: 'game.ump:33', reason: (): string => 'No game is being played' });

const refusePoint = rule.refusal({ source: 'night.ump:17', reason: (): string => 'It is not night' });

const refusePlayAs = rule.refusal({
  source: 'seats.ump:16',
  reason: (): string => 'Characters are made up in the lobby',
});

const refuseTakeSeat = rule.refusal({
  source: 'seats.ump:17',
  reason: (): string => 'Seats are taken in the lobby',
});

const refuseStandUp = rule.refusal({
  source: 'seats.ump:18',
  reason: (): string => 'Seats are given up in the lobby',
});

const refuseSetTimers = rule.refusal({
  source: 'town.ump:47',
  reason: (): string => 'It is too late to change the settings',
});

const refuseSetRoles = rule.refusal({
  source: 'town.ump:48',
  reason: (): string => 'It is too late to change the settings',
});

const sentByMembers = rule.by({
  source: 'seats.ump:24',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const notIsPlayedByAnotherNameSender = rule.guard({
  source: 'seats.ump:25',
  text: '!isPlayedByAnother(name, $sender)',
  holds: (town: Town, { name }: TownEvents['playAs']) =>
    !town['isPlayedByAnother'](name, sentByMembers.senderIfNamed(town)),
  reason: (town: Town, { name }: TownEvents['playAs']): string =>
    `Someone already plays ${town['tidyName'](name)}`,
});

const playAs = rule.action({
  source: 'seats.ump:26',
  text: '$sender.character?.delete(); $world.create(Persona, { player: $sender,…',
  run: (town: Town, { name, occupation, description }: TownEvents['playAs']): void => {
    sentByMembers.sender(town).character?.delete();
    town.$world.create(Persona, {
      player: sentByMembers.senderIfNamed(town),
      name: town['tidyName'](name),
      occupation: town['tidyName'](occupation),
      description: town['tidyName'](description),
    });
  },
});

const sentByMembers2 = rule.by({
  source: 'seats.ump:38',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const spotInSpots = rule.domain({
  source: 'seats.ump:37',
  text: 'spot in spots',
  parameter: 'spot',
  values: (town: Town): Iterable<number> | null | undefined => town.spots,
  reason: (): string => 'There is no such spot',
});

const takeSeat = rule.action({
  source: 'seats.ump:39',
  text: 'const ahead = seats.slice(0, spot).filter((player) => player != $sender…',
  run: (town: Town, { spot }: TownEvents['takeSeat']): void => {
    const ahead = town.seats.slice(0, spot).filter((player) => player != sentByMembers2.senderIfNamed(town));
    town.addOrMoveSeatAt(sentByMembers2.senderIfNamed(town), ahead.length);
  },
});

const sentBySeats = rule.by({
  source: 'seats.ump:45',
  text: 'by seats',
  allowed: (town: Town) => town.seats,
  reason: (): string => 'You have no seat',
});

const standUp = rule.action({
  source: 'seats.ump:46',
  text: '$sender.isReady = false; removeSeat($sender)',
  run: (town: Town): void => {
    sentBySeats.sender(town).isReady = false;
    town.removeSeat(sentBySeats.senderIfNamed(town));
  },
});

const sentByHost = rule.by({
  source: 'lib:computers.ump:35',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can add a computer player',
});

const notIsFull = rule.guard({
  source: 'lib:computers.ump:36',
  text: '!isFull',
  holds: (town: Town) => !town.isFull,
  reason: (): string => 'This room is full',
});

const offersStrengthStrength = rule.guard({
  source: 'lib:computers.ump:37',
  text: 'offersStrength(strength)',
  holds: (town: Town, { strength }: TownEvents['addComputer']) =>
    town.offersStrength(strength),
  reason: (): string => 'This game has no such computer player',
});

const addComputer = rule.action({
  source: 'lib:computers.ump:38',
  text: 'if (players.length >= maxPlayers) players.findLast((player) => player.i…',
  run: (town: Town, { strength }: TownEvents['addComputer']): void => {
    if (town.players.length >= town.maxPlayers) town.players.findLast((player) => player.isAbsent)?.delete();
    town.$world.create(Player, { room: town, name: town['freeComputerName'](), strength });
  },
});

const whenIsComputerUnready = rule.when({
  source: 'lib:computers.ump:43',
  text: 'isComputerUnready',
  holds: (town: Town) => town.isComputerUnready,
});

const lobbyWhen = rule.action({
  source: 'lib:computers.ump:43',
  text: 'readyComputers()',
  run: (town: Town): void => {
    town['readyComputers']();
  },
});

const whenAreComputersAlone = rule.when({
  source: 'lib:computers.ump:44',
  text: 'areComputersAlone',
  holds: (town: Town) => town.areComputersAlone,
});

const lobbyWhen2 = rule.action({
  source: 'lib:computers.ump:44',
  text: 'for (const player of playedByServer) player.delete()',
  run: (town: Town): void => {
    for (const player of town.playedByServer) { $lap('lib:computers.ump:44'); player.delete(); }
  },
});

const notIsFull2 = rule.guard({
  source: 'lib:lobby.ump:76',
  text: '!isFull',
  holds: (town: Town) => !town.isFull,
  reason: (): string => 'This room is full',
});

const tidyNameName = rule.guard({
  source: 'lib:lobby.ump:77',
  text: "tidyName(name) != ''",
  holds: (town: Town, { name }: TownEvents['join']) => town['tidyName'](name) != '',
  reason: (): string => 'Give a name to join',
});

const tidyNameNameLengthAtMost40 = rule.guard({
  source: 'lib:lobby.ump:78',
  text: 'tidyName(name).length <= 40',
  holds: (town: Town, { name }: TownEvents['join']) => town['tidyName'](name).length <= 40,
  reason: (): string => 'A name has at most 40 characters',
});

const namesakeNameIsAbsentIsNotFalse = rule.guard({
  source: 'lib:lobby.ump:79',
  text: 'namesake(name)?.isAbsent != false',
  holds: (town: Town, { name }: TownEvents['join']) =>
    town['namesake'](name)?.isAbsent != false,
  reason: (town: Town, { name }: TownEvents['join']): string =>
    `Someone here is already called ${town['tidyName'](name)}`,
});

const join = rule.action({
  source: 'lib:lobby.ump:80',
  text: 'namesake(name)?.delete(); if (players.length >= maxPlayers) players.fin…',
  run: (town: Town, { name }: TownEvents['join']): void => {
    town['namesake'](name)?.delete();
    if (town.players.length >= town.maxPlayers) town.players.findLast((player) => player.isAbsent)?.delete();
    town['admit'](town['tidyName'](name));
  },
});

const playerInPlayers = rule.domain({
  source: 'lib:lobby.ump:87',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const leave = rule.action({
  source: 'lib:lobby.ump:87',
  text: 'player.delete()',
  run: (_town: Town, { player }: TownEvents['leave']): void => {
    player.delete();
  },
});

const playerInPlayers2 = rule.domain({
  source: 'lib:lobby.ump:90',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const presence = rule.action({
  source: 'lib:lobby.ump:90',
  text: 'player.noteConnection(online)',
  run: (_town: Town, { player, online }: TownEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByMembers3 = rule.by({
  source: 'lib:lobby.ump:93',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const notSenderIsReady = rule.guard({
  source: 'lib:lobby.ump:94',
  text: '!$sender.isReady',
  holds: (town: Town) => !sentByMembers3.sender(town).isReady,
  reason: (): string => 'You are ready already',
});

const stillToDoSenderIsNull = rule.guard({
  source: 'lib:lobby.ump:95',
  text: 'stillToDo($sender) == null',
  holds: (town: Town) => town.stillToDo(sentByMembers3.senderIfNamed(town)) == null,
  reason: (town: Town): string => `${town.stillToDo(sentByMembers3.senderIfNamed(town))}`,
});

const ready = rule.action({
  source: 'lib:lobby.ump:96',
  text: '$sender.isReady = true',
  run: (town: Town): void => {
    sentByMembers3.sender(town).isReady = true;
  },
});

const sentByMembers4 = rule.by({
  source: 'lib:lobby.ump:99',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const senderIsReady = rule.guard({
  source: 'lib:lobby.ump:100',
  text: '$sender.isReady',
  holds: (town: Town) => sentByMembers4.sender(town).isReady,
  reason: (): string => 'You have not said that you are ready',
});

const unready = rule.action({
  source: 'lib:lobby.ump:101',
  text: '$sender.isReady = false',
  run: (town: Town): void => {
    sentByMembers4.sender(town).isReady = false;
  },
});

const sentByHost2 = rule.by({
  source: 'lib:lobby.ump:105',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => "Only the host can change the room's settings",
});

const publish = rule.action({
  source: 'lib:lobby.ump:106',
  text: 'isPublic = listed',
  run: (town: Town, { listed }: TownEvents['publish']): void => {
    town.isPublic = listed;
  },
});

const sentByHost3 = rule.by({
  source: 'lib:lobby.ump:110',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers = rule.domain({
  source: 'lib:lobby.ump:109',
  text: 'player in members',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.members,
  reason: (): string => 'That player has left already',
});

const playerIsNotHost = rule.guard({
  source: 'lib:lobby.ump:111',
  text: 'player != host',
  holds: (town: Town, { player }: TownEvents['dismiss']) => player != town.host,
  reason: (): string => 'You cannot send yourself away',
});

const dismiss = rule.action({
  source: 'lib:lobby.ump:112',
  text: 'player.delete()',
  run: (_town: Town, { player }: TownEvents['dismiss']): void => {
    player.delete();
  },
});

const refuseRematch = rule.refusal({
  source: 'lib:lobby.ump:114',
  reason: (): string => 'No game has been played yet',
});

const refuseReopen = rule.refusal({
  source: 'lib:lobby.ump:115',
  reason: (): string => 'The lobby is open already',
});

const sentByHost4 = rule.by({
  source: 'town.ump:54',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => "Only the host can change the room's settings",
});

const setTimers = rule.action({
  source: 'town.ump:55',
  text: 'debateSeconds = debate; voteSeconds = vote; nightSeconds = night; annou…',
  run: (town: Town, { debate, vote, night, announcement }: TownEvents['setTimers']): void => {
    town.debateSeconds = debate;
    town.voteSeconds = vote;
    town.nightSeconds = night;
    town.announcementSeconds = announcement;
  },
});

const sentByHost5 = rule.by({
  source: 'town.ump:64',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => "Only the host can change the room's settings",
});

const setRoles = rule.action({
  source: 'town.ump:65',
  text: 'mafiaCount = mafiosi; hasDetective = detective; hasBodyguard = bodyguar…',
  run: (town: Town, { mafiosi, detective, bodyguard, watching }: TownEvents['setRoles']): void => {
    town.mafiaCount = mafiosi;
    town.hasDetective = detective;
    town.hasBodyguard = bodyguard;
    town.deadMayWatch = watching;
  },
});

const whenHasEnoughAndAreAllReady = rule.when({
  source: 'lib:lobby.ump:118',
  text: 'hasEnough && areAllReady',
  holds: (town: Town) => town.hasEnough && town.areAllReady,
});

const refuseStartNow = rule.refusal({
  source: 'lib:lobby.ump:119',
  reason: (): string => 'Not everyone is here and ready',
});

const whenNotHasEnoughOrNotAreAllReady = rule.when({
  source: 'lib:lobby.ump:123',
  text: '!hasEnough || !areAllReady',
  holds: (town: Town) => !town.hasEnough || !town.areAllReady,
});

const afterCountdownSeconds = rule.after({
  source: 'lib:lobby.ump:124',
  text: 'countdownSeconds',
  value: (town: Town): number => town.countdownSeconds,
});

const countdownAfter = rule.action({
  source: 'lib:lobby.ump:124',
  text: 'enterGame()',
  run: (town: Town): void => {
    town['enterGame']();
  },
});

const sentByHost6 = rule.by({
  source: 'lib:lobby.ump:127',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can start the game',
});

const startNow = rule.action({
  source: 'lib:lobby.ump:127',
  text: 'enterGame()',
  run: (town: Town): void => {
    town['enterGame']();
  },
});

const sentByDead = rule.by({
  source: 'game.ump:52',
  text: 'by dead',
  allowed: (town: Town) => town.dead,
  reason: (): string => 'Only the dead can watch',
});

const deadMayWatch = rule.guard({
  source: 'game.ump:53',
  text: 'deadMayWatch',
  holds: (town: Town) => town.deadMayWatch,
  reason: (): string => 'In this room the dead learn no secrets',
});

const notSenderIsWatching = rule.guard({
  source: 'game.ump:54',
  text: '!$sender.isWatching',
  holds: (town: Town) => !sentByDead.sender(town).isWatching,
  reason: (): string => 'You are watching already',
});

const watch = rule.action({
  source: 'game.ump:55',
  text: '$sender.isWatching = true',
  run: (town: Town): void => {
    sentByDead.sender(town).isWatching = true;
  },
});

const whenAreComputersAloneAndNotIsOver = rule.when({
  source: 'lib:computers.ump:48',
  text: 'areComputersAlone && !isOver',
  holds: (town: Town) => town.areComputersAlone && !town.isOver,
});

const playingWhen = rule.action({
  source: 'lib:computers.ump:48',
  text: 'withdrawComputers()',
  run: (town: Town): void => {
    town['withdrawComputers']();
  },
});

const whenIsOver = rule.when({
  source: 'lib:lobby.ump:132',
  text: 'isOver',
  holds: (town: Town) => town.isOver,
});

const playerInPlayers3 = rule.domain({
  source: 'lib:lobby.ump:134',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const leave2 = rule.action({
  source: 'lib:lobby.ump:134',
  text: 'withdraw(player)',
  run: (town: Town, { player }: TownEvents['leave']): void => {
    town['withdraw'](player);
  },
});

const playerInPlayers4 = rule.domain({
  source: 'lib:lobby.ump:135',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const presence2 = rule.action({
  source: 'lib:lobby.ump:135',
  text: 'player.noteConnection(online)',
  run: (_town: Town, { player, online }: TownEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByHost7 = rule.by({
  source: 'lib:lobby.ump:137',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers2 = rule.domain({
  source: 'lib:lobby.ump:136',
  text: 'player in members',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.members,
  reason: (): string => 'That player has left already',
});

const playerIsAbsent = rule.guard({
  source: 'lib:lobby.ump:138',
  text: 'player.isAbsent',
  holds: (_town: Town, { player }: TownEvents['dismiss']) => player.isAbsent,
  reason: (_town: Town, { player }: TownEvents['dismiss']): string =>
    `${player.name} is still in the game`,
});

const dismiss2 = rule.action({
  source: 'lib:lobby.ump:139',
  text: 'withdraw(player)',
  run: (town: Town, { player }: TownEvents['dismiss']): void => {
    town['withdraw'](player);
  },
});

const refuseAddComputer = rule.refusal({
  source: 'lib:computers.ump:49',
  reason: (): string => 'The game has already started',
});

const refuseJoin = rule.refusal({
  source: 'lib:lobby.ump:141',
  reason: (): string => 'The game has already started',
});

const refuseReady = rule.refusal({
  source: 'lib:lobby.ump:142',
  reason: (): string => 'The game has already started',
});

const refuseUnready = rule.refusal({
  source: 'lib:lobby.ump:143',
  reason: (): string => 'The game has already started',
});

const refuseStartNow2 = rule.refusal({
  source: 'lib:lobby.ump:144',
  reason: (): string => 'The game has already started',
});

const refusePublish = rule.refusal({
  source: 'lib:lobby.ump:145',
  reason: (): string => 'The game has already started',
});

const refuseRematch2 = rule.refusal({
  source: 'lib:lobby.ump:146',
  reason: (): string => 'The game is not over yet',
});

const refuseReopen2 = rule.refusal({
  source: 'lib:lobby.ump:147',
  reason: (): string => 'The game is not over yet',
});

const exitReveal = rule.action({
  source: 'game.ump:46',
  text: 'for (const player of players) player.isDone = false',
  run: (town: Town): void => {
    for (const player of town.players) { $lap('game.ump:46'); player.isDone = false; }
  },
});

const sentByLiving = rule.by({
  source: 'game.ump:40',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead have no say',
});

const notSenderIsDone = rule.guard({
  source: 'game.ump:41',
  text: '!$sender.isDone',
  holds: (town: Town) => !sentByLiving.sender(town).isDone,
  reason: (): string => 'You have said so already',
});

const acceptRole = rule.action({
  source: 'game.ump:42',
  text: '$sender.isDone = true',
  run: (town: Town): void => {
    sentByLiving.sender(town).isDone = true;
  },
});

const afterAnnouncementSeconds = rule.after({
  source: 'game.ump:44',
  text: 'announcementSeconds',
  value: (town: Town): number => town.announcementSeconds,
});

const whenLivingEveryPlayerPlayerIsDone = rule.when({
  source: 'game.ump:45',
  text: 'living.every((player) => player.isDone)',
  holds: (town: Town) => town.living.every((player) => player.isDone),
});

const enterDay = rule.action({
  source: 'day.ump:10',
  text: '[ending == null] day++',
  run: (town: Town): void => {
    if (town.ending == null) {
      town.day++;
    }
  },
});

const exitDay = rule.action({
  source: 'day.ump:11',
  text: 'for (const player of players) player.vote = null',
  run: (town: Town): void => {
    for (const player of town.players) { $lap('day.ump:11'); player.vote = null; }
  },
});

const exitDebate = rule.action({
  source: 'day.ump:21',
  text: 'for (const player of players) player.isDone = false',
  run: (town: Town): void => {
    for (const player of town.players) { $lap('day.ump:21'); player.isDone = false; }
  },
});

const sentByLiving2 = rule.by({
  source: 'day.ump:15',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead have no say',
});

const notSenderIsDone2 = rule.guard({
  source: 'day.ump:16',
  text: '!$sender.isDone',
  holds: (town: Town) => !sentByLiving2.sender(town).isDone,
  reason: (): string => 'You have said so already',
});

const callVote = rule.action({
  source: 'day.ump:17',
  text: '$sender.isDone = true',
  run: (town: Town): void => {
    sentByLiving2.sender(town).isDone = true;
  },
});

const afterDebateSeconds = rule.after({
  source: 'day.ump:19',
  text: 'debateSeconds',
  value: (town: Town): number => town.debateSeconds,
});

const whenLivingEveryPlayerPlayerIsDone2 = rule.when({
  source: 'day.ump:20',
  text: 'living.every((player) => player.isDone)',
  holds: (town: Town) => town.living.every((player) => player.isDone),
});

const sentByLiving3 = rule.by({
  source: 'day.ump:27',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead do not vote',
});

const suspectInLiving = rule.domain({
  source: 'day.ump:26',
  text: 'suspect in living',
  parameter: 'suspect',
  values: (town: Town): Iterable<Player> | null | undefined => town.living,
  reason: (): string => 'That player is out of the game',
});

const suspectIsNotSender = rule.guard({
  source: 'day.ump:29',
  text: 'suspect != $sender',
  holds: (town: Town, { suspect }: TownEvents['vote']) =>
    suspect != sentByLiving3.senderIfNamed(town),
  reason: (): string => 'You cannot vote for yourself',
});

const vote2 = rule.action({
  source: 'day.ump:30',
  text: '$sender.vote = suspect',
  run: (town: Town, { suspect }: TownEvents['vote']): void => {
    sentByLiving3.sender(town).vote = suspect;
  },
});

const sentByLiving4 = rule.by({
  source: 'day.ump:33',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead do not vote',
});

const senderVoteIsNotNull = rule.guard({
  source: 'day.ump:35',
  text: '$sender.vote != null',
  holds: (town: Town) => sentByLiving4.sender(town).vote != null,
  reason: (): string => 'You have not voted',
});

const retract = rule.action({
  source: 'day.ump:36',
  text: '$sender.vote = null',
  run: (town: Town): void => {
    sentByLiving4.sender(town).vote = null;
  },
});

const afterVoteSeconds = rule.after({
  source: 'day.ump:38',
  text: 'voteSeconds',
  value: (town: Town): number => town.voteSeconds,
});

const whenEndingIsNullAndLiving = rule.when({
  source: 'day.ump:39',
  text: 'ending == null && living.every((player) => player.vote != null)',
  holds: (town: Town) =>
    town.ending == null && town.living.every((player) => player.vote != null),
});

const enterVerdict = rule.action({
  source: 'day.ump:43',
  text: 'passVerdict()',
  run: (town: Town): void => {
    town['passVerdict']();
  },
});

const afterAnnouncementSeconds2 = rule.after({
  source: 'day.ump:44',
  text: 'announcementSeconds',
  value: (town: Town): number => town.announcementSeconds,
});

const exitNight = rule.action({
  source: 'night.ump:28',
  text: 'lowerHands(); guarded = null',
  run: (town: Town): void => {
    town['lowerHands'](); town.guarded = null;
  },
});

const sentByLiving5 = rule.by({
  source: 'night.ump:22',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead do not act',
});

const targetInLiving = rule.domain({
  source: 'night.ump:21',
  text: 'target in living',
  parameter: 'target',
  values: (town: Town): Iterable<Player> | null | undefined => town.living,
  reason: (): string => 'That player is out of the game',
});

const turnIsAwake = rule.guard({
  source: 'night.ump:23',
  text: 'turn == awake',
  holds: (town: Town, { turn }: TownEvents['point']) => turn == town.awake,
  reason: (): string => 'That turn was over before your choice arrived',
});

const targetIsNotSenderOrPhase = rule.guard({
  source: 'night.ump:24',
  text: 'target != $sender || phase == Bodyguard',
  holds: (town: Town, { target }: TownEvents['point']) =>
    target != sentByLiving5.senderIfNamed(town) || town.$isIn('phase', 'Playing.Night.Bodyguard'),
  reason: (): string => 'You cannot choose yourself now',
});

const phaseIsNotMafia = rule.guard({
  source: 'night.ump:25',
  text: 'phase != Mafia || !target.isAllyOf($sender)',
  holds: (town: Town, { target }: TownEvents['point']) =>
    !town.$isIn('phase', 'Playing.Night.Mafia') || !target.isAllyOf(sentByLiving5.senderIfNamed(town)),
  reason: (): string => 'The mafia spare their own',
});

const point = rule.action({
  source: 'night.ump:26',
  text: '$sender.choice = target',
  run: (town: Town, { target }: TownEvents['point']): void => {
    sentByLiving5.sender(town).choice = target;
  },
});

const whenNotHasBodyguard = rule.when({
  source: 'night.ump:31',
  text: '!hasBodyguard',
  holds: (town: Town) => !town.hasBodyguard,
});

const afterNightSeconds = rule.after({
  source: 'night.ump:32',
  text: 'nightSeconds',
  value: (town: Town): number => town.nightSeconds,
});

const bodyguardAfter = rule.action({
  source: 'night.ump:32',
  text: 'guarded = takeChoiceOf(Role.Bodyguard)',
  run: (town: Town): void => {
    town.guarded = town['takeChoiceOf'](Role.Bodyguard);
  },
});

const whenNotHasDetective = rule.when({
  source: 'night.ump:36',
  text: '!hasDetective',
  holds: (town: Town) => !town.hasDetective,
});

const afterNightSeconds2 = rule.after({
  source: 'night.ump:37',
  text: 'nightSeconds',
  value: (town: Town): number => town.nightSeconds,
});

const detectiveAfter = rule.action({
  source: 'night.ump:37',
  text: 'investigate(takeChoiceOf(Role.Detective))',
  run: (town: Town): void => {
    town['investigate'](town['takeChoiceOf'](Role.Detective));
  },
});

const afterNightSeconds3 = rule.after({
  source: 'night.ump:41',
  text: 'nightSeconds',
  value: (town: Town): number => town.nightSeconds,
});

const mafiaAfter = rule.action({
  source: 'night.ump:41',
  text: 'attack(takeChoiceOf(Mafioso))',
  run: (town: Town): void => {
    town['attack'](town['takeChoiceOf'](Role.Mafioso));
  },
});

const afterAnnouncementSeconds3 = rule.after({
  source: 'night.ump:46',
  text: 'announcementSeconds',
  value: (town: Town): number => town.announcementSeconds,
});

const refusePoint2 = rule.refusal({ source: 'night.ump:45', reason: (): string => 'The night is over' });

const whenIsComputerUnready2 = rule.when({
  source: 'lib:computers.ump:53',
  text: 'isComputerUnready',
  holds: (town: Town) => town.isComputerUnready,
});

const overWhen = rule.action({
  source: 'lib:computers.ump:53',
  text: 'readyComputers()',
  run: (town: Town): void => {
    town['readyComputers']();
  },
});

const whenAreComputersAlone2 = rule.when({
  source: 'lib:computers.ump:54',
  text: 'areComputersAlone',
  holds: (town: Town) => town.areComputersAlone,
});

const overWhen2 = rule.action({
  source: 'lib:computers.ump:54',
  text: 'for (const player of playedByServer) player.depart()',
  run: (town: Town): void => {
    for (const player of town.playedByServer) { $lap('lib:computers.ump:54'); player.depart(); }
  },
});

const sentByMembers5 = rule.by({
  source: 'lib:lobby.ump:152',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const notSenderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:153',
  text: '!$sender.isReady',
  holds: (town: Town) => !sentByMembers5.sender(town).isReady,
  reason: (): string => 'You have asked for a rematch already',
});

const rematch = rule.action({
  source: 'lib:lobby.ump:154',
  text: '$sender.isReady = true',
  run: (town: Town): void => {
    sentByMembers5.sender(town).isReady = true;
  },
});

const sentByMembers6 = rule.by({
  source: 'lib:lobby.ump:155',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const senderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:156',
  text: '$sender.isReady',
  holds: (town: Town) => sentByMembers6.sender(town).isReady,
  reason: (): string => 'You have not asked for a rematch',
});

const unready2 = rule.action({
  source: 'lib:lobby.ump:157',
  text: '$sender.isReady = false',
  run: (town: Town): void => {
    sentByMembers6.sender(town).isReady = false;
  },
});

const whenAreAllReady = rule.when({
  source: 'lib:lobby.ump:158',
  text: 'areAllReady',
  holds: (town: Town) => town.areAllReady,
});

const overWhen3 = rule.action({
  source: 'lib:lobby.ump:158',
  text: 'leaveGame()',
  run: (town: Town): void => {
    town['leaveGame']();
  },
});

const sentByHost8 = rule.by({
  source: 'lib:lobby.ump:161',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can reopen the lobby',
});

const reopen = rule.action({
  source: 'lib:lobby.ump:161',
  text: 'leaveGame()',
  run: (town: Town): void => {
    town['leaveGame']();
  },
});

const playerInPlayers5 = rule.domain({
  source: 'lib:lobby.ump:163',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const leave3 = rule.action({
  source: 'lib:lobby.ump:163',
  text: 'player.depart()',
  run: (_town: Town, { player }: TownEvents['leave']): void => {
    player.depart();
  },
});

const playerInPlayers6 = rule.domain({
  source: 'lib:lobby.ump:164',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const presence3 = rule.action({
  source: 'lib:lobby.ump:164',
  text: 'player.noteConnection(online)',
  run: (_town: Town, { player, online }: TownEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const refuseAddComputer2 = rule.refusal({ source: 'lib:computers.ump:55', reason: (): string => 'The game is over' });

const refuseJoin2 = rule.refusal({
  source: 'lib:lobby.ump:166',
  reason: (): string => 'The game is over, and the lobby has not reopened yet',
});

const refuseReady2 = rule.refusal({ source: 'lib:lobby.ump:167', reason: (): string => 'The game is over' });

const refuseStartNow3 = rule.refusal({ source: 'lib:lobby.ump:168', reason: (): string => 'The game is over' });

const refusePublish2 = rule.refusal({ source: 'lib:lobby.ump:169', reason: (): string => 'The game is over' });

const refuseDismiss = rule.refusal({ source: 'lib:lobby.ump:170', reason: (): string => 'The game is over' });

export const townPhaseMachine = setup({
  types: {} as MachineTypes<Town, TownEvents>,
  guards: {
    refuseVote,
    refuseRetract,
    refuseAcceptRole,
    refuseCallVote,
    refuseWatch,
    refusePoint,
    refusePlayAs,
    refuseTakeSeat,
    refuseStandUp,
    refuseSetTimers,
    refuseSetRoles,
    sentByMembers,
    notIsPlayedByAnotherNameSender,
    sentByMembers2,
    spotInSpots,
    sentBySeats,
    sentByHost,
    notIsFull,
    offersStrengthStrength,
    whenIsComputerUnready,
    whenAreComputersAlone,
    notIsFull2,
    tidyNameName,
    tidyNameNameLengthAtMost40,
    namesakeNameIsAbsentIsNotFalse,
    playerInPlayers,
    playerInPlayers2,
    sentByMembers3,
    notSenderIsReady,
    stillToDoSenderIsNull,
    sentByMembers4,
    senderIsReady,
    sentByHost2,
    sentByHost3,
    playerInMembers,
    playerIsNotHost,
    refuseRematch,
    refuseReopen,
    sentByHost4,
    sentByHost5,
    whenHasEnoughAndAreAllReady,
    refuseStartNow,
    whenNotHasEnoughOrNotAreAllReady,
    sentByHost6,
    sentByDead,
    deadMayWatch,
    notSenderIsWatching,
    whenAreComputersAloneAndNotIsOver,
    whenIsOver,
    playerInPlayers3,
    playerInPlayers4,
    sentByHost7,
    playerInMembers2,
    playerIsAbsent,
    refuseAddComputer,
    refuseJoin,
    refuseReady,
    refuseUnready,
    refuseStartNow2,
    refusePublish,
    refuseRematch2,
    refuseReopen2,
    sentByLiving,
    notSenderIsDone,
    whenLivingEveryPlayerPlayerIsDone,
    sentByLiving2,
    notSenderIsDone2,
    whenLivingEveryPlayerPlayerIsDone2,
    sentByLiving3,
    suspectInLiving,
    suspectIsNotSender,
    sentByLiving4,
    senderVoteIsNotNull,
    whenEndingIsNullAndLiving,
    sentByLiving5,
    targetInLiving,
    turnIsAwake,
    targetIsNotSenderOrPhase,
    phaseIsNotMafia,
    whenNotHasBodyguard,
    whenNotHasDetective,
    refusePoint2,
    whenIsComputerUnready2,
    whenAreComputersAlone2,
    sentByMembers5,
    notSenderIsReady2,
    sentByMembers6,
    senderIsReady2,
    whenAreAllReady,
    sentByHost8,
    playerInPlayers5,
    playerInPlayers6,
    refuseAddComputer2,
    refuseJoin2,
    refuseReady2,
    refuseStartNow3,
    refusePublish2,
    refuseDismiss,
  },
  actions: {
    playAs,
    takeSeat,
    standUp,
    addComputer,
    lobbyWhen,
    lobbyWhen2,
    join,
    leave,
    presence,
    ready,
    unready,
    publish,
    dismiss,
    setTimers,
    setRoles,
    countdownAfter,
    startNow,
    watch,
    playingWhen,
    leave2,
    presence2,
    dismiss2,
    exitReveal,
    acceptRole,
    enterDay,
    exitDay,
    exitDebate,
    callVote,
    vote2,
    retract,
    enterVerdict,
    exitNight,
    point,
    bodyguardAfter,
    detectiveAfter,
    mafiaAfter,
    overWhen,
    overWhen2,
    rematch,
    unready2,
    overWhen3,
    reopen,
    leave3,
    presence3,
  },
  delays: {
    afterCountdownSeconds,
    afterAnnouncementSeconds,
    afterDebateSeconds,
    afterVoteSeconds,
    afterAnnouncementSeconds2,
    afterNightSeconds,
    afterNightSeconds2,
    afterNightSeconds3,
    afterAnnouncementSeconds3,
  },
}).createMachine({
  id: 'phase',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'town.ump:51' },
  on: {
    vote: { guard: 'refuseVote' },
    retract: { guard: 'refuseRetract' },
    acceptRole: { guard: 'refuseAcceptRole' },
    callVote: { guard: 'refuseCallVote' },
    watch: { guard: 'refuseWatch' },
    point: { guard: 'refusePoint' },
    playAs: { guard: 'refusePlayAs' },
    takeSeat: { guard: 'refuseTakeSeat' },
    standUp: { guard: 'refuseStandUp' },
    setTimers: { guard: 'refuseSetTimers' },
    setRoles: { guard: 'refuseSetRoles' },
  },
  initial: 'Lobby',
  states: {
    Lobby: {
      meta: { source: 'seats.ump:21' },
      on: {
        // Gives the sender a character, or changes it.
        playAs: {
          guard: and(['sentByMembers', 'notIsPlayedByAnotherNameSender']),
          actions: 'playAs',
          meta: { source: 'seats.ump:23' },
        },
        // Seats the sender just before whoever is at that spot. Those from there on move up by one.
        takeSeat: {
          guard: and(['sentByMembers2', 'spotInSpots']),
          actions: 'takeSeat',
          meta: { source: 'seats.ump:37' },
        },
        // Gives up the sender's seat. They are no longer ready.
        standUp: {
          guard: 'sentBySeats',
          actions: 'standUp',
          meta: { source: 'seats.ump:45' },
        },
        // Seats a computer player. `dismiss` removes it again.
        addComputer: {
          guard: and(['sentByHost', 'notIsFull', 'offersStrengthStrength']),
          actions: 'addComputer',
          meta: { source: 'lib:computers.ump:34' },
        },
        '$when1:Lobby': {
          guard: 'whenIsComputerUnready',
          actions: 'lobbyWhen',
          meta: { source: 'lib:computers.ump:43' },
        },
        '$when2:Lobby': {
          guard: 'whenAreComputersAlone',
          actions: 'lobbyWhen2',
          meta: { source: 'lib:computers.ump:44' },
        },
        // The server sends this for a newcomer.
        join: {
          guard: and([
            'notIsFull2',
            'tidyNameName',
            'tidyNameNameLengthAtMost40',
            'namesakeNameIsAbsentIsNotFalse',
          ]),
          actions: 'join',
          meta: { source: 'lib:lobby.ump:75' },
        },
        // The server sends this when a player leaves for good.
        leave: {
          guard: 'playerInPlayers',
          actions: 'leave',
          meta: { source: 'lib:lobby.ump:87' },
        },
        // The server sends this when a player's connection comes or goes.
        presence: {
          guard: 'playerInPlayers2',
          actions: 'presence',
          meta: { source: 'lib:lobby.ump:90' },
        },
        // The sender is ready to play.
        ready: {
          guard: and(['sentByMembers3', 'notSenderIsReady', 'stillToDoSenderIsNull']),
          actions: 'ready',
          meta: { source: 'lib:lobby.ump:93' },
        },
        // The sender is not ready after all.
        unready: {
          guard: and(['sentByMembers4', 'senderIsReady']),
          actions: 'unready',
          meta: { source: 'lib:lobby.ump:99' },
        },
        // Lists the room for anyone to join, or takes it off the list.
        publish: {
          guard: 'sentByHost2',
          actions: 'publish',
          meta: { source: 'lib:lobby.ump:104' },
        },
        // Sends a player away. Once the game has started, only an absent one.
        dismiss: {
          guard: and(['sentByHost3', 'playerInMembers', 'playerIsNotHost']),
          actions: 'dismiss',
          meta: { source: 'lib:lobby.ump:109' },
        },
        rematch: { guard: 'refuseRematch' },
        reopen: { guard: 'refuseReopen' },
      },
      initial: 'Waiting',
      states: {
        Waiting: {
          meta: { source: 'town.ump:51' },
          on: {
            // Sets the timers, in seconds.
            setTimers: {
              guard: 'sentByHost4',
              actions: 'setTimers',
              meta: { source: 'town.ump:53' },
            },
            // Sets which roles are dealt, and whether the dead may watch.
            setRoles: {
              guard: 'sentByHost5',
              actions: 'setRoles',
              meta: { source: 'town.ump:63' },
            },
            '$when1:Lobby.Waiting': {
              guard: 'whenHasEnoughAndAreAllReady',
              target: 'Countdown',
              meta: { source: 'lib:lobby.ump:118' },
            },
            startNow: { guard: 'refuseStartNow' },
          },
        },
        Countdown: {
          meta: { source: 'lib:lobby.ump:122' },
          on: {
            '$when1:Lobby.Countdown': {
              guard: 'whenNotHasEnoughOrNotAreAllReady',
              target: 'Waiting',
              meta: { source: 'lib:lobby.ump:123' },
            },
            // Cuts the countdown short.
            startNow: {
              guard: 'sentByHost6',
              target: '#phase.Playing',
              actions: 'startNow',
              meta: { source: 'lib:lobby.ump:127' },
            },
          },
          after: {
            afterCountdownSeconds: {
              target: '#phase.Playing',
              actions: 'countdownAfter',
              meta: { source: 'lib:lobby.ump:124' },
            },
          },
        },
      },
    },
    Playing: {
      meta: { source: 'game.ump:36' },
      on: {
        // Shows a dead player every secret, for the rest of the game.
        watch: {
          guard: and(['sentByDead', 'deadMayWatch', 'notSenderIsWatching']),
          actions: 'watch',
          meta: { source: 'game.ump:52' },
        },
        '$when1:Playing': {
          guard: 'whenAreComputersAloneAndNotIsOver',
          actions: 'playingWhen',
          meta: { source: 'lib:computers.ump:48' },
        },
        '$when2:Playing': {
          guard: 'whenIsOver',
          target: 'Over',
          meta: { source: 'lib:lobby.ump:132' },
        },
        leave: {
          guard: 'playerInPlayers3',
          actions: 'leave2',
          meta: { source: 'lib:lobby.ump:134' },
        },
        presence: {
          guard: 'playerInPlayers4',
          actions: 'presence2',
          meta: { source: 'lib:lobby.ump:135' },
        },
        dismiss: {
          guard: and(['sentByHost7', 'playerInMembers2', 'playerIsAbsent']),
          actions: 'dismiss2',
          meta: { source: 'lib:lobby.ump:136' },
        },
        addComputer: { guard: 'refuseAddComputer' },
        join: { guard: 'refuseJoin' },
        ready: { guard: 'refuseReady' },
        unready: { guard: 'refuseUnready' },
        startNow: { guard: 'refuseStartNow2' },
        publish: { guard: 'refusePublish' },
        rematch: { guard: 'refuseRematch2' },
        reopen: { guard: 'refuseReopen2' },
      },
      initial: 'Reveal',
      states: {
        // Everyone looks at their role.
        Reveal: {
          meta: { source: 'game.ump:38' },
          exit: 'exitReveal',
          on: {
            // The sender has seen their role.
            acceptRole: {
              guard: and(['sentByLiving', 'notSenderIsDone']),
              actions: 'acceptRole',
              meta: { source: 'game.ump:40' },
            },
            '$when1:Playing.Reveal': {
              guard: 'whenLivingEveryPlayerPlayerIsDone',
              target: 'Day',
              meta: { source: 'game.ump:45' },
            },
          },
          after: {
            afterAnnouncementSeconds: { target: 'Day', meta: { source: 'game.ump:44' } },
          },
        },
        Day: {
          meta: { source: 'game.ump:48' },
          entry: 'enterDay',
          exit: 'exitDay',
          initial: 'Debate',
          states: {
            Debate: {
              meta: { source: 'day.ump:13' },
              exit: 'exitDebate',
              on: {
                // The sender has heard enough.
                callVote: {
                  guard: and(['sentByLiving2', 'notSenderIsDone2']),
                  actions: 'callVote',
                  meta: { source: 'day.ump:15' },
                },
                '$when1:Playing.Day.Debate': {
                  guard: 'whenLivingEveryPlayerPlayerIsDone2',
                  target: 'Vote',
                  meta: { source: 'day.ump:20' },
                },
              },
              after: { afterDebateSeconds: { target: 'Vote', meta: { source: 'day.ump:19' } } },
            },
            Vote: {
              meta: { source: 'day.ump:24' },
              on: {
                // Casts or changes the sender's vote.
                vote: {
                  guard: and(['sentByLiving3', 'suspectInLiving', 'suspectIsNotSender']),
                  actions: 'vote2',
                  meta: {
                    source: 'day.ump:26',
                    visible: { source: 'day.ump:28', text: 'true', holds: () => true },
                  },
                },
                // Takes the sender's vote back.
                retract: {
                  guard: and(['sentByLiving4', 'senderVoteIsNotNull']),
                  actions: 'retract',
                  meta: {
                    source: 'day.ump:33',
                    visible: { source: 'day.ump:34', text: 'true', holds: () => true },
                  },
                },
                '$when1:Playing.Day.Vote': {
                  guard: 'whenEndingIsNullAndLiving',
                  target: 'Verdict',
                  meta: { source: 'day.ump:39' },
                },
              },
              after: { afterVoteSeconds: { target: 'Verdict', meta: { source: 'day.ump:38' } } },
            },
            Verdict: {
              meta: { source: 'day.ump:42' },
              entry: 'enterVerdict',
              after: {
                afterAnnouncementSeconds2: { target: '#phase.Playing.Night', meta: { source: 'day.ump:44' } },
              },
            },
          },
        },
        Night: {
          meta: { source: 'game.ump:49' },
          exit: 'exitNight',
          on: {
            // Makes or changes the sender's choice. It names the turn, or a late one would count in the next.
            point: {
              guard: and([
                'sentByLiving5',
                'targetInLiving',
                'turnIsAwake',
                'targetIsNotSenderOrPhase',
                'phaseIsNotMafia',
              ]),
              actions: 'point',
              meta: { source: 'night.ump:21' },
            },
          },
          initial: 'Bodyguard',
          states: {
            Bodyguard: {
              meta: { source: 'night.ump:30' },
              on: {
                '$when1:Playing.Night.Bodyguard': {
                  guard: 'whenNotHasBodyguard',
                  target: 'Detective',
                  meta: { source: 'night.ump:31' },
                },
              },
              after: {
                afterNightSeconds: {
                  target: 'Detective',
                  actions: 'bodyguardAfter',
                  meta: { source: 'night.ump:32' },
                },
              },
            },
            Detective: {
              meta: { source: 'night.ump:35' },
              on: {
                '$when1:Playing.Night.Detective': {
                  guard: 'whenNotHasDetective',
                  target: 'Mafia',
                  meta: { source: 'night.ump:36' },
                },
              },
              after: {
                afterNightSeconds2: {
                  target: 'Mafia',
                  actions: 'detectiveAfter',
                  meta: { source: 'night.ump:37' },
                },
              },
            },
            Mafia: {
              meta: { source: 'night.ump:40' },
              after: {
                afterNightSeconds3: { target: 'Dawn', actions: 'mafiaAfter', meta: { source: 'night.ump:41' } },
              },
            },
            Dawn: {
              meta: { source: 'night.ump:44' },
              on: { point: { guard: 'refusePoint2' } },
              after: {
                afterAnnouncementSeconds3: { target: '#phase.Playing.Day', meta: { source: 'night.ump:46' } },
              },
            },
          },
        },
      },
    },
    Over: {
      meta: { source: 'lib:computers.ump:52' },
      on: {
        '$when1:Over': {
          guard: 'whenIsComputerUnready2',
          actions: 'overWhen',
          meta: { source: 'lib:computers.ump:53' },
        },
        '$when2:Over': {
          guard: 'whenAreComputersAlone2',
          actions: 'overWhen2',
          meta: { source: 'lib:computers.ump:54' },
        },
        // The sender would like to play again, and so is ready. `unready` takes it back.
        rematch: {
          guard: and(['sentByMembers5', 'notSenderIsReady2']),
          actions: 'rematch',
          meta: { source: 'lib:lobby.ump:152' },
        },
        unready: {
          guard: and(['sentByMembers6', 'senderIsReady2']),
          actions: 'unready2',
          meta: { source: 'lib:lobby.ump:155' },
        },
        '$when3:Over': {
          guard: 'whenAreAllReady',
          target: 'Lobby',
          actions: 'overWhen3',
          meta: { source: 'lib:lobby.ump:158' },
        },
        // Goes back to the lobby without waiting for everyone to ask.
        reopen: {
          guard: 'sentByHost8',
          target: 'Lobby',
          actions: 'reopen',
          meta: { source: 'lib:lobby.ump:161' },
        },
        leave: {
          guard: 'playerInPlayers5',
          actions: 'leave3',
          meta: { source: 'lib:lobby.ump:163' },
        },
        presence: {
          guard: 'playerInPlayers6',
          actions: 'presence3',
          meta: { source: 'lib:lobby.ump:164' },
        },
        addComputer: { guard: 'refuseAddComputer2' },
        join: { guard: 'refuseJoin2' },
        ready: { guard: 'refuseReady2' },
        startNow: { guard: 'refuseStartNow3' },
        publish: { guard: 'refusePublish2' },
        dismiss: { guard: 'refuseDismiss' },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9kYXkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL21hZmlhL2dhbWUudW1wIiwiLi4vLi4vLi4vbW9kZWxzL21hZmlhL25pZ2h0LnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9zZWF0cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbWFmaWEvdG93bi51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL2NvbXB1dGVycy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL2xvYmJ5LnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7QUFJQTs7QUFDQTs7QUN5QkE7O0FBQ0E7O0FBQ0E7O0FDaEJBOzs7O0FDREE7Ozs7O0FBQ0E7Ozs7O0FBQ0E7Ozs7O0FDNkJBOzs7OztBQUNBOzs7Ozs7QUR4QkE7Ozs7Ozs7QUFDQTs7QUFBQTs7Ozs7OztBQUVBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7Ozs7QUFNQTs7Ozs7OztBQURBO0FBQUE7Ozs7Ozs7QUFHQTtBQUNBOzs7Ozs7O0FBSUE7QUFBQTs7Ozs7OztBQUVBO0FBQ0E7Ozs7Ozs7QUViQTtBQUFBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUVBO0FBQ0E7Ozs7Ozs7QUFHQTs7Ozs7OztBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQ2dDQTtBQUFBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7O0FBQUE7Ozs7Ozs7QUFFQTtBQUNBO0FBQ0E7Ozs7Ozs7O0FBSUE7Ozs7Ozs7QUFBQTs7Ozs7Ozs7QUFHQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7Ozs7OztBQUNBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUdBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFJQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFJQTtBQUFBOzs7Ozs7O0FBREE7QUFBQTs7Ozs7O0FBRUE7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7QUFFQTs7Ozs7QUFDQTs7Ozs7O0FGN0RBO0FBQUE7Ozs7Ozs7QUFFQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7OztBQUtBO0FBQUE7Ozs7Ozs7QUFFQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7OztBRWlEQTs7Ozs7QUFDQTs7Ozs7O0FBSUE7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFHQTtBQUFBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUwzRUE7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FJUEE7Ozs7Ozs7QUFBQTs7Ozs7OztBQ29GQTs7Ozs7OztBQUVBOzs7Ozs7O0FBQUE7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFEQTtBQUFBOzs7Ozs7QUFFQTs7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7QUQxRkE7Ozs7O0FDNEZBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7Ozs7O0FMckdBOzs7Ozs7O0FBTkE7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBRUE7Ozs7OztBQUNBOzs7Ozs7O0FEbkNBO0FBQUE7Ozs7Ozs7OztBQUNBOzs7Ozs7OztBQVVBOzs7Ozs7O0FBTkE7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBRUE7Ozs7OztBQUNBOzs7Ozs7QUFPQTtBQUFBOzs7Ozs7O0FBREE7QUFBQTs7Ozs7OztBQUdBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUdBO0FBQUE7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUVBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFJQTs7Ozs7OztBQUNBOzs7Ozs7O0FFaEJBOzs7Ozs7O0FBTkE7QUFBQTs7Ozs7OztBQURBO0FBQUE7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBS0E7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFJQTs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUlBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFLQTs7O0FBREE7Ozs7O0FHUUE7Ozs7Ozs7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUNrR0E7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUNBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7QUFBQTs7Ozs7OztBQUFBOzs7Ozs7OztBQUVBOzs7Ozs7O0FBQUE7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7OztBRDdHQTs7OztBQytHQTs7O0FBQ0E7O0FBQ0E7O0FBQ0E7O0FBQ0E7O0FGdkhBIn0=
