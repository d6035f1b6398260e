// Ruleloom generated machines/checkersRoomPhaseMachine.ts from models/checkers.
// Do not edit it: change the model, and generate again.

import { lap as $lap, rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { Player } from '../entities.js';
import type { CheckersRoom, CheckersRoomEvents } from '../entities/CheckersRoom.js';

const sentByHost = rule.by({
  source: 'lib:computers.ump:35',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => 'Only the host can add a computer player',
});

const notIsFull = rule.guard({
  source: 'lib:computers.ump:36',
  text: '!isFull',
  holds: (checkersRoom: CheckersRoom) => !checkersRoom.isFull,
  reason: (): string => 'This room is full',
});

const offersStrengthStrength = rule.guard({
  source: 'lib:computers.ump:37',
  text: 'offersStrength(strength)',
  holds: (checkersRoom: CheckersRoom, { strength }: CheckersRoomEvents['addComputer']) =>
    checkersRoom.offersStrength(strength),
  reason: (): string => 'This game has no such computer player',
});

const addComputer = rule.action({
  source: 'lib:computers.ump:38',
  text: 'if (players.length >= maxPlayers) players.findLast((player) => player.i…',
  run: (checkersRoom: CheckersRoom, { strength }: CheckersRoomEvents['addComputer']): void => {
    if (checkersRoom.players.length >= checkersRoom.maxPlayers) checkersRoom.players.findLast((player) => player.isAbsent)?.delete();
    checkersRoom.$world.create(Player, { room: checkersRoom, name: checkersRoom['freeComputerName'](), strength });
  },
});

const whenIsComputerUnready = rule.when({
  source: 'lib:computers.ump:43',
  text: 'isComputerUnready',
  holds: (checkersRoom: CheckersRoom) => checkersRoom.isComputerUnready,
});

const lobbyWhen = rule.action({
  source: 'lib:computers.ump:43',
  text: 'readyComputers()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['readyComputers']();
  },
});

const whenAreComputersAlone = rule.when({
  source: 'lib:computers.ump:44',
  text: 'areComputersAlone',
  holds: (checkersRoom: CheckersRoom) => checkersRoom.areComputersAlone,
});

const lobbyWhen2 = rule.action({
  source: 'lib:computers.ump:44',
  text: 'for (const player of playedByServer) player.delete()',
  run: (checkersRoom: CheckersRoom): void => {
    for (const player of checkersRoom.playedByServer) { $lap('lib:computers.ump:44'); player.delete(); }
  },
});

const notIsFull2 = rule.guard({
  source: 'lib:lobby.ump:76',
  text: '!isFull',
  holds: (checkersRoom: CheckersRoom) => !checkersRoom.isFull,
  reason: (): string => 'This room is full',
});

const tidyNameName = rule.guard({
  source: 'lib:lobby.ump:77',
  text: "tidyName(name) != ''",
  holds: (checkersRoom: CheckersRoom, { name }: CheckersRoomEvents['join']) =>
    checkersRoom['tidyName'](name) != '',
  reason: (): string => 'Give a name to join',
});

const tidyNameNameLengthAtMost40 = rule.guard({
  source: 'lib:lobby.ump:78',
  text: 'tidyName(name).length <= 40',
  holds: (checkersRoom: CheckersRoom, { name }: CheckersRoomEvents['join']) =>
    checkersRoom['tidyName'](name).length <= 40,
  reason: (): string => 'A name has at most 40 characters',
});

const namesakeNameIsAbsentIsNotFalse = rule.guard({
  source: 'lib:lobby.ump:79',
  text: 'namesake(name)?.isAbsent != false',
  holds: (checkersRoom: CheckersRoom, { name }: CheckersRoomEvents['join']) =>
    checkersRoom['namesake'](name)?.isAbsent != false,
  reason: (checkersRoom: CheckersRoom, { name }: CheckersRoomEvents['join']): string =>
    `Someone here is already called ${checkersRoom['tidyName'](name)}`,
});

const join = rule.action({
  source: 'lib:lobby.ump:80',
  text: 'namesake(name)?.delete(); if (players.length >= maxPlayers) players.fin…',
  run: (checkersRoom: CheckersRoom, { name }: CheckersRoomEvents['join']): void => {
    checkersRoom['namesake'](name)?.delete();
    if (checkersRoom.players.length >= checkersRoom.maxPlayers) checkersRoom.players.findLast((player) => player.isAbsent)?.delete();
    checkersRoom['admit'](checkersRoom['tidyName'](name));
  },
});

const playerInPlayers = rule.domain({
  source: 'lib:lobby.ump:87',
  text: 'player in players',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.players,
});

const leave = rule.action({
  source: 'lib:lobby.ump:87',
  text: 'player.delete()',
  run: (_checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['leave']): void => {
    player.delete();
  },
});

const playerInPlayers2 = rule.domain({
  source: 'lib:lobby.ump:90',
  text: 'player in players',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.players,
});

const presence = rule.action({
  source: 'lib:lobby.ump:90',
  text: 'player.noteConnection(online)',
  run: (_checkersRoom: CheckersRoom, { player, online }: CheckersRoomEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByMembers = rule.by({
  source: 'lib:lobby.ump:93',
  text: 'by members',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.members,
});

const notSenderIsReady = rule.guard({
  source: 'lib:lobby.ump:94',
  text: '!$sender.isReady',
  holds: (checkersRoom: CheckersRoom) => !sentByMembers.sender(checkersRoom).isReady,
  reason: (): string => 'You are ready already',
});

const stillToDoSenderIsNull = rule.guard({
  source: 'lib:lobby.ump:95',
  text: 'stillToDo($sender) == null',
  holds: (checkersRoom: CheckersRoom) =>
    checkersRoom.stillToDo(sentByMembers.senderIfNamed(checkersRoom)) == null,
  reason: (checkersRoom: CheckersRoom): string =>
    `${checkersRoom.stillToDo(sentByMembers.senderIfNamed(checkersRoom))}`,
});

const ready = rule.action({
  source: 'lib:lobby.ump:96',
  text: '$sender.isReady = true',
  run: (checkersRoom: CheckersRoom): void => {
    sentByMembers.sender(checkersRoom).isReady = true;
  },
});

const sentByMembers2 = rule.by({
  source: 'lib:lobby.ump:99',
  text: 'by members',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.members,
});

const senderIsReady = rule.guard({
  source: 'lib:lobby.ump:100',
  text: '$sender.isReady',
  holds: (checkersRoom: CheckersRoom) => sentByMembers2.sender(checkersRoom).isReady,
  reason: (): string => 'You have not said that you are ready',
});

const unready = rule.action({
  source: 'lib:lobby.ump:101',
  text: '$sender.isReady = false',
  run: (checkersRoom: CheckersRoom): void => {
    sentByMembers2.sender(checkersRoom).isReady = false;
  },
});

const sentByHost2 = rule.by({
  source: 'lib:lobby.ump:105',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => "Only the host can change the room's settings",
});

const publish = rule.action({
  source: 'lib:lobby.ump:106',
  text: 'isPublic = listed',
  run: (checkersRoom: CheckersRoom, { listed }: CheckersRoomEvents['publish']): void => {
    checkersRoom.isPublic = listed;
  },
});

const sentByHost3 = rule.by({
  source: 'lib:lobby.ump:110',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers = rule.domain({
  source: 'lib:lobby.ump:109',
  text: 'player in members',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.members,
  reason: (): string => 'That player has left already',
});

const playerIsNotHost = rule.guard({
  source: 'lib:lobby.ump:111',
  text: 'player != host',
  holds: (checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['dismiss']) =>
    player != checkersRoom.host,
  reason: (): string => 'You cannot send yourself away',
});

const dismiss = rule.action({
  source: 'lib:lobby.ump:112',
  text: 'player.delete()',
  run: (_checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['dismiss']): void => {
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
  source: 'room.ump:25',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => "Only the host can change the room's settings",
});

const chooseColor = rule.action({
  source: 'room.ump:26',
  text: 'hostColor = color',
  run: (checkersRoom: CheckersRoom, { color }: CheckersRoomEvents['chooseColor']): void => {
    checkersRoom.hostColor = color;
  },
});

const whenHasEnoughAndAreAllReady = rule.when({
  source: 'lib:lobby.ump:118',
  text: 'hasEnough && areAllReady',
  holds: (checkersRoom: CheckersRoom) => checkersRoom.hasEnough && checkersRoom.areAllReady,
});

const refuseStartNow = rule.refusal({
  source: 'lib:lobby.ump:119',
  reason: (): string => 'Not everyone is here and ready',
});

const whenNotHasEnoughOrNotAreAllReady = rule.when({
  source: 'lib:lobby.ump:123',
  text: '!hasEnough || !areAllReady',
  holds: (checkersRoom: CheckersRoom) => !checkersRoom.hasEnough || !checkersRoom.areAllReady,
});

const afterCountdownSeconds = rule.after({
  source: 'lib:lobby.ump:124',
  text: 'countdownSeconds',
  value: (checkersRoom: CheckersRoom): number => checkersRoom.countdownSeconds,
});

const countdownAfter = rule.action({
  source: 'lib:lobby.ump:124',
  text: 'enterGame()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['enterGame']();
  },
});

const sentByHost5 = rule.by({
  source: 'lib:lobby.ump:127',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => 'Only the host can start the game',
});

const startNow = rule.action({
  source: 'lib:lobby.ump:127',
  text: 'enterGame()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['enterGame']();
  },
});

const refuseChooseColor = rule.refusal({
  source: 'room.ump:28',
  reason: (): string => 'The game is about to start',
});

const whenAreComputersAloneAndNotIsOver = rule.when({
  source: 'lib:computers.ump:48',
  text: 'areComputersAlone && !isOver',
  holds: (checkersRoom: CheckersRoom) =>
    checkersRoom.areComputersAlone && !checkersRoom.isOver,
});

const playingWhen = rule.action({
  source: 'lib:computers.ump:48',
  text: 'withdrawComputers()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['withdrawComputers']();
  },
});

const whenIsOver = rule.when({
  source: 'lib:lobby.ump:132',
  text: 'isOver',
  holds: (checkersRoom: CheckersRoom) => checkersRoom.isOver,
});

const playerInPlayers3 = rule.domain({
  source: 'lib:lobby.ump:134',
  text: 'player in players',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.players,
});

const leave2 = rule.action({
  source: 'lib:lobby.ump:134',
  text: 'withdraw(player)',
  run: (checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['leave']): void => {
    checkersRoom['withdraw'](player);
  },
});

const playerInPlayers4 = rule.domain({
  source: 'lib:lobby.ump:135',
  text: 'player in players',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.players,
});

const presence2 = rule.action({
  source: 'lib:lobby.ump:135',
  text: 'player.noteConnection(online)',
  run: (_checkersRoom: CheckersRoom, { player, online }: CheckersRoomEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const sentByHost6 = rule.by({
  source: 'lib:lobby.ump:137',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => 'Only the host can send a player away',
});

const playerInMembers2 = rule.domain({
  source: 'lib:lobby.ump:136',
  text: 'player in members',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.members,
  reason: (): string => 'That player has left already',
});

const playerIsAbsent = rule.guard({
  source: 'lib:lobby.ump:138',
  text: 'player.isAbsent',
  holds: (_checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['dismiss']) =>
    player.isAbsent,
  reason: (_checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['dismiss']): string =>
    `${player.name} is still in the game`,
});

const dismiss2 = rule.action({
  source: 'lib:lobby.ump:139',
  text: 'withdraw(player)',
  run: (checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['dismiss']): void => {
    checkersRoom['withdraw'](player);
  },
});

const refuseChooseColor2 = rule.refusal({
  source: 'room.ump:30',
  reason: (): string => 'The game has already started',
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
  holds: (checkersRoom: CheckersRoom) => checkersRoom.isComputerUnready,
});

const overWhen = rule.action({
  source: 'lib:computers.ump:53',
  text: 'readyComputers()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['readyComputers']();
  },
});

const whenAreComputersAlone2 = rule.when({
  source: 'lib:computers.ump:54',
  text: 'areComputersAlone',
  holds: (checkersRoom: CheckersRoom) => checkersRoom.areComputersAlone,
});

const overWhen2 = rule.action({
  source: 'lib:computers.ump:54',
  text: 'for (const player of playedByServer) player.depart()',
  run: (checkersRoom: CheckersRoom): void => {
    for (const player of checkersRoom.playedByServer) { $lap('lib:computers.ump:54'); player.depart(); }
  },
});

const sentByMembers3 = rule.by({
  source: 'lib:lobby.ump:152',
  text: 'by members',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.members,
});

const notSenderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:153',
  text: '!$sender.isReady',
  holds: (checkersRoom: CheckersRoom) => !sentByMembers3.sender(checkersRoom).isReady,
  reason: (): string => 'You have asked for a rematch already',
});

const rematch = rule.action({
  source: 'lib:lobby.ump:154',
  text: '$sender.isReady = true',
  run: (checkersRoom: CheckersRoom): void => {
    sentByMembers3.sender(checkersRoom).isReady = true;
  },
});

const sentByMembers4 = rule.by({
  source: 'lib:lobby.ump:155',
  text: 'by members',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.members,
});

const senderIsReady2 = rule.guard({
  source: 'lib:lobby.ump:156',
  text: '$sender.isReady',
  holds: (checkersRoom: CheckersRoom) => sentByMembers4.sender(checkersRoom).isReady,
  reason: (): string => 'You have not asked for a rematch',
});

const unready2 = rule.action({
  source: 'lib:lobby.ump:157',
  text: '$sender.isReady = false',
  run: (checkersRoom: CheckersRoom): void => {
    sentByMembers4.sender(checkersRoom).isReady = false;
  },
});

const whenAreAllReady = rule.when({
  source: 'lib:lobby.ump:158',
  text: 'areAllReady',
  holds: (checkersRoom: CheckersRoom) => checkersRoom.areAllReady,
});

const overWhen3 = rule.action({
  source: 'lib:lobby.ump:158',
  text: 'leaveGame()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['leaveGame']();
  },
});

const sentByHost7 = rule.by({
  source: 'lib:lobby.ump:161',
  text: 'by host',
  allowed: (checkersRoom: CheckersRoom) => checkersRoom.host,
  reason: (): string => 'Only the host can reopen the lobby',
});

const reopen = rule.action({
  source: 'lib:lobby.ump:161',
  text: 'leaveGame()',
  run: (checkersRoom: CheckersRoom): void => {
    checkersRoom['leaveGame']();
  },
});

const playerInPlayers5 = rule.domain({
  source: 'lib:lobby.ump:163',
  text: 'player in players',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.players,
});

const leave3 = rule.action({
  source: 'lib:lobby.ump:163',
  text: 'player.depart()',
  run: (_checkersRoom: CheckersRoom, { player }: CheckersRoomEvents['leave']): void => {
    player.depart();
  },
});

const playerInPlayers6 = rule.domain({
  source: 'lib:lobby.ump:164',
  text: 'player in players',
  parameter: 'player',
  values: (checkersRoom: CheckersRoom): Iterable<Player> | null | undefined =>
    checkersRoom.players,
});

const presence3 = rule.action({
  source: 'lib:lobby.ump:164',
  text: 'player.noteConnection(online)',
  run: (_checkersRoom: CheckersRoom, { player, online }: CheckersRoomEvents['presence']): void => {
    player.noteConnection(online);
  },
});

const refuseChooseColor3 = rule.refusal({ source: 'room.ump:31', reason: (): string => 'The game is over' });

const refuseAddComputer2 = rule.refusal({ source: 'lib:computers.ump:55', reason: (): string => 'The game is over' });

const refuseJoin2 = rule.refusal({
  source: 'lib:lobby.ump:166',
  reason: (): string => 'The game is over, and the lobby has not reopened yet',
});

const refuseReady2 = rule.refusal({ source: 'lib:lobby.ump:167', reason: (): string => 'The game is over' });

const refuseStartNow3 = rule.refusal({ source: 'lib:lobby.ump:168', reason: (): string => 'The game is over' });

const refusePublish2 = rule.refusal({ source: 'lib:lobby.ump:169', reason: (): string => 'The game is over' });

const refuseDismiss = rule.refusal({ source: 'lib:lobby.ump:170', reason: (): string => 'The game is over' });

export const checkersRoomPhaseMachine = setup({
  types: {} as MachineTypes<CheckersRoom, CheckersRoomEvents>,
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
    sentByHost4,
    whenHasEnoughAndAreAllReady,
    refuseStartNow,
    whenNotHasEnoughOrNotAreAllReady,
    sentByHost5,
    refuseChooseColor,
    whenAreComputersAloneAndNotIsOver,
    whenIsOver,
    playerInPlayers3,
    playerInPlayers4,
    sentByHost6,
    playerInMembers2,
    playerIsAbsent,
    refuseChooseColor2,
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
    sentByHost7,
    playerInPlayers5,
    playerInPlayers6,
    refuseChooseColor3,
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
    chooseColor,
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
  meta: { source: 'room.ump:20' },
  initial: 'Lobby',
  states: {
    Lobby: {
      meta: { source: 'room.ump:21' },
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
          meta: { source: 'room.ump:22' },
          on: {
            // Sets the colour that the host plays.
            chooseColor: {
              guard: 'sentByHost4',
              actions: 'chooseColor',
              meta: { source: 'room.ump:24' },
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
          meta: { source: 'room.ump:28' },
          on: {
            '$when1:Lobby.Countdown': {
              guard: 'whenNotHasEnoughOrNotAreAllReady',
              target: 'Waiting',
              meta: { source: 'lib:lobby.ump:123' },
            },
            // Cuts the countdown short.
            startNow: {
              guard: 'sentByHost5',
              target: '#phase.Playing',
              actions: 'startNow',
              meta: { source: 'lib:lobby.ump:127' },
            },
            chooseColor: { guard: 'refuseChooseColor' },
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
      meta: { source: 'room.ump:30' },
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
          guard: and(['sentByHost6', 'playerInMembers2', 'playerIsAbsent']),
          actions: 'dismiss2',
          meta: { source: 'lib:lobby.ump:136' },
        },
        chooseColor: { guard: 'refuseChooseColor2' },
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
      meta: { source: 'room.ump:31' },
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
          guard: 'sentByHost7',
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
        chooseColor: { guard: 'refuseChooseColor3' },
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

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWIvY29tcHV0ZXJzLnVtcCIsIi4uLy4uLy4uL21vZGVscy9saWIvbG9iYnkudW1wIiwiLi4vLi4vLi4vbW9kZWxzL2NoZWNrZXJzL3Jvb20udW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7O0FBa0NBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBRUE7QUFDQTs7Ozs7OztBQUdBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FDZ0NBO0FBQUE7Ozs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOztBQUFBOzs7Ozs7O0FBRUE7QUFDQTtBQUNBOzs7Ozs7Ozs7QUFJQTs7Ozs7OztBQUFBOzs7Ozs7Ozs7QUFHQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBR0E7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUlBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUlBO0FBQUE7Ozs7Ozs7O0FBREE7QUFBQTs7Ozs7OztBQUVBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7O0FBRUE7Ozs7O0FBQ0E7Ozs7OztBQzFGQTtBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUQ0RkE7Ozs7O0FBQ0E7Ozs7OztBQUlBOzs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBR0E7QUFBQTs7Ozs7OztBQUFBOzs7Ozs7QUNuR0E7Ozs7Ozs7QUZvQkE7Ozs7Ozs7QUFBQTs7Ozs7OztBQ29GQTs7Ozs7Ozs7QUFFQTs7Ozs7OztBQUFBOzs7Ozs7Ozs7QUFDQTs7Ozs7OztBQUFBOzs7Ozs7O0FBRUE7QUFBQTs7Ozs7Ozs7QUFEQTtBQUFBOzs7Ozs7O0FBRUE7O0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7O0FDN0dBOzs7OztBRm1CQTs7Ozs7QUM0RkE7Ozs7O0FBQ0E7Ozs7O0FBQ0E7Ozs7O0FBQ0E7Ozs7O0FBQ0E7Ozs7O0FBQ0E7Ozs7O0FBQ0E7Ozs7OztBRDlGQTs7Ozs7OztBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFBQTs7Ozs7OztBQ2tHQTs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQ0E7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7Ozs7QUFHQTtBQUFBOzs7Ozs7O0FBQUE7Ozs7Ozs7OztBQUVBOzs7Ozs7O0FBQUE7Ozs7Ozs7OztBQUNBOzs7Ozs7O0FBQUE7Ozs7QUNySUE7O0FGd0JBOzs7O0FDK0dBOzs7QUFDQTs7QUFDQTs7QUFDQTs7QUFDQTs7QUN0SkEifQ==
