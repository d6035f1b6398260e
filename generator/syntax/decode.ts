// Turns a file's bytes into text, however an editor saved them.

import type { Source } from '../source.js';
import { withNamesComposed } from './accents.js';

export function decode(path: string, bytes: Uint8Array): Source {
  const text = characters(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
  return { path, text: withNamesComposed(text) };
}

function characters(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide !== null) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return legacyCharacters(bytes);
  }
}

/** Without a byte order mark, UTF-16 shows in the zero that is half of each ASCII character. */
export function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const pairs = Math.min(bytes.length >> 1, 4096);
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    if (bytes[2 * pair] === 0) big++;
    if (bytes[2 * pair + 1] === 0) little++;
  }
  if (Math.abs(little - big) * 10 <= pairs) return null;
  return little > big ? 'utf-16le' : 'utf-16be';
}

/** What Windows-1252 has from 0x80 to 0x9F. Some versions of Node decode it as plain Latin-1. */
const windows1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

const utf8OrHighByte =
  /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;

/**
 * Reads what is not valid UTF-8 as Windows-1252. A file that is mostly UTF-8, with a line pasted
 * from an older editor, keeps both kinds of character. `note` is told of each character beyond
 * ASCII, with its bytes as Latin-1.
 */
export function legacyCharacters(
  bytes: Uint8Array,
  note?: (character: string, written: string) => void,
): string {
  const latin1 = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
  const found = latin1.match(utf8OrHighByte) ?? [];
  const mostlyUtf8 = found.filter((run) => run.length > 1).length * 2 >= found.length;
  return latin1.replace(mostlyUtf8 ? utf8OrHighByte : /[\x80-\xFF]/g, (run) => {
    const character =
      run.length > 1
        ? Buffer.from(run, 'latin1').toString('utf8')
        : (windows1252[run.charCodeAt(0) - 0x80] ?? run);
    note?.(character, run);
    return character;
  });
}
