// A model file's text, and places within it.

export interface Source {
  /** Absolute. */
  readonly path: string;
  /** Decoded, without a byte order mark, and with every line ending in `\n`. */
  readonly text: string;
}

/** A stretch of a source, as offsets into its text. `end` is exclusive. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

const lineStartsBySource = new WeakMap<Source, readonly number[]>();

function lineStarts(source: Source): readonly number[] {
  let starts = lineStartsBySource.get(source);
  if (starts === undefined) {
    starts = [0, ...Array.from(source.text.matchAll(/\n/g), (match) => match.index + 1)];
    lineStartsBySource.set(source, starts);
  }
  return starts;
}

export function positionAt(source: Source, offset: number): Position {
  const starts = lineStarts(source);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (starts[middle]! <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - starts[low]! + 1 };
}

export function lineText(source: Source, line: number): string {
  const starts = lineStarts(source);
  const next = starts[line];
  return source.text.slice(starts[line - 1], next === undefined ? undefined : next - 1);
}

export function textOf(span: Span): string {
  return span.source.text.slice(span.start, span.end);
}
