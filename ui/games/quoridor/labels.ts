// The words of `<rl-quoridor>`. A page replaces each by its key, after `quoridor.`.

import type { LabelValues, Wording } from '../../base/labels.js';

const TEXTS = {
  board: 'Quoridor board',
  keys: 'Arrow keys choose a tile, and Enter moves there. H or V takes a wall; Escape puts it back.',
  pawnOf: '{name}’s pawn',
  target: 'legal move',
  hinted: 'hint',
  wallAbove: 'wall above',
  wallRight: 'wall to the right',
  wallBelow: 'wall below',
  wallLeft: 'wall to the left',

  toMove: '{name} to move',
  yourMove: 'Your move',
  wins: '{name} wins',
  youWin: 'You win',
  over: 'The game is over',
  moved: '{name} moved to {move}.',
  walled: '{name} placed a wall at {move}.',
  resigned: '{name} resigned.',
  left: '{name} left the game.',
  White: 'White',
  Black: 'Black',
  computer: 'Computer',
  winner: 'Winner',
  goal: 'to row {row}',
  oneWall: '1 wall',
  walls: '{count} walls',

  pieces: 'Piece to play',
  pawn: 'Pawn',
  wall: 'Wall',
  horizontal: 'Horizontal wall',
  vertical: 'Vertical wall',
  place: 'Place',
  placeWall: 'Place wall',
  wallAt: 'Wall at {move}.',
  clickToPlace: 'Click to place it.',
  dragToPlace: 'Drag or tap to move it, then place it.',
  clickToMove: 'Click a marked tile to move, or a groove for a wall.',
  tapToMove: 'Tap a marked tile to move, or take a wall below.',
  waiting: 'Waiting for {name} to move.',
  hintPawn: 'Hint: move your pawn to {move}.',
  hintWall: 'Hint: place a wall at {move}.',
  reviewHint: 'Go to the latest move to play on.',
  overHint: 'Step through the moves, or start a new game.',
  overInRoomHint: 'Step through the moves.',
  reviewing: 'This is an earlier position. Go to the latest move to play on.',

  moves: 'Moves',
  noMoves: 'No moves yet',
  move: 'Move {number}: {story}',
  position: 'Move {number} of {count}',
  start: 'Starting position',
  previous: 'Previous move',
  next: 'Next move',
  latest: 'Latest move',

  undo: 'Undo',
  resign: 'Resign',
  newGame: 'New game',
  giveUp: 'Give up this game and start another?',
  askResign: 'Resign this game?',
  keepPlaying: 'Keep playing',
  startAgain: 'Start again',

  moveFile: 'The game, as a move file',
  moveFileAbout: 'Every move, in numbered pairs',
  positionFile: 'The latest position',
  positionFileAbout: 'Two lines, with each player’s pawn and walls',
  mirrored: 'Mirror a position in which White started on e9',

  dismiss: 'Dismiss',
  notSaved: 'This game is not being saved: the browser’s storage is blocked or full.',
  damaged: 'The saved game is damaged, and was not opened.',
  newer: 'The saved game is from a newer version, and was not opened.',
  unfit: 'The saved game does not fit the present rules, and was not opened.',
  kept: 'It stays in this browser; if you play on, it moves to a key named “{key}.kept-…”.',
};

export type Say = (key: keyof typeof TEXTS, values?: LabelValues) => string;

export function speakerOf(wording: Wording): Say {
  return (key, values) => wording.say([`quoridor.${key}`, TEXTS[key]], values);
}
