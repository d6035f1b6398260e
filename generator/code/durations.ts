// Durations such as `2 days`: rewrites them as numbers, and tells where one may stand.

import { ts } from 'ts-morph';
import { Rewritten } from './rewritten.js';
import { tokensOf } from './tokens.js';

const MILLISECONDS: Readonly<Record<string, number>> = {
  millisecond: 1,
  second: 1000,
  minute: 60_000,
  hour: 3_600_000,
  day: 86_400_000,
  week: 604_800_000,
};

const UNIT = `(${Object.keys(MILLISECONDS).join('|')})s?(?![\\p{ID_Continue}$])`;
/** A number and a word side by side are never TypeScript, so no other code changes its meaning. */
const DURATION = new RegExp(`(\\d[\\d_]*(?:\\.\\d+)?|\\.\\d+)[^\\S\\r\\n]+${UNIT}`, 'uy');
const ANY_UNIT = new RegExp(`\\d\\s+${UNIT}`, 'u');

export interface WithDurations {
  readonly rewritten: Rewritten;
  /** Where the numbers that were durations start in it. */
  readonly starts: readonly number[];
}

export function fromDurations(given: Rewritten, unit: 'second' | 'millisecond'): WithDurations {
  const { text, origins } = given;
  if (!ANY_UNIT.test(text)) return { rewritten: given, starts: [] };
  const rewritten = new Rewritten();
  const starts: number[] = [];
  let done = 0;
  const copyUpTo = (end: number): void => {
    for (; done < end; done++) rewritten.insert(text[done]!, origins[done]!);
  };
  for (const { start } of tokensOf(text)) {
    DURATION.lastIndex = start;
    const match = start < done ? null : DURATION.exec(text);
    if (!match) continue;
    const milliseconds = Number(match[1]!.replaceAll('_', '')) * MILLISECONDS[match[2]!]!;
    const digits = String(Math.round(milliseconds) / MILLISECONDS[unit]!);
    copyUpTo(start);
    done += match[0].length;
    starts.push(rewritten.text.length);
    // Its last digit stands for the unit's last letter, so that a message marks all of it.
    rewritten.insert(digits.slice(0, -1), origins[start]!);
    rewritten.insert(digits.slice(-1), origins[done - 1]!);
  }
  copyUpTo(text.length);
  return { rewritten, starts };
}

const COMBINING = new Set(['+', '-', '+=', '-=', '/', '%', '<', '<=', '>', '>=', '==', '===']);

/** Whether `node` is made of durations and factors only, and so is a duration itself. */
function isLength(node: ts.Node, durations: readonly ts.Node[]): boolean {
  const is = (part: ts.Node): boolean => isLength(part, durations);
  if (ts.isParenthesizedExpression(node)) return is(node.expression);
  if (ts.isPrefixUnaryExpression(node)) return is(node.operand);
  if (ts.isConditionalExpression(node)) return is(node.whenTrue) || is(node.whenFalse);
  if (!ts.isBinaryExpression(node)) return durations.includes(node);
  const operator = node.operatorToken.getText();
  if (operator === '*') return is(node.left) || is(node.right);
  if (operator === '/') return is(node.left) && !is(node.right);
  return (operator === '+' || operator === '-') && is(node.left) && is(node.right);
}

/**
 * Whether a duration is reckoned with another value, as with an Instant. One that is stored or
 * passed on would lose its unit: `after(WAIT)` would take its milliseconds for seconds.
 */
export function isReckonedWith(duration: ts.Node, durations: readonly ts.Node[]): boolean {
  let { parent } = duration;
  while (isLength(parent, durations)) parent = parent.parent;
  return ts.isBinaryExpression(parent) && COMBINING.has(parent.operatorToken.getText());
}
