// Reads bytes as text in such a way that text with other white space can be written back alike.

import { isUtf8 } from 'node:buffer';
import { legacyCharacters, utf16Order } from '../syntax/decode.js';

export interface Encoded {
  /** With its byte order mark and its line endings. */
  readonly text: string;
  encode(text: string): Buffer;
}

/** One character may stand in both encodings, so each gets back the bytes that it had in its place. */
function legacy(bytes: Buffer): Encoded {
  const originals: (readonly [character: string, written: string])[] = [];
  return {
    text: legacyCharacters(bytes, (character, written) => originals.push([character, written])),
    encode(text) {
      let next = 0;
      const latin1 = text.replace(/\P{ASCII}/gu, (character) => {
        while (next < originals.length && originals[next]![0] !== character) next++;
        return originals[next++]?.[1] ?? '';
      });
      return Buffer.from(latin1, 'latin1');
    },
  };
}

export function encoded(bytes: Buffer): Encoded {
  const wide = utf16Order(bytes);
  if (wide === null && !isUtf8(bytes)) return legacy(bytes);
  return {
    text: new TextDecoder(wide ?? 'utf-8', { ignoreBOM: true }).decode(bytes),
    encode(text) {
      const written = Buffer.from(text, wide === null ? 'utf8' : 'utf16le');
      return wide === 'utf-16be' ? written.swap16() : written;
    },
  };
}
