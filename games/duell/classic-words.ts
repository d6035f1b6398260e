// How the classic player says what it did and why. A hint gives the same reason.

import type { Roll } from './notation.js';

const MOTIVES = {
  winByCapture: 'to capture the key die and win',
  winByArrival: 'to reach the opposing key square and win',
  winByBlockade: 'to leave the other side without a move and win',
  captureAttacker: 'to capture the die that threatened the key die',
  block: 'to block the path from {attackers} to the key die',
  flee: 'to escape the threat from {attackers}, which no capture or block would end',
  capture: 'to capture the {captured} there',
  advance: 'because no safe square is closer to the opposing key die',
  venture: 'to close in on the opposing key die, since no square is safe',
};

export const CLASSIC_TEXTS = {
  ...MOTIVES,
  did: 'I rolled {die} from {from} to {to}{route}, {why}{danger}.',
  hint: 'Roll {die} from {from} to {to}{route}, {why}{danger}.',
  plainDie: 'the {face}',
  keyDie: 'the key die',
  Straight: '',
  FrontalFirst: ', frontal leg first',
  LateralFirst: ', lateral leg first',
  and: ' and ',
  beyondRescue: '; nothing can stop the threat from {attackers}',
  exposed: ', though that leaves the key die open to capture',
};

export type Motive = keyof typeof MOTIVES;

/** A move, and the facts behind it as they were before it was made. */
export interface Advice {
  readonly roll: Roll;
  readonly motive: Motive;
  /** The name of the die's square, and its top face. */
  readonly from: string;
  readonly face: number;
  /** The top face of the die that it captures. */
  readonly captured: number | null;
  /** The names of the squares from which the player's key die is threatened. */
  readonly attackers: readonly string[];
  /** Why the player's key die could be captured after the move, if it could. */
  readonly danger: 'beyondRescue' | 'exposed' | null;
}

type Values = Readonly<Record<string, string | number>>;

export type Translate = (key: keyof typeof CLASSIC_TEXTS, values?: Values) => string;

const inEnglish: Translate = (key, values = {}) =>
  CLASSIC_TEXTS[key].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));

export function sentenceOf(advice: Advice, voice: 'did' | 'hint', say = inEnglish): string {
  const { roll, motive, from, face, captured, danger } = advice;
  const attackers = advice.attackers.join(say('and'));
  return say(voice, {
    die: roll.die.isKey ? say('keyDie') : say('plainDie', { face }),
    from,
    to: roll.to.name,
    route: say(roll.route),
    why: say(motive, { attackers, captured: captured ?? '' }),
    danger: danger ? say(danger, { attackers }) : '',
  });
}
