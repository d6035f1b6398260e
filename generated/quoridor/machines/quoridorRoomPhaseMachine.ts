// Ruleloom generated machines/quoridorRoomPhaseMachine.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

import { lap as $lap, rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { QuoridorPlayer } from '../entities.js';
import type { QuoridorRoom, QuoridorRoomEvents } from '../entities/QuoridorRoom.js';

const sentByHost = rule.by({
  source: 'lib:computers.ump:35',
  text: 'by host',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.host,
  reason: (): string => 'Only the host can add a computer player',
});

const notIsFull = rule.guard({
  source: 'lib:computers.ump:36',
  text: '!isFull',
  holds: (quoridorRoom: QuoridorRoom) => !quoridorRoom.isFull,
  reason: (): string => 'This room is full',
});

const offersStrengthStrength = rule.guard({
  source: 'lib:computers.ump:37',
  text: 'offersStrength(strength)',
  holds: (quoridorRoom: QuoridorRoom, { strength }: QuoridorRoomEvents['addComputer']) =>
    quoridorRoom.offersStrength(strength),
  reason: (): string => 'This game has no such computer player',
});

const addComputer = rule.action({
  source: 'lib:computers.ump:38',
  text: 'if (players.length >= maxPlayers) players.findLast((player) => player.i…',
  run: (quoridorRoom: QuoridorRoom, { strength }: QuoridorRoomEvents['addComputer']): void => {
    if (quoridorRoom.players.length >= quoridorRoom.maxPlayers) quoridorRoom.players.findLast((player) => player.isAbsent)?.delete();
    quoridorRoom.$world.create(QuoridorPlayer, { room: quoridorRoom, name: quoridorRoom['freeComputerName'](), strength });
  },
});

const whenIsComputerUnready = rule.when({
  source: 'lib:computers.ump:43',
  text: 'isComputerUnready',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.isComputerUnready,
});

const lobbyWhen = rule.action({
  source: 'lib:computers.ump:43',
  text: 'readyComputers()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['readyComputers']();
  },
});

const whenAreComputersAlone = rule.when({
  source: 'lib:computers.ump:44',
  text: 'areComputersAlone',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.areComputersAlone,
});

const lobbyWhen2 = rule.action({
  source: 'lib:computers.ump:44',
  text: 'for (const player of playedByServer) player.delete()',
  run: (quoridorRoom: QuoridorRoom): void => {
    for (const player of quoridorRoom.playedByServer) { $lap('lib:computers.ump:44'); player.delete(); }
  },
});

const notIsFull2 = rule.guard({
  source: 'lib:lobby.ump:76',
  text: '!isFull',
  holds: (quoridorRoom: QuoridorRoom) => !quoridorRoom.isFull,
  reason: (): string => 'This room is full',
});

const tidyNameName = rule.guard({
  source: 'lib:lobby.ump:77',
  text: "tidyName(name) != ''",
  holds: (quoridorRoom: QuoridorRoom, { name }: QuoridorRoomEvents['join']) =>
    quoridorRoom['tidyName'](name) != '',
  reason: (): string => 'Give a name to join',
});

const tidyNameNameLengthAtMost40 = rule.guard({
  source: 'lib:lobby.ump:78',
  text: 'tidyName(name).length <= 40',
  holds: (quoridorRoom: QuoridorRoom, { name }: QuoridorRoomEvents['join']) =>
    quoridorRoom['tidyName'](name).length <= 40,
  reason: (): string => 'A name has at most 40 characters',
});

const namesakeNameIsAbsentIsNotFalse = rule.guard({
  source: 'lib:lobby.ump:79',
  text: 'namesake(name)?.isAbsent != false',
  holds: (quoridorRoom: QuoridorRoom, { name }: QuoridorRoomEvents['join']) =>
    quoridorRoom['namesake'](name)?.isAbsent != false,
  reason: (quoridorRoom: QuoridorRoom, { name }: QuoridorRoomEvents['join']): string =>
    `Someone here is already called ${quoridorRoom['tidyName'](name)}`,
});

const join = rule.action({
  source: 'lib:lobby.ump:80',
  text: 'namesake(name)?.delete(); if (players.length >= maxPlayers) players.fin…',
  run: (quoridorRoom: QuoridorRoom, { name }: QuoridorRoomEvents['join']): void => {
    quoridorRoom['namesake'](name)?.delete();
    if (quoridorRoom.players.length >= quoridorRoom.maxPlayers) quoridorRoom.players.findLast((player) => player.isAbsent)?.delete();
    quoridorRoom['admit'](quoridorRoom['tidyName'](name));
  },
});

const playerInPlayers = rule.domain({
  source: 'lib:lobby.ump:87',
  text: 'player in players',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.players,
});

const leave = rule.action({
  source: 'lib:lobby.ump:87',
  text: 'player.delete()',
  run: (_quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['leave']): void => {
    player.delete();
  },
});

const playerInPlayers2 = rule.domain({
  source: 'lib:lobby.ump:90',
  text: 'player in players',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.players,
});

const presence = rule.action({
  source: 'lib:lobby.ump:90',
  text: 'player.noteConnection(online)',
  run: (_quoridorRoom: QuoridorRoom, { player, online }: QuoridorRoomEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByMembers = rule.by({
  source: 'lib:lobby.ump:93',
  text: 'by members',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.members,
});

const notSenderIsReady = rule.guard({
  source: 'lib:lobby.ump:94',
  text: '!$sender.isReady',
  holds: (quoridorRoom: QuoridorRoom) => !sentByMembers.sender(quoridorRoom).isReady,
  reason: (): string => 'You are ready already',
});

const stillToDoSenderIsNull = rule.guard({
  source: 'lib:lobby.ump:95',
  text: 'stillToDo($sender) == null',
  holds: (quoridorRoom: QuoridorRoom) =>
    quoridorRoom.stillToDo(sentByMembers.senderIfNamed(quoridorRoom)) == null,
  reason: (quoridorRoom: QuoridorRoom): string =>
    `${quoridorRoom.stillToDo(sentByMembers.senderIfNamed(quoridorRoom))}`,
});

const ready = rule.action({
  source: 'lib:lobby.ump:96',
  text: '$sender.isReady = true',
  run: (quoridorRoom: QuoridorRoom): void => {
    sentByMembers.sender(quoridorRoom).isReady = true;
  },
});

const sentByMembers2 = rule.by({
  source: 'lib:lobby.ump:99',
  text: 'by members',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.members,
});

const senderIsReady = rule.guard({
  source: 'lib:lobby.ump:100',
  text: '$sender.isReady',
  holds: (quoridorRoom: QuoridorRoom) => sentByMembers2.sender(quoridorRoom).isReady,
  reason: (): string => 'You have not said that you are ready',
});

const unready = rule.action({
  source: 'lib:lobby.ump:101',
  text: '$sender.isReady = false',
  run: (quoridorRoom: QuoridorRoom): void => {
    sentByMembers2.sender(quoridorRoom).isReady = false;
  },
});

const sentByHost2 = rule.by({
  source: 'lib:lobby.ump:105',
  text: 'by host',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.host,
  reason: (): string => "Only the host can change the room's settings",
});

const publish = rule.action({
  source: 'lib:lobby.ump:106',
  text: 'isPublic = listed',
  run: (quoridorRoom: QuoridorRoom, { listed }: QuoridorRoomEvents['publish']): void => {
    quoridorRoom.isPublic = listed;
  },
});

const sentByHost3 = rule.by({
  source: 'lib:lobby.ump:110',
  text: 'by host',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers = rule.domain({
  source: 'lib:lobby.ump:109',
  text: 'player in members',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.members,
  reason: (): string => 'That player has left already',
});

const playerIsNotHost = rule.guard({
  source: 'lib:lobby.ump:111',
  text: 'player != host',
  holds: (quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['dismiss']) =>
    player != quoridorRoom.host,
  reason: (): string => 'You cannot send yourself away',
});

const dismiss = rule.action({
  source: 'lib:lobby.ump:112',
  text: 'player.delete()',
  run: (_quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['dismiss']): void => {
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

const whenHasEnoughAndAreAllReady = rule.when({
  source: 'lib:lobby.ump:118',
  text: 'hasEnough && areAllReady',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.hasEnough && quoridorRoom.areAllReady,
});

const refuseStartNow = rule.refusal({
  source: 'lib:lobby.ump:119',
  reason: (): string => 'Not everyone is here and ready',
});

const whenNotHasEnoughOrNotAreAllReady = rule.when({
  source: 'lib:lobby.ump:123',
  text: '!hasEnough || !areAllReady',
  holds: (quoridorRoom: QuoridorRoom) => !quoridorRoom.hasEnough || !quoridorRoom.areAllReady,
});

const afterCountdownSeconds = rule.after({
  source: 'lib:lobby.ump:124',
  text: 'countdownSeconds',
  value: (quoridorRoom: QuoridorRoom): number => quoridorRoom.countdownSeconds,
});

const countdownAfter = rule.action({
  source: 'lib:lobby.ump:124',
  text: 'enterGame()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['enterGame']();
  },
});

const sentByHost4 = rule.by({
  source: 'lib:lobby.ump:127',
  text: 'by host',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.host,
  reason: (): string => 'Only the host can start the game',
});

const startNow = rule.action({
  source: 'lib:lobby.ump:127',
  text: 'enterGame()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['enterGame']();
  },
});

const whenAreComputersAloneAndNotIsOver = rule.when({
  source: 'lib:computers.ump:48',
  text: 'areComputersAlone && !isOver',
  holds: (quoridorRoom: QuoridorRoom) =>
    quoridorRoom.areComputersAlone && !quoridorRoom.isOver,
});

const playingWhen = rule.action({
  source: 'lib:computers.ump:48',
  text: 'withdrawComputers()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['withdrawComputers']();
  },
});

const whenIsOver = rule.when({
  source: 'lib:lobby.ump:132',
  text: 'isOver',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.isOver,
});

const playerInPlayers3 = rule.domain({
  source: 'lib:lobby.ump:134',
  text: 'player in players',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.players,
});

const leave2 = rule.action({
  source: 'lib:lobby.ump:134',
  text: 'withdraw(player)',
  run: (quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['leave']): void => {
    quoridorRoom['withdraw'](player);
  },
});

const playerInPlayers4 = rule.domain({
  source: 'lib:lobby.ump:135',
  text: 'player in players',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.players,
});

const presence2 = rule.action({
  source: 'lib:lobby.ump:135',
  text: 'player.noteConnection(online)',
  run: (_quoridorRoom: QuoridorRoom, { player, online }: QuoridorRoomEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByHost5 = rule.by({
  source: 'lib:lobby.ump:137',
  text: 'by host',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers2 = rule.domain({
  source: 'lib:lobby.ump:136',
  text: 'player in members',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.members,
  reason: (): string => 'That player has left already',
});

const playerIsAbsent = rule.guard({
  source: 'lib:lobby.ump:138',
  text: 'player.isAbsent',
  holds: (_quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['dismiss']) =>
    player.isAbsent,
  reason: (_quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['dismiss']): string =>
    `${player.name} is still in the game`,
});

const dismiss2 = rule.action({
  source: 'lib:lobby.ump:139',
  text: 'withdraw(player)',
  run: (quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['dismiss']): void => {
    quoridorRoom['withdraw'](player);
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

const whenIsComputerUnready2 = rule.when({
  source: 'lib:computers.ump:53',
  text: 'isComputerUnready',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.isComputerUnready,
});

const overWhen = rule.action({
  source: 'lib:computers.ump:53',
  text: 'readyComputers()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['readyComputers']();
  },
});

const whenAreComputersAlone2 = rule.when({
  source: 'lib:computers.ump:54',
  text: 'areComputersAlone',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.areComputersAlone,
});

const overWhen2 = rule.action({
  source: 'lib:computers.ump:54',
  text: 'for (const player of playedByServer) player.depart()',
  run: (quoridorRoom: QuoridorRoom): void => {
    for (const player of quoridorRoom.playedByServer) { $lap('lib:computers.ump:54'); player.depart(); }
  },
});

const sentByMembers3 = rule.by({
  source: 'lib:lobby.ump:152',
  text: 'by members',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.members,
});

const notSenderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:153',
  text: '!$sender.isReady',
  holds: (quoridorRoom: QuoridorRoom) => !sentByMembers3.sender(quoridorRoom).isReady,
  reason: (): string => 'You have asked for a rematch already',
});

const rematch = rule.action({
  source: 'lib:lobby.ump:154',
  text: '$sender.isReady = true',
  run: (quoridorRoom: QuoridorRoom): void => {
    sentByMembers3.sender(quoridorRoom).isReady = true;
  },
});

const sentByMembers4 = rule.by({
  source: 'lib:lobby.ump:155',
  text: 'by members',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.members,
});

const senderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:156',
  text: '$sender.isReady',
  holds: (quoridorRoom: QuoridorRoom) => sentByMembers4.sender(quoridorRoom).isReady,
  reason: (): string => 'You have not asked for a rematch',
});

const unready2 = rule.action({
  source: 'lib:lobby.ump:157',
  text: '$sender.isReady = false',
  run: (quoridorRoom: QuoridorRoom): void => {
    sentByMembers4.sender(quoridorRoom).isReady = false;
  },
});

const whenAreAllReady = rule.when({
  source: 'lib:lobby.ump:158',
  text: 'areAllReady',
  holds: (quoridorRoom: QuoridorRoom) => quoridorRoom.areAllReady,
});

const overWhen3 = rule.action({
  source: 'lib:lobby.ump:158',
  text: 'leaveGame()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['leaveGame']();
  },
});

const sentByHost6 = rule.by({
  source: 'lib:lobby.ump:161',
  text: 'by host',
  allowed: (quoridorRoom: QuoridorRoom) => quoridorRoom.host,
  reason: (): string => 'Only the host can reopen the lobby',
});

const reopen = rule.action({
  source: 'lib:lobby.ump:161',
  text: 'leaveGame()',
  run: (quoridorRoom: QuoridorRoom): void => {
    quoridorRoom['leaveGame']();
  },
});

const playerInPlayers5 = rule.domain({
  source: 'lib:lobby.ump:163',
  text: 'player in players',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.players,
});

const leave3 = rule.action({
  source: 'lib:lobby.ump:163',
  text: 'player.depart()',
  run: (_quoridorRoom: QuoridorRoom, { player }: QuoridorRoomEvents['leave']): void => {
    player.depart();
  },
});

const playerInPlayers6 = rule.domain({
  source: 'lib:lobby.ump:164',
  text: 'player in players',
  parameter: 'player',
  values: (quoridorRoom: QuoridorRoom): Iterable<QuoridorPlayer> | null | undefined =>
    quoridorRoom.players,
});

const presence3 = rule.action({
  source: 'lib:lobby.ump:164',
  text: 'player.noteConnection(online)',
  run: (_quoridorRoom: QuoridorRoom, { player, online }: QuoridorRoomEvents['presence']): void => {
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

export const quoridorRoomPhaseMachine = setup({
  types: {} as MachineTypes<QuoridorRoom, QuoridorRoomEvents>,
  guards: {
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
    sentByMembers,
    notSenderIsReady,
    stillToDoSenderIsNull,
    sentByMembers2,
    senderIsReady,
    sentByHost2,
    sentByHost3,
    playerInMembers,
    playerIsNotHost,
    refuseRematch,
    refuseReopen,
    whenHasEnoughAndAreAllReady,
    refuseStartNow,
    whenNotHasEnoughOrNotAreAllReady,
    sentByHost4,
    whenAreComputersAloneAndNotIsOver,
    whenIsOver,
    playerInPlayers3,
    playerInPlayers4,
    sentByHost5,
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
    whenIsComputerUnready2,
    whenAreComputersAlone2,
    sentByMembers3,
    notSenderIsReady2,
    sentByMembers4,
    senderIsReady2,
    whenAreAllReady,
    sentByHost6,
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
    countdownAfter,
    startNow,
    playingWhen,
    leave2,
    presence2,
    dismiss2,
    overWhen,
    overWhen2,
    rematch,
    unready2,
    overWhen3,
    reopen,
    leave3,
    presence3,
  },
  delays: { afterCountdownSeconds },
}).createMachine({
  id: 'phase',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'lib:computers.ump:31' },
  initial: 'Lobby',
  states: {
    Lobby: {
      meta: { source: 'lib:computers.ump:32' },
      on: {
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
          guard: and(['sentByMembers', 'notSenderIsReady', 'stillToDoSenderIsNull']),
          actions: 'ready',
          meta: { source: 'lib:lobby.ump:93' },
        },
        // The sender is not ready after all.
        unready: {
          guard: and(['sentByMembers2', 'senderIsReady']),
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
          meta: { source: 'lib:lobby.ump:117' },
          on: {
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
              guard: 'sentByHost4',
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
      meta: { source: 'lib:computers.ump:47' },
      on: {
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
          guard: and(['sentByHost5', 'playerInMembers2', 'playerIsAbsent']),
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
          guard: and(['sentByMembers3', 'notSenderIsReady2']),
          actions: 'rematch',
          meta: { source: 'lib:lobby.ump:152' },
        },
        unready: {
          guard: and(['sentByMembers4', 'senderIsReady2']),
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
          guard: 'sentByHost6',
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

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWIvY29tcHV0ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7O0FBa0NBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBRUE7QUFDQTs7Ozs7OztBQUdBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FDZ0NBO0FBQUE7Ozs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOztBQUFBOzs7Ozs7O0FBRUE7QUFDQTtBQUNBOzs7Ozs7Ozs7QUFJQTs7Ozs7OztBQUFBOzs7Ozs7Ozs7QUFHQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBR0E7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUlBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUlBO0FBQUE7Ozs7Ozs7O0FBREE7QUFBQTs7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7O0FBRUE7Ozs7O0FBQ0E7Ozs7OztBQUdBOzs7OztBQUNBOzs7Ozs7QUFJQTs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUdBO0FBQUE7Ozs7Ozs7QUFBQTs7Ozs7Ozs7QUQvRUE7Ozs7Ozs7QUFBQTs7Ozs7OztBQ29GQTs7Ozs7Ozs7QUFFQTs7Ozs7OztBQUFBOzs7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBRUE7QUFBQTs7Ozs7Ozs7QUFEQTtBQUFBOzs7Ozs7O0FBRUE7O0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7O0FEMUZBOzs7OztBQzRGQTs7Ozs7QUFDQTs7Ozs7QUFDQTs7Ozs7QUFDQTs7Ozs7QUFDQTs7Ozs7QUFDQTs7Ozs7QUFDQTs7Ozs7O0FEOUZBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FDa0dBOzs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFDQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQUdBO0FBQUE7Ozs7Ozs7QUFBQTs7Ozs7Ozs7O0FBRUE7Ozs7Ozs7QUFBQTs7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7OztBRDdHQTs7OztBQytHQTs7O0FBQ0E7O0FBQ0E7O0FBQ0E7O0FBQ0E7O0FEM0lBIn0=
