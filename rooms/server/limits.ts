// How much a server takes.

import { LONGEST_TIMEOUT } from '../../runtime/clock.js';
import { describe } from '../../runtime/values/types.js';

/** Each may be `Infinity`. */
export interface Limits {
  /** The size of a socket's message, or of a request's body. */
  readonly messageBytes: number;
  /** In characters. */
  readonly nameLength: number;
  /** From one connection. It may save up four seconds' worth. */
  readonly messagesPerSecond: number;
  readonly playersPerRoom: number;
  readonly rooms: number;
  /** A room that is empty, and has not changed for this long, is deleted. None is, unless given. */
  readonly idleDays?: number;
  /** How many computer players of one game think at once. */
  readonly computersThinking?: number;
  /** How long one of them may take. */
  readonly thinkingSeconds?: number;
  /** Tries at making a room, from one address. It may save up an hour's worth. */
  readonly createsPerHour?: number;
  /** Requests to the API, handshakes and joins, from one address. It may save up a minute's worth. */
  readonly attemptsPerMinute?: number;
  /** Codes that no room has, from one address. It may save up ten minutes' worth. */
  readonly wrongCodesPerMinute?: number;
  readonly connections?: number;
  readonly connectionsPerAddress?: number;
  /** How long a connection may take to send a request's headers, or to join a room. */
  readonly handshakeSeconds?: number;
  /** What may wait to be sent to one connection, and what it may have waiting to be judged. */
  readonly backlogBytes?: number;
  /** The laps of loops, calls and changes that the model's code may make in one step. */
  readonly stepWork?: number;
  /** How long it may take over them. */
  readonly stepSeconds?: number;
}

export const DEFAULT_LIMITS: Required<Limits> = {
  messageBytes: 256 * 1024,
  nameLength: 64,
  messagesPerSecond: 500,
  playersPerRoom: 200,
  rooms: 10_000,
  idleDays: Infinity,
  computersThinking: 4,
  thinkingSeconds: 30,
  createsPerHour: 1200,
  attemptsPerMinute: 12_000,
  wrongCodesPerMinute: 10,
  connections: 20_000,
  connectionsPerAddress: 5000,
  handshakeSeconds: 45,
  backlogBytes: 4 * 1024 * 1024,
  stepWork: 50_000_000,
  stepSeconds: 5,
};

export const LIMIT_NAMES = Object.keys(DEFAULT_LIMITS) as (keyof Limits)[];

/** Clients are told this one, and JSON has no `Infinity`. */
const LARGEST_MESSAGE = 2 ** 31 - 1;

export function limitsOf(given: Partial<Limits> = {}): Required<Limits> {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of LIMIT_NAMES) {
    const value = given[name] ?? limits[name];
    if (!(value >= 0)) {
      throw new RangeError(`limits.${name} must be a number from 0 up, not ${describe(value)}`);
    }
    limits[name] = value;
  }
  // Elsewhere 0 often means "never", and here it would delete every room.
  if (limits.idleDays === 0) throw new RangeError('limits.idleDays must be above 0, or Infinity');
  limits.messageBytes = Math.min(limits.messageBytes, LARGEST_MESSAGE);
  // A longer timeout would fire at once.
  for (const name of ['thinkingSeconds', 'handshakeSeconds'] as const) {
    limits[name] = Math.min(limits[name], Math.floor(LONGEST_TIMEOUT / 1000));
  }
  return limits;
}
