// What is wrong with a game's file, and where.

import { Refusal } from 'ruleloom/runtime';
import { NotationError } from './notation-error.js';

export class FileError extends Error {
  override readonly name = 'FileError';
  /** From 1. A fault of the whole file, such as its size, has none. */
  readonly line: number | null;
  /** The rule that is broken: the model's own reason, where the model refused. */
  readonly reason: string;

  constructor(line: number | null, reason: string) {
    super(line === null ? reason : `Line ${line}: ${reason}`);
    this.line = line;
    this.reason = reason;
  }
}

/** A piece of a file, short and plain enough to stand in a message. */
export function excerpt(text: string, length = 40): string {
  const plain = text.slice(0, length).replace(/[\p{C}\s]+/gu, ' ');
  return text.length > length ? `${plain}…` : plain;
}

/**
 * Does what a line of a file asks for. If the model or the notation refuses, it throws a
 * `FileError` with that line, the text that was `written` there, and the reason.
 */
export function atLine<Value>(line: number, written: string | null, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof NotationError)) throw error;
    const { message } = error;
    throw new FileError(line, written === null ? message : `${excerpt(written)}: ${message}`);
  }
}
