// What a game offers for reading and writing its files. `docs/game-files.md` has the formats.

import { FileError } from './file-error.js';
import { textOf } from './file-text.js';

/** One game or position of a file. A collection is listed at once, and played only on demand. */
export interface FileRecord<Game> {
  /** The line on which it starts. */
  readonly line: number;
  /** What tells it from the others of a collection. */
  readonly title?: string;
  /** Plays it through the model, in a new world each time. Throws a `FileError`. */
  load(): Game;
}

export interface ReadOptions {
  /** For a position that was written with the sides at each other's ends of the board. */
  readonly mirrored?: boolean;
}

export interface GameFiles<Game, Format extends string = string> {
  /** The records in a text from `textOf`. Throws a `FileError` if the whole of it is faulty. */
  read(text: string, options: ReadOptions): FileRecord<Game>[];
  /** By format, the text of a file. */
  readonly write: Readonly<Record<Format, (game: Game) => string>>;
}

export type Loaded<Game> =
  { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly error: FileError };

/** A record that stands for its own fault. */
export function faultyRecord(error: FileError): FileRecord<never> {
  return {
    line: error.line ?? 1,
    load: () => {
      throw error;
    },
  };
}

/** At least one record: a file that cannot be read at all is one faulty record. */
export function recordsIn<Game>(
  files: Pick<GameFiles<Game>, 'read'>,
  content: Uint8Array | string,
  options: ReadOptions = {},
): FileRecord<Game>[] {
  try {
    const text = textOf(content);
    if (text.trim() === '') throw new FileError(null, 'The file is empty');
    const records = files.read(text, options);
    if (records.length === 0) throw new FileError(null, 'The file holds no game');
    return records;
  } catch (error) {
    if (error instanceof FileError) return [faultyRecord(error)];
    throw error;
  }
}

export function tryLoad<Game>(record: FileRecord<Game>): Loaded<Game> {
  try {
    return { ok: true, game: record.load() };
  } catch (error) {
    if (error instanceof FileError) return { ok: false, error };
    throw error;
  }
}
