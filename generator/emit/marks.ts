// Marks travel through the emitted text, to say where in the model each piece came from.

import type { Span } from '../source.js';

const MARKER = /\/\*\uE000(\d+)\*\//g;

/** Stands for a line break within a template literal, which indentation must not touch. */
export const LITERAL_BREAK = '\uE002';

/** Stands for `around_proceed`, where code is to be cut in two. */
export const GAP = '\uE001';

/** From this offset of a generated file on, the text came from that place. */
export interface Mark {
  readonly offset: number;
  readonly span: Span;
}

export function withoutMarkers(text: string): string {
  return text.replace(MARKER, '');
}

export class Marker {
  readonly #spans: Span[] = [];

  /** Text to put just before a token. */
  at(span: Span): string {
    return `/*\uE000${this.#spans.push(span) - 1}*/`;
  }

  extract(marked: string): { text: string; marks: Mark[] } {
    const marks: Mark[] = [];
    let removed = 0;
    const text = marked.replace(MARKER, (marker, index: string, offset: number) => {
      marks.push({ offset: offset - removed, span: this.#spans[Number(index)]! });
      removed += marker.length;
      return '';
    });
    return { text: text.replaceAll(LITERAL_BREAK, '\n'), marks };
  }
}
