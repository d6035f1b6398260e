// The words of `<rl-checkers>`. A page replaces each by its key, after `checkers.`.

import type { LabelValues, Wording } from '../../base/labels.js';

const TEXTS = {
  board: 'Checkers board',
  keys: 'Arrow keys choose a square. Enter takes up a piece or puts it down; Escape lets go.',
  square: 'Square {number}',
  BlackMan: 'black man',
  BlackKing: 'black king',
  RedMan: 'red man',
  RedKing: 'red king',
  movable: 'can move',
  forced: 'must jump',
  chosen: 'chosen',
  target: 'legal move',
  last: 'last move',
  hinted: 'hint',
  threatened: 'about to be taken',

  noGame: 'The game has not started yet.',
  toMove: '{name} to move',
  yourMove: 'Your move',
  wins: '{name} wins',
  youWin: 'You win',
  youLose: 'You lose',
  draw: 'Draw',
  played: '{name} played {move}.',
  jumping: '{name} is jumping: {move}.',
  NoPieces: '{name} has no pieces left.',
  NoMoves: '{name} has no move left.',
  Resignation: '{name} resigned.',
  left: '{name} left the game.',
  Agreement: 'The players agreed to a draw.',
  Repetition: 'The same position for the third time.',
  FortyMoves: 'Forty moves each, with no capture and no man moved.',

  Black: 'Black',
  Red: 'Red',
  you: 'You',
  computer: 'Computer',
  winner: 'Winner',
  offline: 'Offline',
  gone: 'Left',
  taken: '{count} taken',

  clickToChoose: 'Click or drag a marked piece.',
  tapToChoose: 'Tap or drag a marked piece.',
  clickToMove: 'Click a marked square to move there.',
  tapToMove: 'Tap a marked square to move there.',
  mustJump: '{name} must jump, with the piece on {squares}.',
  youMustJump: 'You must jump, with the piece on {squares}.',
  or: ' or ',
  jumpRemains: 'A jump remains: the piece on {squares} must go on.',
  waiting: 'Waiting for {name}.',
  hintStep: 'Hint: move from {from} to {to}.',
  hintJump: 'Hint: jump from {from} to {to}.',
  overHint: 'The game is over.',

  offerDraw: 'Offer draw',
  claimDraw: 'Claim draw',
  offered: '{name} offers a draw.',
  youOffered: 'You have offered a draw.',
  accept: 'Accept',
  decline: 'Decline',

  moves: 'Moves',
  noMoves: 'No moves yet',

  undo: 'Undo',
  resign: 'Resign',
  newGame: 'New game',
  askRestart: 'Give up this game and start another?',
  askResign: 'Resign this game?',
  keepPlaying: 'Keep playing',
  startAgain: 'Start again',
  showBoard: 'Show the board',

  pdn: 'The game, as PDN',
  pdnAbout: 'Every move, and the players’ names',
  fen: 'The position, as FEN',
  fenAbout: 'One line, with the pieces and who is to move',

  dismiss: 'Dismiss',
  blocked: 'This game is not being saved: the browser’s storage is blocked or full.',
  damaged: 'The saved game is damaged, and was not opened.',
  newer: 'The saved game is from a newer version, and was not opened.',
  unfit: 'The saved game does not fit the present rules, and was not opened.',
  kept: 'It stays in this browser; if you play on, it moves to a key named “{key}.kept-…”.',
};

export type Say = (key: keyof typeof TEXTS, values?: LabelValues) => string;

export function speakerOf(wording: Wording): Say {
  return (key, values) => wording.say([`checkers.${key}`, TEXTS[key]], values);
}
