// The words of `<rl-duell>`. A page replaces each by its key, after `duell.`.

import { CLASSIC_TEXTS, type Translate } from '../../../games/duell/classic-words.js';
import type { LabelValues, Wording } from '../../base/labels.js';

const TEXTS = {
  board: 'Duell board',
  keys: 'Arrow keys choose a square. Enter takes up a die or rolls it there; Escape lets go.',
  die: '{name}’s {top}, with {front} in front and {right} on the right',
  keyDie: '{name}’s key die',
  keySquare: 'key square',
  movable: 'can move',
  chosen: 'chosen',
  target: 'legal move',
  last: 'last move',
  hinted: 'hint',
  corner: 'turn here',
  leaves: 'leaves {faces} on top',
  or: ' or ',

  title: 'Duell',
  pitch:
    'A die rolls as far as its top face shows, with at most one turn. Capture the key die, or bring yours to the far key square.',
  opponent: 'Opponent',
  Classic: 'Classic',
  Easy: 'Easy',
  Medium: 'Medium',
  Hard: 'Hard',
  Person: 'Two players',
  aboutClassic: 'It follows four priorities, and says why it moved.',
  aboutEasy: 'It hardly looks ahead, and makes mistakes.',
  aboutMedium: 'It looks a little way ahead.',
  aboutHard: 'It looks several moves ahead.',
  aboutPerson: 'Take turns on this screen.',
  Human: 'Human',
  South: 'Ivory',
  North: 'Indigo',
  newTournament: 'New tournament',
  openSave: 'Open a save',
  resume: 'Resume round {round}',
  resumeScore: '{south} {southScore}, {north} {northScore}',

  noGame: 'The tournament has not started yet.',
  toMove: '{name} to move',
  yourMove: 'Your move',
  round: 'Round {round}',
  toss: 'Toss',
  tossWon: '{name} won the toss, {high} to {low}.',
  tossTied: 'After a tie, {name} won the toss, {high} to {low}.',
  opens: '{name} opens',
  youOpen: 'You open',
  resumed: 'Resumed from a save.',
  played: '{name} played {move}.',
  playedAndTook: '{name} played {move}, capturing a {face}.',

  winsRound: '{name} wins round {round}',
  youWinRound: 'You win round {round}',
  KeyCaptured: '{loser}’s key die was captured.',
  KeySquare: '{winner}’s key die reached the key square.',
  NoMoves: '{loser} has no move left.',
  Resignation: '{loser} resigned.',
  winsTournament: '{name} wins the tournament',
  youWinTournament: 'You win the tournament',
  level: 'The tournament is drawn',
  finalScore: 'The final score is {southScore} to {northScore}.',
  left: '{name} left the tournament.',
  score: 'Score',
  nextRound: 'Next round',
  finish: 'End tournament',
  willing: '{name} would like another round.',
  showBoard: 'Show the board',
  showResult: 'Result',

  you: 'You',
  winner: 'Winner',
  offline: 'Offline',
  gone: 'Left',
  wins: 'Rounds won: {count}',
  taken: '{count} taken',

  clickToChoose: 'Click or drag one of your dice.',
  tapToChoose: 'Tap one of your dice.',
  clickToMove: 'Click a target. It shows the next top face.',
  tapToMove: 'Tap a target. It shows the next top face.',
  whichRoute: 'Two routes lead to {square}. Choose one.',
  Straight: 'Straight',
  FrontalFirst: 'Frontal first',
  LateralFirst: 'Lateral first',
  waiting: 'Waiting for {name}.',

  moves: 'Moves',
  noMoves: 'No moves yet',

  hint: 'Hint',
  undo: 'Undo',
  resign: 'Resign',
  new: 'New',
  askResign: 'Resign this round?',
  keepPlaying: 'Keep playing',

  dismiss: 'Dismiss',
  blocked: 'This tournament is not being saved: the browser’s storage is blocked or full.',
  damaged: 'The saved tournament is damaged, and was not opened.',
  newer: 'The saved tournament is from a newer version, and was not opened.',
  unfit: 'The saved tournament does not fit the present rules, and was not opened.',
  kept: 'It stays in this browser; if you play on, it moves to a key named “{key}.kept-…”.',
};

export type Say = (key: keyof typeof TEXTS, values?: LabelValues) => string;

export function speakerOf(wording: Wording): Say {
  return (key, values) => wording.say([`duell.${key}`, TEXTS[key]], values);
}

/** The classic player's words have their keys after `duell.classic.`. */
export function classicSpeakerOf(wording: Wording): Translate {
  return (key, values) => wording.say([`duell.classic.${key}`, CLASSIC_TEXTS[key]], values);
}
