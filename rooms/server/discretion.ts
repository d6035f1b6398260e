// What may be logged of a room's code, a trouble and an error: nothing that a player must not know.

import { Refusal } from '../../runtime/refusal.js';
import { originOf } from '../../runtime/step/code.js';
import { Runaway } from '../../runtime/step/meter.js';

const MOST_FRAMES = 8;
const OVERFLOW = 'Maximum call stack size exceeded';

export interface LoggedError {
  readonly name: string;
  /** Such as `SQLITE_FULL`, `53100` or `ECONNREFUSED`. */
  readonly code?: string;
  readonly message?: string;
  /** The place in the model. */
  readonly at?: string;
  readonly stack?: readonly string[];
}

/** Half a code is enough to find the room in the database, and too little to get into it. */
export function masked(code: string): string {
  return `${code.slice(0, 3)}***`;
}

export function firstSentenceOf(message: string): string {
  return message.split('. ', 1)[0]!;
}

/** A stack begins with the message, whose lines could pass for frames. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(`: ${message}\n`);
  if (message !== '' && start < 0) return [];
  const lines = stack.slice(start + message.length + 2).split('\n');
  const frames = lines.filter((line) => line.startsWith('    at '));
  return frames.slice(0, MOST_FRAMES).map((line) => line.slice('    at '.length));
}

/** Any message may quote a hidden value, a row or a password, but for those known not to. */
export function loggedError(error: unknown, isCandid: boolean): LoggedError {
  if (!(error instanceof Error)) {
    return { name: typeof error, message: isCandid ? String(error) : undefined };
  }
  const at = error instanceof Refusal ? `${error.file}:${error.line}` : originOf(error);
  const { code } = error as { code?: unknown };
  const isLibrarys = at === undefined && typeof code === 'string' && /^[A-Z\d_]{1,40}$/.test(code);
  const isHarmless = error instanceof Runaway || error.message === OVERFLOW;
  return {
    name: error.constructor.name,
    code: isLibrarys ? code : undefined,
    message: isCandid || isHarmless ? error.message : undefined,
    at,
    stack: framesOf(error),
  };
}
