// The server's log: one JSON object a line, or the same for people to read.

import { Allowances } from './allowance.js';
import { firstSentenceOf, loggedError, masked, type LoggedError } from './discretion.js';
import type { Trouble } from './faults.js';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'off'] as const;
export const LOG_FORMATS = ['json', 'text'] as const;

export interface LogSettings {
  /** The least that is logged: `warn` unless given. At `debug`, the log also holds secrets. */
  readonly level?: 'debug' | 'info' | 'warn' | 'error' | 'off';
  /** Unless given, `text` on a terminal and `json` elsewhere. */
  readonly format?: 'json' | 'text';
  /** Takes each entry, in place of standard error. */
  readonly write?: (entry: string) => void;
}

export interface LogOptions {
  readonly log?: LogSettings;
  /** Takes what goes wrong, with nothing withheld. Unless `log` is given too, nothing is logged. */
  readonly onTrouble?: (trouble: Trouble) => void;
}

type Level = 'info' | 'warn' | 'error';

/** Only `room` and `error` are made discreet. */
interface Fields {
  readonly room?: string | null;
  readonly message?: string;
  readonly error?: unknown;
  readonly [name: string]: unknown;
}

interface Entry extends Fields {
  readonly time: string;
  readonly level: Level;
  readonly event: string;
  readonly error?: LoggedError;
}

/** For each event, so that a client cannot fill the disk. */
const ENTRIES = { perSecond: 20, burst: 200 };

/** Leaves nothing that could end a line, steer a terminal or turn the direction of text. */
function escaped(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function errorLines({ name, code, message, at, stack = [] }: LoggedError): string[] {
  const title = [name, code, at && `in ${at}`].filter(Boolean).join(' ');
  const said = message ?? 'its message is logged only at the level debug';
  return [`  ${title}: ${said}`, ...stack.map((frame) => `    at ${frame}`)];
}

function asText({ time, level, event, message, error, ...rest }: Entry): string {
  const details = Object.entries(rest)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value)}`);
  const head = [time, level.padEnd(5), event, ...details].join(' ');
  const lines = [message ? `${head}: ${message}` : head, ...(error ? errorLines(error) : [])];
  return lines.map(escaped).join('\n');
}

/** `take` is the program's own, so it may throw, or be async and reject. */
function handOver<Value>(
  take: ((value: Value) => unknown) | undefined,
  value: Value,
  onFailure: (error: unknown) => void,
): void {
  new Promise((done) => done(take?.(value))).catch(onFailure);
}

export class Log {
  readonly #least: number;
  readonly #isCandid: boolean;
  readonly #isText: boolean;
  readonly #write: (entry: string) => void;
  readonly #onTrouble: LogOptions['onTrouble'];
  readonly #allowances = new Allowances(ENTRIES);
  readonly #skipped = new Map<string, number>();

  constructor({ log, onTrouble }: LogOptions) {
    const { level = onTrouble && !log ? 'off' : 'warn', format, write } = log ?? {};
    this.#least = LOG_LEVELS.indexOf(level);
    if (this.#least < 0) throw new RangeError(`log.level must be one of ${LOG_LEVELS.join(', ')}`);
    this.#isCandid = level === 'debug';
    this.#isText = format ? format === 'text' : !write && process.stderr.isTTY;
    this.#write = write ?? ((entry) => console.error(entry));
    this.#onTrouble = onTrouble;
  }

  /** Like `write`, it never throws, since a room calls it in the midst of taking a step back. */
  readonly trouble = (trouble: Trouble): void => {
    const { room, message, error, event = 'trouble' } = trouble;
    const fields = { room, message: this.#isCandid ? message : firstSentenceOf(message), error };
    this.write('error', event, fields);
    handOver(this.#onTrouble, trouble, (failure) =>
      this.#print(this.#lineOf('error', event, fields), failure),
    );
  };

  write(level: Level, event: string, fields: Fields = {}): void {
    if (LOG_LEVELS.indexOf(level) < this.#least) return;
    const line = this.#lineOf(level, event, fields);
    if (line !== null) handOver(this.#write, line, (failure) => this.#print(line, failure));
  }

  /** For an entry that the program's own function has failed to take, as on a full disk. */
  #print(line: string | null, error: unknown): void {
    const message = 'log.write or onTrouble has failed';
    for (const one of [line, this.#lineOf('error', 'log-failed', { message, error })]) {
      if (one !== null) console.error(one);
    }
  }

  /** Null if there have been too many of that event. */
  #lineOf(level: Level, event: string, { room, error, ...rest }: Fields): string | null {
    const skipped = this.#skipped.get(event);
    // Nobody can enter a damaged room, and its operator needs to know of each.
    const isDamage = event === 'room-damaged';
    if (!isDamage && !this.#allowances.of(event).spend()) {
      this.#skipped.set(event, (skipped ?? 0) + 1);
      return null;
    }
    this.#skipped.delete(event);
    const entry: Entry = {
      time: new Date().toISOString(),
      level,
      event,
      room: room && !isDamage && !this.#isCandid ? masked(room) : (room ?? undefined),
      ...rest,
      skipped,
      error: error === undefined ? undefined : loggedError(error, this.#isCandid),
    };
    return this.#isText ? asText(entry) : escaped(JSON.stringify(entry));
  }
}
