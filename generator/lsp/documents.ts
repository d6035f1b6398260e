// The editor's names and positions, and ours. It has URIs, and counts UTF-16 units in its own text.
// We have paths, and a text without a byte order mark, whose names have their accents composed.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Location, Position, Range } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { Disk, realPathOf } from '../disk.js';
import { positionAt, lineText, type Source, type Span } from '../source.js';

/** Null for a document that is no file, such as an untitled one. */
export function filePathOf(uri: string): string | null {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return null;
  }
}

const LETTER = /\uFEFF*(?:\p{L}[\p{M}\u1160-\u11FF]*|[^])/gu;

/** The same place in another spelling of a line. */
function respelt(column: number, from: string, to: string): number {
  const plain = (line: string): string => line.replace(/^\uFEFF+/, '').normalize();
  if (from === to || plain(from) !== plain(to)) return column;
  const count =
    from
      .slice(0, column)
      .replace(/^\uFEFF+/, '')
      .match(LETTER)?.length ?? 0;
  const mark = /^\uFEFF*/.exec(to)![0];
  return mark.length + (to.slice(mark.length).match(LETTER) ?? []).slice(0, count).join('').length;
}

/** The open models' files at one moment. */
export class Documents {
  readonly disk: Disk;
  /** By URI. */
  readonly paths = new Map<string, string>();
  readonly #open = new Map<string, TextDocument>();
  readonly #realPaths = new Map<string, string>();
  readonly #lines = new Map<string, readonly string[]>();

  /** A document that is no file counts as one in `home`. */
  constructor(open: readonly TextDocument[], home: string) {
    for (const document of open) {
      const { uri, languageId } = document;
      const path = filePathOf(uri) ?? join(home, `${encodeURIComponent(uri).slice(-200)}.ump`);
      if (!/\.ump$/i.test(path) && languageId !== 'umple') continue;
      this.paths.set(uri, path);
      this.#open.set(realPathOf(path), document);
    }
    this.disk = new Disk(new Map([...this.#open].map(([path, one]) => [path, one.getText()])));
  }

  documentAt(path: string): TextDocument | undefined {
    if (!this.#realPaths.has(path)) this.#realPaths.set(path, realPathOf(path));
    return this.#open.get(this.#realPaths.get(path)!);
  }

  /** An open one is named exactly as the editor spells it. */
  uriOf(path: string): string {
    return this.documentAt(path)?.uri ?? pathToFileURL(path).href;
  }

  /** `line` and `column` count from 1, in our text of the line. */
  positionOf(path: string, line: number, column: number, text: string): Position {
    const within = Math.min(column - 1, text.length);
    return { line: line - 1, character: respelt(within, text, this.#line(path, line) ?? text) };
  }

  rangeOf({ source, start, end }: Span): Range {
    const at = (offset: number): Position => {
      const { line, column } = positionAt(source, offset);
      return this.positionOf(source.path, line, column, lineText(source, line));
    };
    return { start: at(start), end: at(end) };
  }

  locationOf(span: Span): Location {
    return { uri: this.uriOf(span.source.path), range: this.rangeOf(span) };
  }

  /** A position past the end of a line, or of the text, stands for that end. */
  offsetOf({ path, text }: Source, { line, character }: Position): number {
    const lines = text.split('\n');
    const ours = lines[line];
    if (ours === undefined) return text.length;
    const start = lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0);
    const column = respelt(character, this.#line(path, line + 1) ?? ours, ours);
    return start + Math.min(column, ours.length);
  }

  #line(path: string, line: number): string | undefined {
    if (!this.#lines.has(path)) {
      const text = this.documentAt(path)?.getText() ?? savedText(path);
      this.#lines.set(path, text.split(/\r\n?|\n/));
    }
    return this.#lines.get(path)![line - 1];
  }
}

/** As an editor would open it. */
function savedText(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return '';
  }
}
