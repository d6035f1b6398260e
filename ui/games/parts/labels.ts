// The words of the parts that the games share. A page replaces each by its key, after `games.`.

import type { LabelValues, Wording } from '../../base/labels.js';
import { BUTTON_TEXTS } from './button-labels.js';

const TEXTS = {
  ...BUTTON_TEXTS,
  back: 'Back',
  ok: 'OK',

  openTitle: 'Open a game',
  chooseFile: 'Choose a file…',
  orDrop: 'Or drop one on the board. It takes the place of this game.',
  drop: 'Drop the file to open it',
  paste: 'Or paste its text',
  openPasted: 'Open the text',
  pasted: 'The text',
  notOpened: '{name} was not opened',
  gameNotOpened: 'Game {number} was not opened',
  faultAt: 'Line {line}: {reason}',
  unchanged: 'The game on the board is as it was.',
  openPart: 'Open up to that move',
  collection: '{name}: {count} games',
  filter: 'Find a player or an event',
  untitled: 'From line {line}',
  noMatch: 'No game matches.',
  more: 'Show more',

  saveTitle: 'Save to a file',
  notSaved: 'The game was not saved',

  human: 'A person',
  computer: 'Computer',
  strength: 'Strength',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  side: 'You play',
  play: 'Play',
  thinking: 'The computer is thinking',
  stuck: 'The computer could not move.',
  held: 'The computer waits, as this is an earlier position.',
  goOn: 'Play on',
  retry: 'Try again',

  seeking: 'Looking for a good move',
  noHint: 'There is no hint.',
};

export type Say = (key: keyof typeof TEXTS, values?: LabelValues) => string;

export function speakerOf(wording: Wording): Say {
  return (key, values) => wording.say([`games.${key}`, TEXTS[key]], values);
}
