// From the bytes of a game's file, however an editor saved them, to lines of text.

import { FileError } from './file-error.js';

const MEGABYTE = 1024 * 1024;

/** Room for some 50,000 games of checkers. */
export const MAX_FILE_BYTES = 32 * MEGABYTE;

const MAX_LINES = 100_000;

export interface Line {
  /** From 1. */
  readonly number: number;
  /** Without the spaces around it. */
  readonly text: string;
}

/** Lets a caller refuse a file before reading any of it. */
export function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new FileError(null, `The file is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

/** Every format starts with an ASCII character, half of which is zero in UTF-16. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes).replace(/^ï»¿/, '');
  }
}

/** The text of a file, or of something pasted, with `\n` between its lines and no BOM. */
export function textOf(content: Uint8Array | string): string {
  checkSize(content.length);
  const text = typeof content === 'string' ? content : decode(content);
  if (text.includes('\0')) throw new FileError(null, 'The file is not plain text');
  // Joining files leaves a BOM in the middle, and DOS ended a file with Ctrl-Z.
  return text
    .replaceAll('\ufeff', '')
    .replaceAll('\x1a', '')
    .replace(/\r\r\n|\r\n?/g, '\n');
}

/** The lines that are not blank, of a file that holds one game. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split('\n', MAX_LINES + 1).forEach((line, index) => {
    if (index === MAX_LINES)
      throw new FileError(index + 1, `A game has at most ${MAX_LINES} lines`);
    if (line.trim() !== '') lines.push({ number: index + 1, text: line.trim() });
  });
  return lines;
}
