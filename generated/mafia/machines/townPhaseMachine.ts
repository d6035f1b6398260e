// Ruleloom generated machines/townPhaseMachine.ts from models/mafia.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { Persona } from '../entities.js';
import type { Player } from '../entities/Player.js';
import type { Town, TownEvents } from '../entities/Town.js';
import { Role } from '../enums.js';

const sentByMembers = rule.by({
  source: 'seats.ump:14',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const notIsPlayedByAnotherNameSender = rule.guard({
  source: 'seats.ump:15',
  text: '!isPlayedByAnother(name, $sender)',
  holds: (town: Town, { name }: TownEvents['playAs']) =>
    !town['isPlayedByAnother'](name, sentByMembers.senderIfNamed(town)),
  reason: (town: Town, { name }: TownEvents['playAs']): string =>
    `Someone already plays ${town['tidyName'](name)}`,
});

const playAs = rule.action({
  source: 'seats.ump:16',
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
  source: 'seats.ump:28',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const spotInSpots = rule.domain({
  source: 'seats.ump:27',
  text: 'spot in spots',
  parameter: 'spot',
  values: (town: Town): Iterable<number> | null | undefined => town.spots,
  reason: (): string => 'There is no such spot',
});

const takeSeat = rule.action({
  source: 'seats.ump:29',
  text: 'const ahead = seats.slice(0, spot).filter((player) => player != $sender…',
  run: (town: Town, { spot }: TownEvents['takeSeat']): void => {
    const ahead = town.seats.slice(0, spot).filter((player) => player != sentByMembers2.senderIfNamed(town));
    town.addOrMoveSeatAt(sentByMembers2.senderIfNamed(town), ahead.length);
  },
});

const sentBySeats = rule.by({
  source: 'seats.ump:35',
  text: 'by seats',
  allowed: (town: Town) => town.seats,
  reason: (): string => 'You have no seat',
});

const standUp = rule.action({
  source: 'seats.ump:36',
  text: '$sender.isReady = false; removeSeat($sender)',
  run: (town: Town): void => {
    sentBySeats.sender(town).isReady = false;
    town.removeSeat(sentBySeats.senderIfNamed(town));
  },
});

const notIsFull = rule.guard({
  source: 'lib:lobby.ump:60',
  text: '!isFull',
  holds: (town: Town) => !town.isFull,
  reason: (): string => 'This room is full',
});

const tidyNameName = rule.guard({
  source: 'lib:lobby.ump:61',
  text: "tidyName(name) != ''",
  holds: (town: Town, { name }: TownEvents['join']) => town['tidyName'](name) != '',
  reason: (): string => 'Give a name to join',
});

const tidyNameNameLengthAtMost40 = rule.guard({
  source: 'lib:lobby.ump:62',
  text: 'tidyName(name).length <= 40',
  holds: (town: Town, { name }: TownEvents['join']) => town['tidyName'](name).length <= 40,
  reason: (): string => 'A name has at most 40 characters',
});

const namesakeNameIsAbsentIsNotFalse = rule.guard({
  source: 'lib:lobby.ump:63',
  text: 'namesake(name)?.isAbsent != false',
  holds: (town: Town, { name }: TownEvents['join']) =>
    town['namesake'](name)?.isAbsent != false,
  reason: (town: Town, { name }: TownEvents['join']): string =>
    `Someone here is already called ${town['tidyName'](name)}`,
});

const join = rule.action({
  source: 'lib:lobby.ump:64',
  text: 'namesake(name)?.delete(); if (players.length >= maxPlayers) players.fin…',
  run: (town: Town, { name }: TownEvents['join']): void => {
    town['namesake'](name)?.delete();
    if (town.players.length >= town.maxPlayers) town.players.findLast((player) => player.isAbsent)?.delete();
    town['admit'](town['tidyName'](name));
  },
});

const playerInPlayers = rule.domain({
  source: 'lib:lobby.ump:71',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const leave = rule.action({
  source: 'lib:lobby.ump:71',
  text: 'player.delete()',
  run: (_town: Town, { player }: TownEvents['leave']): void => {
    player.delete();
  },
});

const playerInPlayers2 = rule.domain({
  source: 'lib:lobby.ump:74',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const presence = rule.action({
  source: 'lib:lobby.ump:74',
  text: 'player.noteConnection(online)',
  run: (_town: Town, { player, online }: TownEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByMembers3 = rule.by({
  source: 'lib:lobby.ump:77',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const notSenderIsReady = rule.guard({
  source: 'lib:lobby.ump:78',
  text: '!$sender.isReady',
  holds: (town: Town) => !sentByMembers3.sender(town).isReady,
  reason: (): string => 'You are ready already',
});

const ready = rule.action({
  source: 'lib:lobby.ump:79',
  text: '$sender.isReady = true',
  run: (town: Town): void => {
    sentByMembers3.sender(town).isReady = true;
  },
});

const sentByMembers4 = rule.by({
  source: 'lib:lobby.ump:82',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const senderIsReady = rule.guard({
  source: 'lib:lobby.ump:83',
  text: '$sender.isReady',
  holds: (town: Town) => sentByMembers4.sender(town).isReady,
  reason: (): string => 'You have not said that you are ready',
});

const unready = rule.action({
  source: 'lib:lobby.ump:84',
  text: '$sender.isReady = false',
  run: (town: Town): void => {
    sentByMembers4.sender(town).isReady = false;
  },
});

const sentByHost = rule.by({
  source: 'lib:lobby.ump:88',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => "Only the host can change the room's settings",
});

const publish = rule.action({
  source: 'lib:lobby.ump:89',
  text: 'isPublic = listed',
  run: (town: Town, { listed }: TownEvents['publish']): void => {
    town.isPublic = listed;
  },
});

const sentByHost2 = rule.by({
  source: 'lib:lobby.ump:93',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers = rule.domain({
  source: 'lib:lobby.ump:92',
  text: 'player in members',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.members,
  reason: (): string => 'That player has left already',
});

const playerIsNotHost = rule.guard({
  source: 'lib:lobby.ump:94',
  text: 'player != host',
  holds: (town: Town, { player }: TownEvents['dismiss']) => player != town.host,
  reason: (): string => 'You cannot send yourself away',
});

const dismiss = rule.action({
  source: 'lib:lobby.ump:95',
  text: 'player.delete()',
  run: (_town: Town, { player }: TownEvents['dismiss']): void => {
    player.delete();
  },
});

const refuseRematch = rule.refusal({
  source: 'lib:lobby.ump:97',
  reason: (): string => 'No game has been played yet',
});

const refuseReopen = rule.refusal({
  source: 'lib:lobby.ump:98',
  reason: (): string => 'The lobby is open already',
});

const sentByHost3 = rule.by({
  source: 'town.ump:56',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => "Only the host can change the room's settings",
});

const setTimers = rule.action({
  source: 'town.ump:57',
  text: 'debateSeconds = debate; voteSeconds = vote; nightSeconds = night; annou…',
  run: (town: Town, { debate, vote, night, announcement }: TownEvents['setTimers']): void => {
    town.debateSeconds = debate;
    town.voteSeconds = vote;
    town.nightSeconds = night;
    town.announcementSeconds = announcement;
  },
});

const sentByHost4 = rule.by({
  source: 'town.ump:66',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => "Only the host can change the room's settings",
});

const setRoles = rule.action({
  source: 'town.ump:67',
  text: 'mafiaCount = mafiosi; hasDetective = detective; hasBodyguard = bodyguar…',
  run: (town: Town, { mafiosi, detective, bodyguard, watching }: TownEvents['setRoles']): void => {
    town.mafiaCount = mafiosi;
    town.hasDetective = detective;
    town.hasBodyguard = bodyguard;
    town.deadMayWatch = watching;
  },
});

const whenHasEnoughAndAreAllReady = rule.when({
  source: 'lib:lobby.ump:101',
  text: 'hasEnough && areAllReady',
  holds: (town: Town) => town.hasEnough && town.areAllReady,
});

const refuseStartNow = rule.refusal({
  source: 'lib:lobby.ump:102',
  reason: (): string => 'Not everyone is here and ready',
});

const whenNotHasEnoughOrNotAreAllReady = rule.when({
  source: 'lib:lobby.ump:106',
  text: '!hasEnough || !areAllReady',
  holds: (town: Town) => !town.hasEnough || !town.areAllReady,
});

const afterCountdownSeconds = rule.after({
  source: 'lib:lobby.ump:107',
  text: 'countdownSeconds',
  value: (town: Town): number => town.countdownSeconds,
});

const countdownAfter = rule.action({
  source: 'lib:lobby.ump:107',
  text: 'enterGame()',
  run: (town: Town): void => {
    town['enterGame']();
  },
});

const sentByHost5 = rule.by({
  source: 'lib:lobby.ump:110',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can start the game',
});

const startNow = rule.action({
  source: 'lib:lobby.ump:110',
  text: 'enterGame()',
  run: (town: Town): void => {
    town['enterGame']();
  },
});

const sentByDead = rule.by({
  source: 'game.ump:41',
  text: 'by dead',
  allowed: (town: Town) => town.dead,
  reason: (): string => 'Only the dead can watch',
});

const deadMayWatch = rule.guard({
  source: 'game.ump:42',
  text: 'deadMayWatch',
  holds: (town: Town) => town.deadMayWatch,
  reason: (): string => 'In this room the dead learn no secrets',
});

const notSenderIsWatching = rule.guard({
  source: 'game.ump:43',
  text: '!$sender.isWatching',
  holds: (town: Town) => !sentByDead.sender(town).isWatching,
  reason: (): string => 'You are watching already',
});

const watch = rule.action({
  source: 'game.ump:44',
  text: '$sender.isWatching = true',
  run: (town: Town): void => {
    sentByDead.sender(town).isWatching = true;
  },
});

const whenIsOver = rule.when({
  source: 'lib:lobby.ump:115',
  text: 'isOver',
  holds: (town: Town) => town.isOver,
});

const playerInPlayers3 = rule.domain({
  source: 'lib:lobby.ump:117',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const leave2 = rule.action({
  source: 'lib:lobby.ump:117',
  text: 'withdraw(player)',
  run: (town: Town, { player }: TownEvents['leave']): void => {
    town['withdraw'](player);
  },
});

const playerInPlayers4 = rule.domain({
  source: 'lib:lobby.ump:118',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const presence2 = rule.action({
  source: 'lib:lobby.ump:118',
  text: 'player.noteConnection(online)',
  run: (_town: Town, { player, online }: TownEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByHost6 = rule.by({
  source: 'lib:lobby.ump:120',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers2 = rule.domain({
  source: 'lib:lobby.ump:119',
  text: 'player in members',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.members,
  reason: (): string => 'That player has left already',
});

const playerIsAbsent = rule.guard({
  source: 'lib:lobby.ump:121',
  text: 'player.isAbsent',
  holds: (_town: Town, { player }: TownEvents['dismiss']) => player.isAbsent,
  reason: (_town: Town, { player }: TownEvents['dismiss']): string =>
    `${player.name} is still in the game`,
});

const dismiss2 = rule.action({
  source: 'lib:lobby.ump:122',
  text: 'withdraw(player)',
  run: (town: Town, { player }: TownEvents['dismiss']): void => {
    town['withdraw'](player);
  },
});

const refuseMoveOn = rule.refusal({ source: 'game.ump:46', reason: (): string => 'This cannot be cut short' });

const refuseVote = rule.refusal({ source: 'game.ump:47', reason: (): string => 'It is not time to vote' });

const refuseRetract = rule.refusal({ source: 'game.ump:48', reason: (): string => 'It is not time to vote' });

const refusePoint = rule.refusal({ source: 'game.ump:49', reason: (): string => 'It is not night' });

const refuseJoin = rule.refusal({
  source: 'lib:lobby.ump:124',
  reason: (): string => 'The game has already started',
});

const refuseReady = rule.refusal({
  source: 'lib:lobby.ump:125',
  reason: (): string => 'The game has already started',
});

const refuseUnready = rule.refusal({
  source: 'lib:lobby.ump:126',
  reason: (): string => 'The game has already started',
});

const refuseStartNow2 = rule.refusal({
  source: 'lib:lobby.ump:127',
  reason: (): string => 'The game has already started',
});

const refusePublish = rule.refusal({
  source: 'lib:lobby.ump:128',
  reason: (): string => 'The game has already started',
});

const refuseRematch2 = rule.refusal({
  source: 'lib:lobby.ump:129',
  reason: (): string => 'The game is not over yet',
});

const refuseReopen2 = rule.refusal({
  source: 'lib:lobby.ump:130',
  reason: (): string => 'The game is not over yet',
});

const exitReveal = rule.action({
  source: 'game.ump:59',
  text: 'for (const player of players) player.isDone = false',
  run: (town: Town): void => {
    for (const player of town.players) player.isDone = false;
  },
});

const sentByLiving = rule.by({
  source: 'game.ump:54',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead have no say',
});

const notSenderIsDone = rule.guard({
  source: 'game.ump:55',
  text: '!$sender.isDone',
  holds: (town: Town) => !sentByLiving.sender(town).isDone,
  reason: (): string => 'You have said so already',
});

const moveOn = rule.action({
  source: 'game.ump:56',
  text: '$sender.isDone = true',
  run: (town: Town): void => {
    sentByLiving.sender(town).isDone = true;
  },
});

const whenLivingEveryPlayerPlayerIsDone = rule.when({
  source: 'game.ump:57',
  text: 'living.every((player) => player.isDone)',
  holds: (town: Town) => town.living.every((player) => player.isDone),
});

const afterAnnouncementSeconds = rule.after({
  source: 'game.ump:58',
  text: 'announcementSeconds',
  value: (town: Town): number => town.announcementSeconds,
});

const enterDay = rule.action({
  source: 'game.ump:63',
  text: '[ending == null] day++',
  run: (town: Town): void => {
    if (town.ending == null) {
      town.day++;
    }
  },
});

const exitDay = rule.action({
  source: 'game.ump:64',
  text: 'for (const player of players) player.vote = null',
  run: (town: Town): void => {
    for (const player of town.players) player.vote = null;
  },
});

const exitDebate = rule.action({
  source: 'game.ump:72',
  text: 'for (const player of players) player.isDone = false',
  run: (town: Town): void => {
    for (const player of town.players) player.isDone = false;
  },
});

const sentByLiving2 = rule.by({
  source: 'game.ump:67',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead have no say',
});

const notSenderIsDone2 = rule.guard({
  source: 'game.ump:68',
  text: '!$sender.isDone',
  holds: (town: Town) => !sentByLiving2.sender(town).isDone,
  reason: (): string => 'You have said so already',
});

const moveOn2 = rule.action({
  source: 'game.ump:69',
  text: '$sender.isDone = true',
  run: (town: Town): void => {
    sentByLiving2.sender(town).isDone = true;
  },
});

const whenLivingEveryPlayerPlayerIsDone2 = rule.when({
  source: 'game.ump:70',
  text: 'living.every((player) => player.isDone)',
  holds: (town: Town) => town.living.every((player) => player.isDone),
});

const afterDebateSeconds = rule.after({
  source: 'game.ump:71',
  text: 'debateSeconds',
  value: (town: Town): number => town.debateSeconds,
});

const sentByLiving3 = rule.by({
  source: 'game.ump:78',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead do not vote',
});

const suspectInLiving = rule.domain({
  source: 'game.ump:77',
  text: 'suspect in living',
  parameter: 'suspect',
  values: (town: Town): Iterable<Player> | null | undefined => town.living,
  reason: (): string => 'That player is out of the game',
});

const suspectIsNotSender = rule.guard({
  source: 'game.ump:80',
  text: 'suspect != $sender',
  holds: (town: Town, { suspect }: TownEvents['vote']) =>
    suspect != sentByLiving3.senderIfNamed(town),
  reason: (): string => 'You cannot vote for yourself',
});

const vote2 = rule.action({
  source: 'game.ump:81',
  text: '$sender.vote = suspect',
  run: (town: Town, { suspect }: TownEvents['vote']): void => {
    sentByLiving3.sender(town).vote = suspect;
  },
});

const sentByLiving4 = rule.by({
  source: 'game.ump:84',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead do not vote',
});

const senderVoteIsNotNull = rule.guard({
  source: 'game.ump:86',
  text: '$sender.vote != null',
  holds: (town: Town) => sentByLiving4.sender(town).vote != null,
  reason: (): string => 'You have not voted',
});

const retract = rule.action({
  source: 'game.ump:87',
  text: '$sender.vote = null',
  run: (town: Town): void => {
    sentByLiving4.sender(town).vote = null;
  },
});

const whenEndingIsNullAndLiving = rule.when({
  source: 'game.ump:89',
  text: 'ending == null && living.every((player) => player.vote != null)',
  holds: (town: Town) =>
    town.ending == null && town.living.every((player) => player.vote != null),
});

const afterVoteSeconds = rule.after({
  source: 'game.ump:90',
  text: 'voteSeconds',
  value: (town: Town): number => town.voteSeconds,
});

const enterVerdict = rule.action({
  source: 'game.ump:94',
  text: 'passVerdict()',
  run: (town: Town): void => {
    town['passVerdict']();
  },
});

const afterAnnouncementSeconds2 = rule.after({
  source: 'game.ump:95',
  text: 'announcementSeconds',
  value: (town: Town): number => town.announcementSeconds,
});

const sentByLiving5 = rule.by({
  source: 'game.ump:105',
  text: 'by living',
  allowed: (town: Town) => town.living,
  reason: (): string => 'The dead do not act',
});

const targetInLiving = rule.domain({
  source: 'game.ump:104',
  text: 'target in living',
  parameter: 'target',
  values: (town: Town): Iterable<Player> | null | undefined => town.living,
  reason: (): string => 'That player is out of the game',
});

const targetIsNotSenderOrPhase = rule.guard({
  source: 'game.ump:106',
  text: 'target != $sender || phase == Bodyguard',
  holds: (town: Town, { target }: TownEvents['point']) =>
    target != sentByLiving5.senderIfNamed(town) || town.$isIn('phase', 'Playing.Night.Bodyguard'),
  reason: (): string => 'You cannot choose yourself now',
});

const notTargetIsAllyOfSender = rule.guard({
  source: 'game.ump:107',
  text: '!target.isAllyOf($sender) || phase != Mafia',
  holds: (town: Town, { target }: TownEvents['point']) =>
    !target.isAllyOf(sentByLiving5.senderIfNamed(town)) || !town.$isIn('phase', 'Playing.Night.Mafia'),
  reason: (): string => 'The mafia spare their own',
});

const point = rule.action({
  source: 'game.ump:108',
  text: '$sender.choice = target',
  run: (town: Town, { target }: TownEvents['point']): void => {
    sentByLiving5.sender(town).choice = target;
  },
});

const whenNotHasBodyguard = rule.when({
  source: 'game.ump:111',
  text: '!hasBodyguard',
  holds: (town: Town) => !town.hasBodyguard,
});

const afterNightSeconds = rule.after({
  source: 'game.ump:112',
  text: 'nightSeconds',
  value: (town: Town): number => town.nightSeconds,
});

const bodyguardAfter = rule.action({
  source: 'game.ump:112',
  text: 'guarded = takeChoiceOf(Role.Bodyguard)',
  run: (town: Town): void => {
    town.guarded = town['takeChoiceOf'](Role.Bodyguard);
  },
});

const whenNotHasDetective = rule.when({
  source: 'game.ump:116',
  text: '!hasDetective',
  holds: (town: Town) => !town.hasDetective,
});

const afterNightSeconds2 = rule.after({
  source: 'game.ump:117',
  text: 'nightSeconds',
  value: (town: Town): number => town.nightSeconds,
});

const detectiveAfter = rule.action({
  source: 'game.ump:117',
  text: 'investigate(takeChoiceOf(Role.Detective))',
  run: (town: Town): void => {
    town['investigate'](town['takeChoiceOf'](Role.Detective));
  },
});

const afterNightSeconds3 = rule.after({
  source: 'game.ump:121',
  text: 'nightSeconds',
  value: (town: Town): number => town.nightSeconds,
});

const mafiaAfter = rule.action({
  source: 'game.ump:121',
  text: 'attack(takeChoiceOf(Mafioso))',
  run: (town: Town): void => {
    town['attack'](town['takeChoiceOf'](Role.Mafioso));
  },
});

const enterDawn = rule.action({
  source: 'game.ump:126',
  text: 'checkAttendance()',
  run: (town: Town): void => {
    town['checkAttendance']();
  },
});

const afterAnnouncementSeconds3 = rule.after({
  source: 'game.ump:127',
  text: 'announcementSeconds',
  value: (town: Town): number => town.announcementSeconds,
});

const refusePoint2 = rule.refusal({ source: 'game.ump:125', reason: (): string => 'The night is over' });

const sentByMembers5 = rule.by({
  source: 'lib:lobby.ump:135',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const notSenderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:136',
  text: '!$sender.isReady',
  holds: (town: Town) => !sentByMembers5.sender(town).isReady,
  reason: (): string => 'You have asked for a rematch already',
});

const rematch = rule.action({
  source: 'lib:lobby.ump:137',
  text: '$sender.isReady = true',
  run: (town: Town): void => {
    sentByMembers5.sender(town).isReady = true;
  },
});

const sentByMembers6 = rule.by({
  source: 'lib:lobby.ump:138',
  text: 'by members',
  allowed: (town: Town) => town.members,
});

const senderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:139',
  text: '$sender.isReady',
  holds: (town: Town) => sentByMembers6.sender(town).isReady,
  reason: (): string => 'You have not asked for a rematch',
});

const unready2 = rule.action({
  source: 'lib:lobby.ump:140',
  text: '$sender.isReady = false',
  run: (town: Town): void => {
    sentByMembers6.sender(town).isReady = false;
  },
});

const whenAreAllReady = rule.when({
  source: 'lib:lobby.ump:141',
  text: 'areAllReady',
  holds: (town: Town) => town.areAllReady,
});

const overWhen = rule.action({
  source: 'lib:lobby.ump:141',
  text: 'leaveGame()',
  run: (town: Town): void => {
    town['leaveGame']();
  },
});

const sentByHost7 = rule.by({
  source: 'lib:lobby.ump:144',
  text: 'by host',
  allowed: (town: Town) => town.host,
  reason: (): string => 'Only the host can reopen the lobby',
});

const reopen = rule.action({
  source: 'lib:lobby.ump:144',
  text: 'leaveGame()',
  run: (town: Town): void => {
    town['leaveGame']();
  },
});

const playerInPlayers5 = rule.domain({
  source: 'lib:lobby.ump:146',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const leave3 = rule.action({
  source: 'lib:lobby.ump:146',
  text: 'player.depart()',
  run: (_town: Town, { player }: TownEvents['leave']): void => {
    player.depart();
  },
});

const playerInPlayers6 = rule.domain({
  source: 'lib:lobby.ump:147',
  text: 'player in players',
  parameter: 'player',
  values: (town: Town): Iterable<Player> | null | undefined => town.players,
});

const presence3 = rule.action({
  source: 'lib:lobby.ump:147',
  text: 'player.noteConnection(online)',
  run: (_town: Town, { player, online }: TownEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const refuseJoin2 = rule.refusal({
  source: 'lib:lobby.ump:149',
  reason: (): string => 'The game is over, and the lobby has not reopened yet',
});

const refuseReady2 = rule.refusal({ source: 'lib:lobby.ump:150', reason: (): string => 'The game is over' });

const refuseStartNow3 = rule.refusal({ source: 'lib:lobby.ump:151', reason: (): string => 'The game is over' });

const refusePublish2 = rule.refusal({ source: 'lib:lobby.ump:152', reason: (): string => 'The game is over' });

const refuseDismiss = rule.refusal({ source: 'lib:lobby.ump:153', reason: (): string => 'The game is over' });

export const townPhaseMachine = setup({
  types: {} as MachineTypes<Town, TownEvents>,
  guards: {
    sentByMembers,
    notIsPlayedByAnotherNameSender,
    sentByMembers2,
    spotInSpots,
    sentBySeats,
    notIsFull,
    tidyNameName,
    tidyNameNameLengthAtMost40,
    namesakeNameIsAbsentIsNotFalse,
    playerInPlayers,
    playerInPlayers2,
    sentByMembers3,
    notSenderIsReady,
    sentByMembers4,
    senderIsReady,
    sentByHost,
    sentByHost2,
    playerInMembers,
    playerIsNotHost,
    refuseRematch,
    refuseReopen,
    sentByHost3,
    sentByHost4,
    whenHasEnoughAndAreAllReady,
    refuseStartNow,
    whenNotHasEnoughOrNotAreAllReady,
    sentByHost5,
    sentByDead,
    deadMayWatch,
    notSenderIsWatching,
    whenIsOver,
    playerInPlayers3,
    playerInPlayers4,
    sentByHost6,
    playerInMembers2,
    playerIsAbsent,
    refuseMoveOn,
    refuseVote,
    refuseRetract,
    refusePoint,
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
    targetIsNotSenderOrPhase,
    notTargetIsAllyOfSender,
    whenNotHasBodyguard,
    whenNotHasDetective,
    refusePoint2,
    sentByMembers5,
    notSenderIsReady2,
    sentByMembers6,
    senderIsReady2,
    whenAreAllReady,
    sentByHost7,
    playerInPlayers5,
    playerInPlayers6,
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
    leave2,
    presence2,
    dismiss2,
    exitReveal,
    moveOn,
    enterDay,
    exitDay,
    exitDebate,
    moveOn2,
    vote2,
    retract,
    enterVerdict,
    point,
    bodyguardAfter,
    detectiveAfter,
    mafiaAfter,
    enterDawn,
    rematch,
    unready2,
    overWhen,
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
  initial: 'Lobby',
  states: {
    Lobby: {
      meta: { source: 'game.ump:37' },
      on: {
        // Gives the sender a character, or changes it.
        playAs: {
          guard: and(['sentByMembers', 'notIsPlayedByAnotherNameSender']),
          actions: 'playAs',
          meta: { source: 'seats.ump:13' },
        },
        // Seats the sender just before whoever is at that spot. Those from there on move up by one.
        takeSeat: {
          guard: and(['sentByMembers2', 'spotInSpots']),
          actions: 'takeSeat',
          meta: { source: 'seats.ump:27' },
        },
        // Gives up the sender's seat. They are no longer ready.
        standUp: {
          guard: 'sentBySeats',
          actions: 'standUp',
          meta: { source: 'seats.ump:35' },
        },
        // The server sends this for a newcomer.
        join: {
          guard: and([
            'notIsFull',
            'tidyNameName',
            'tidyNameNameLengthAtMost40',
            'namesakeNameIsAbsentIsNotFalse',
          ]),
          actions: 'join',
          meta: { source: 'lib:lobby.ump:59' },
        },
        // The server sends this when a player leaves for good.
        leave: {
          guard: 'playerInPlayers',
          actions: 'leave',
          meta: { source: 'lib:lobby.ump:71' },
        },
        // The server sends this when a player's connection comes or goes.
        presence: {
          guard: 'playerInPlayers2',
          actions: 'presence',
          meta: { source: 'lib:lobby.ump:74' },
        },
        // The sender is ready to play.
        ready: {
          guard: and(['sentByMembers3', 'notSenderIsReady']),
          actions: 'ready',
          meta: { source: 'lib:lobby.ump:77' },
        },
        // The sender is not ready after all.
        unready: {
          guard: and(['sentByMembers4', 'senderIsReady']),
          actions: 'unready',
          meta: { source: 'lib:lobby.ump:82' },
        },
        // Lists the room for anyone to join, or takes it off the list.
        publish: {
          guard: 'sentByHost',
          actions: 'publish',
          meta: { source: 'lib:lobby.ump:87' },
        },
        // Sends a player away. Once the game has started, only an absent one.
        dismiss: {
          guard: and(['sentByHost2', 'playerInMembers', 'playerIsNotHost']),
          actions: 'dismiss',
          meta: { source: 'lib:lobby.ump:92' },
        },
        rematch: { guard: 'refuseRematch' },
        reopen: { guard: 'refuseReopen' },
      },
      initial: 'Waiting',
      states: {
        Waiting: {
          meta: { source: 'game.ump:37' },
          on: {
            // Sets the timers, in seconds.
            setTimers: {
              guard: 'sentByHost3',
              actions: 'setTimers',
              meta: { source: 'town.ump:55' },
            },
            // Sets which roles are dealt, and whether the dead may watch.
            setRoles: {
              guard: 'sentByHost4',
              actions: 'setRoles',
              meta: { source: 'town.ump:65' },
            },
            '$when1:Lobby.Waiting': {
              guard: 'whenHasEnoughAndAreAllReady',
              target: 'Countdown',
              meta: { source: 'lib:lobby.ump:101' },
            },
            startNow: { guard: 'refuseStartNow' },
          },
        },
        Countdown: {
          meta: { source: 'lib:lobby.ump:105' },
          on: {
            '$when1:Lobby.Countdown': {
              guard: 'whenNotHasEnoughOrNotAreAllReady',
              target: 'Waiting',
              meta: { source: 'lib:lobby.ump:106' },
            },
            // Cuts the countdown short.
            startNow: {
              guard: 'sentByHost5',
              target: '#phase.Playing',
              actions: 'startNow',
              meta: { source: 'lib:lobby.ump:110' },
            },
          },
          after: {
            afterCountdownSeconds: {
              target: '#phase.Playing',
              actions: 'countdownAfter',
              meta: { source: 'lib:lobby.ump:107' },
            },
          },
        },
      },
    },
    Playing: {
      meta: { source: 'game.ump:39' },
      on: {
        // Shows a dead player every secret, for the rest of the game.
        watch: {
          guard: and(['sentByDead', 'deadMayWatch', 'notSenderIsWatching']),
          actions: 'watch',
          meta: { source: 'game.ump:41' },
        },
        '$when1:Playing': {
          guard: 'whenIsOver',
          target: 'Over',
          meta: { source: 'lib:lobby.ump:115' },
        },
        leave: {
          guard: 'playerInPlayers3',
          actions: 'leave2',
          meta: { source: 'lib:lobby.ump:117' },
        },
        presence: {
          guard: 'playerInPlayers4',
          actions: 'presence2',
          meta: { source: 'lib:lobby.ump:118' },
        },
        dismiss: {
          guard: and(['sentByHost6', 'playerInMembers2', 'playerIsAbsent']),
          actions: 'dismiss2',
          meta: { source: 'lib:lobby.ump:119' },
        },
        moveOn: { guard: 'refuseMoveOn' },
        vote: { guard: 'refuseVote' },
        retract: { guard: 'refuseRetract' },
        point: { guard: 'refusePoint' },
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
          meta: { source: 'game.ump:52' },
          exit: 'exitReveal',
          on: {
            // The sender has had enough of the role reveal or the debate.
            moveOn: {
              guard: and(['sentByLiving', 'notSenderIsDone']),
              actions: 'moveOn',
              meta: { source: 'game.ump:54' },
            },
            '$when1:Playing.Reveal': {
              guard: 'whenLivingEveryPlayerPlayerIsDone',
              target: 'Day',
              meta: { source: 'game.ump:57' },
            },
          },
          after: {
            afterAnnouncementSeconds: { target: 'Day', meta: { source: 'game.ump:58' } },
          },
        },
        Day: {
          meta: { source: 'game.ump:62' },
          entry: 'enterDay',
          exit: 'exitDay',
          initial: 'Debate',
          states: {
            Debate: {
              meta: { source: 'game.ump:66' },
              exit: 'exitDebate',
              on: {
                moveOn: {
                  guard: and(['sentByLiving2', 'notSenderIsDone2']),
                  actions: 'moveOn2',
                  meta: { source: 'game.ump:67' },
                },
                '$when1:Playing.Day.Debate': {
                  guard: 'whenLivingEveryPlayerPlayerIsDone2',
                  target: 'Vote',
                  meta: { source: 'game.ump:70' },
                },
              },
              after: { afterDebateSeconds: { target: 'Vote', meta: { source: 'game.ump:71' } } },
            },
            Vote: {
              meta: { source: 'game.ump:75' },
              on: {
                // Casts or changes the sender's vote, in the open.
                vote: {
                  guard: and(['sentByLiving3', 'suspectInLiving', 'suspectIsNotSender']),
                  actions: 'vote2',
                  meta: {
                    source: 'game.ump:77',
                    visible: { source: 'game.ump:79', text: 'true', holds: () => true },
                  },
                },
                // Takes the sender's vote back.
                retract: {
                  guard: and(['sentByLiving4', 'senderVoteIsNotNull']),
                  actions: 'retract',
                  meta: {
                    source: 'game.ump:84',
                    visible: { source: 'game.ump:85', text: 'true', holds: () => true },
                  },
                },
                '$when1:Playing.Day.Vote': {
                  guard: 'whenEndingIsNullAndLiving',
                  target: 'Verdict',
                  meta: { source: 'game.ump:89' },
                },
              },
              after: { afterVoteSeconds: { target: 'Verdict', meta: { source: 'game.ump:90' } } },
            },
            Verdict: {
              meta: { source: 'game.ump:93' },
              entry: 'enterVerdict',
              after: {
                afterAnnouncementSeconds2: { target: '#phase.Playing.Night', meta: { source: 'game.ump:95' } },
              },
            },
          },
        },
        // In each turn all the living point at someone, so that every phone looks alike. It counts
        // only for the role whose turn it is. A turn runs its full time, or it would tell whether
        // that role is alive.
        Night: {
          meta: { source: 'game.ump:102' },
          on: {
            // Makes or changes the sender's choice for this turn.
            point: {
              guard: and([
                'sentByLiving5',
                'targetInLiving',
                'targetIsNotSenderOrPhase',
                'notTargetIsAllyOfSender',
              ]),
              actions: 'point',
              meta: { source: 'game.ump:104' },
            },
          },
          initial: 'Bodyguard',
          states: {
            Bodyguard: {
              meta: { source: 'game.ump:110' },
              on: {
                '$when1:Playing.Night.Bodyguard': {
                  guard: 'whenNotHasBodyguard',
                  target: 'Detective',
                  meta: { source: 'game.ump:111' },
                },
              },
              after: {
                afterNightSeconds: {
                  target: 'Detective',
                  actions: 'bodyguardAfter',
                  meta: { source: 'game.ump:112' },
                },
              },
            },
            Detective: {
              meta: { source: 'game.ump:115' },
              on: {
                '$when1:Playing.Night.Detective': {
                  guard: 'whenNotHasDetective',
                  target: 'Mafia',
                  meta: { source: 'game.ump:116' },
                },
              },
              after: {
                afterNightSeconds2: {
                  target: 'Mafia',
                  actions: 'detectiveAfter',
                  meta: { source: 'game.ump:117' },
                },
              },
            },
            Mafia: {
              meta: { source: 'game.ump:120' },
              after: {
                afterNightSeconds3: { target: 'Dawn', actions: 'mafiaAfter', meta: { source: 'game.ump:121' } },
              },
            },
            Dawn: {
              meta: { source: 'game.ump:124' },
              entry: 'enterDawn',
              on: { point: { guard: 'refusePoint2' } },
              after: {
                afterAnnouncementSeconds3: { target: '#phase.Playing.Day', meta: { source: 'game.ump:127' } },
              },
            },
          },
        },
      },
    },
    Over: {
      meta: { source: 'lib:lobby.ump:133' },
      on: {
        // The sender would like to play again, and so is ready. `unready` takes it back.
        rematch: {
          guard: and(['sentByMembers5', 'notSenderIsReady2']),
          actions: 'rematch',
          meta: { source: 'lib:lobby.ump:135' },
        },
        unready: {
          guard: and(['sentByMembers6', 'senderIsReady2']),
          actions: 'unready2',
          meta: { source: 'lib:lobby.ump:138' },
        },
        '$when1:Over': {
          guard: 'whenAreAllReady',
          target: 'Lobby',
          actions: 'overWhen',
          meta: { source: 'lib:lobby.ump:141' },
        },
        // Goes back to the lobby without waiting for everyone to ask.
        reopen: {
          guard: 'sentByHost7',
          target: 'Lobby',
          actions: 'reopen',
          meta: { source: 'lib:lobby.ump:144' },
        },
        leave: {
          guard: 'playerInPlayers5',
          actions: 'leave3',
          meta: { source: 'lib:lobby.ump:146' },
        },
        presence: {
          guard: 'playerInPlayers6',
          actions: 'presence3',
          meta: { source: 'lib:lobby.ump:147' },
        },
        join: { guard: 'refuseJoin2' },
        ready: { guard: 'refuseReady2' },
        startNow: { guard: 'refuseStartNow3' },
        publish: { guard: 'refusePublish2' },
        dismiss: { guard: 'refuseDismiss' },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9tYWZpYS9zZWF0cy51bXAiLCIuLi8uLi8uLi9tb2RlbHMvbGliL2xvYmJ5LnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS90b3duLnVtcCIsIi4uLy4uLy4uL21vZGVscy9tYWZpYS9nYW1lLnVtcCJdLCJuYW1lcyI6W10sIm1hcHBpbmdzIjoiOzs7Ozs7Ozs7Ozs7O0FBYUE7Ozs7Ozs7QUFDQTs7QUFBQTs7Ozs7OztBQUVBO0FBQ0E7QUFDQTtBQUNBO0FBQ0E7QUFDQTs7Ozs7Ozs7QUFNQTs7Ozs7OztBQURBO0FBQUE7Ozs7Ozs7QUFHQTtBQUNBOzs7Ozs7O0FBSUE7QUFBQTs7Ozs7OztBQUVBO0FBQ0E7Ozs7Ozs7QUNzQkE7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOztBQUFBOzs7Ozs7O0FBRUE7QUFDQTtBQUNBOzs7Ozs7OztBQUlBOzs7Ozs7O0FBQUE7Ozs7Ozs7O0FBR0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUdBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFHQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBSUE7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBSUE7QUFBQTs7Ozs7OztBQURBO0FBQUE7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7O0FBRUE7Ozs7O0FBQ0E7Ozs7OztBQzFDQTtBQUFBOzs7Ozs7O0FBRUE7QUFDQTtBQUNBO0FBQ0E7Ozs7Ozs7QUFLQTtBQUFBOzs7Ozs7O0FBRUE7QUFDQTtBQUNBO0FBQ0E7Ozs7Ozs7QUQ4QkE7Ozs7O0FBQ0E7Ozs7OztBQUlBOzs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7QUFBQTs7Ozs7OztBQUFBOzs7Ozs7O0FFckVBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBRnVFQTs7Ozs7OztBQUVBOzs7Ozs7O0FBQUE7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFEQTtBQUFBOzs7Ozs7QUFFQTs7QUFBQTs7Ozs7OztBQUNBOzs7O0FFNUVBOztBQUNBOztBQUNBOztBQUNBOzs7O0FGMkVBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7OztBQUNBOzs7Ozs7O0FFdkVBOzs7Ozs7O0FBTEE7QUFBQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQ0E7Ozs7OztBQUNBOzs7Ozs7O0FBS0E7QUFBQTs7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7O0FBUUE7Ozs7Ozs7QUFMQTtBQUFBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFDQTs7Ozs7O0FBQ0E7Ozs7OztBQU9BO0FBQUE7Ozs7Ozs7QUFEQTtBQUFBOzs7Ozs7O0FBR0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBR0E7QUFBQTs7Ozs7O0FBRUE7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7OztBQUVBOzs7Ozs7QUFDQTs7Ozs7OztBQUlBOzs7Ozs7O0FBQ0E7Ozs7OztBQVVBO0FBQUE7Ozs7Ozs7QUFEQTtBQUFBOzs7Ozs7O0FBRUE7QUFBQTs7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUdBOzs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBSUE7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFJQTs7Ozs7OztBQUFBOzs7Ozs7OztBQUtBOzs7Ozs7O0FBQ0E7OztBQUZBOzs7OztBRlVBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFDQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUdBO0FBQUE7Ozs7Ozs7QUFBQTs7Ozs7Ozs7QUFFQTs7Ozs7OztBQUFBOzs7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7OztBQUVBOzs7QUFDQTs7QUFDQTs7QUFDQTs7QUFDQTs7QUN0R0EifQ==
