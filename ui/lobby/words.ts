// The words of the lobby's elements. A page replaces each by its key, after `lobby.`.

import type { Labels, LabelValues, Wording } from '../base/labels.js';

const TEXTS = {
  create: 'Create a room',
  createHint: 'You get a link to send to the others.',
  createRoom: 'Create room',
  joinOther: 'Join a room',
  code: 'Room code',
  join: 'Join',
  needsCode: 'Enter the code that you were given',
  otherGame: 'That is a room of {game}',
  openRooms: 'Open rooms',
  looking: 'Looking for rooms…',
  noRooms: 'No public room is open now.',
  onePlayer: '1 player',
  somePlayers: '{count} players',

  room: 'Room {code}',
  joining: 'Joining room {code}…',
  name: 'Your name',
  nameHint: 'The others in the room will see it.',
  needsName: 'Give a name to join',
  enter: 'Join room',
  notJoined: 'You cannot join room {code}',
  tryAgain: 'Try again',
  joinAgain: 'Join again',
  back: 'Back',

  invite: 'Invite',
  link: 'Link to this room',
  qrCode: 'QR code of the link',
  scan: 'Point a phone’s camera at this to join.',
  onlyHere:
    'Only this computer can open this link. To let phones in, start the server with HOST=0.0.0.0, and open this page at the computer’s address on your network.',
  copyLink: 'Copy link',
  copyCode: 'Copy code',
  linkCopied: 'The link is copied.',
  codeCopied: 'The code is copied.',
  notCopied: 'The browser would not copy it. Select it, and copy it yourself.',

  players: 'Players',
  you: 'You',
  host: 'Host',
  isReady: 'Ready',
  isNotReady: 'Not ready',
  wantsRematch: 'Wants a rematch',
  Away: 'Away',
  Absent: 'Absent',
  Left: 'Left',
  freePlace: 'Free place',
  dismiss: 'Send away',
  dismissPlayer: 'Send away {name}',

  ready: 'I am ready',
  unready: 'I am not ready',
  needsOne: 'Waiting for one more player.',
  needsSome: 'Waiting for {count} more players.',
  waitingFor: 'Waiting for {names}.',
  others: '{count} others',
  yourCall: 'Say when you are ready.',
  starting: 'The game is about to start.',
  startNow: 'Start now',

  settings: 'Settings',
  hostChooses: '{name} chooses these.',

  youWin: 'You win',
  wins: '{names} wins',
  win: '{names} win',
  draw: 'It is a draw',
  over: 'The game is over',
  askedBy: '{names} would like a rematch.',
  rematch: 'Rematch',
  noRematch: 'Cancel rematch',
  reopen: 'Back to the lobby',

  leave: 'Leave room',
  askLeave: 'Leave this room, and give up the game?',
  stay: 'Stay',

  reconnecting: 'The connection is lost. Reconnecting…',
  outdated: 'The game has been updated. Reload this page to go on.',
  reload: 'Reload',
  closed: 'The connection to this room is closed.',
  left: 'You have left this room.',
  removed: 'You have been removed from this room.',
  replaced: 'You are now in this room in another window.',
  ended: 'This room has ended.',

  games: 'Choose a game',
  moves: 'What you can do',
  noMoves: 'Nothing, for now.',
  entities: 'What you can see',
};

export type Word = keyof typeof TEXTS;

export function sayIn(wording: Wording, key: Word, values?: LabelValues): string {
  return wording.say([`lobby.${key}`, TEXTS[key]], values);
}

/** What the settings of `lib:lobby.ump` are called, unless the page says otherwise. */
export const SETTING_NAMES: Labels = {
  isPublic: 'List the room for anyone to join',
  countdownSeconds: 'Countdown, in seconds',
  graceSeconds: 'Wait for a lost connection, in seconds',
};
