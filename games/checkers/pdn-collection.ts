// Divides PDN into its games, each with its tags and its main line. Nothing is played here.

import { FileError } from '../file-error.js';
import { MAX_MOVES, type WrittenMove } from '../replay.js';
import { tokensIn, type Token } from './pdn-tokens.js';

const MAX_GAMES = 100_000;
const MAX_SET_UPS = 100;
/** Each takes a while to give up on, and so many say that the text is no PDN. */
const MAX_BAD_TAGS = 10_000;

/** The moves from the usual start, or from a FEN. A game has several if it sets up anew. */
export interface Passage {
  fen: WrittenMove | null;
  readonly moves: WrittenMove[];
}

interface Fault {
  readonly line: number;
  readonly reason: string;
}

interface WrittenTag extends WrittenMove {
  /** Its name, in the case that the file has. */
  readonly spelling: string;
}

export interface WrittenGame {
  readonly line: number;
  /** By name in lower case, the first of each that has a value. */
  readonly tags: ReadonlyMap<string, WrittenTag>;
  readonly passages: readonly Passage[];
  /** The first thing in it that is not PDN. */
  readonly fault: Fault | null;
}

type Tag = Extract<Token, { kind: 'tag' }>;

class Draft implements WrittenGame {
  readonly line: number;
  readonly tags = new Map<string, WrittenTag>();
  readonly passages: Passage[] = [{ fen: null, moves: [] }];
  fault: Fault | null = null;
  #firstTag: string | null = null;
  #hasBody = false;
  #depth = 0;
  #variationLine = 0;

  constructor(line: number) {
    this.line = line;
  }

  /** Words alone are a heading or a note between games. */
  get isGame(): boolean {
    return this.#firstTag !== null || this.passages.some(({ fen, moves }) => fen ?? moves[0]);
  }

  get isInVariation(): boolean {
    return this.#depth > 0;
  }

  /** A game need not end with a result. */
  endsBefore(token: Token): boolean {
    const { fen, moves } = this.passages[0]!;
    if (token.kind === 'position') return !this.isGame || fen !== null || moves.length > 0;
    if (token.kind !== 'tag' && token.kind !== 'bad tag') return false;
    if (this.#hasBody || (this.#firstTag === null && this.fault)) return true;
    if (token.kind === 'bad tag') return false;
    const isOtherFen = token.name === 'fen' && token.value && fen && fen.text !== token.value;
    return !!isOtherFen || (token.gap && token.name === this.#firstTag);
  }

  add(token: Token): void {
    const { line } = token;
    if (token.kind === 'tag') return this.#addTag(token);
    if (token.kind === 'bad tag') {
      this.#firstTag ??= '';
      return this.#blame(line, token.reason);
    }
    if (token.kind !== 'fault') this.#hasBody = true;
    if (token.kind === 'open' && this.#depth++ === 0) this.#variationLine = line;
    if (token.kind === 'close') {
      if (this.isInVariation) this.#depth--;
      else this.#blame(line, 'This ) closes no variation');
    }
    if (this.isInVariation) return;
    const passage = this.passages.at(-1)!;
    if (token.kind === 'fault') this.#blame(line, token.reason);
    if (token.kind === 'move' && passage.moves.length <= MAX_MOVES) passage.moves.push(token);
    if (token.kind === 'position' || token.kind === 'setup') {
      if (passage.moves.length === 0) passage.fen = token;
      else if (this.passages.length < MAX_SET_UPS) this.passages.push({ fen: token, moves: [] });
      else this.#blame(line, `A game has at most ${MAX_SET_UPS} set-ups`);
    }
  }

  finish(): WrittenGame {
    if (this.isInVariation) this.#blame(this.#variationLine, 'This ( is never closed');
    return this;
  }

  #addTag({ name, spelling, value: text, line }: Tag): void {
    this.#firstTag ??= name;
    if (text === '' || this.tags.has(name)) return;
    this.tags.set(name, { line, text, spelling });
    if (name === 'fen') this.passages[0]!.fen = { line, text };
  }

  #blame(line: number, reason: string): void {
    this.fault ??= { line, reason };
  }
}

/** Throws a `FileError` only for a text with no game at all, or with too many. */
export function gamesIn(text: string): WrittenGame[] {
  const games: WrittenGame[] = [];
  const strayFaults: Fault[] = [];
  let badTags = 0;
  let draft: Draft | null = null;
  const close = (hasResult: boolean): void => {
    const fault = draft?.finish().fault;
    if (draft && (draft.isGame || (hasResult && fault))) games.push(draft);
    else if (fault) strayFaults[0] ??= fault;
    if (games.length > MAX_GAMES) {
      throw new FileError(games.at(-1)!.line, `A file has at most ${MAX_GAMES} games`);
    }
    draft = null;
  };
  for (const token of tokensIn(text)) {
    if (token.kind === 'bad tag' && ++badTags > MAX_BAD_TAGS) {
      throw new FileError(token.line, token.reason);
    }
    if (draft?.endsBefore(token)) close(false);
    draft ??= new Draft(token.line);
    if (token.kind === 'result' && !draft.isInVariation) close(true);
    else draft.add(token);
  }
  close(false);
  const [fault] = strayFaults;
  if (games.length === 0 && fault) throw new FileError(fault.line, fault.reason);
  return games;
}
