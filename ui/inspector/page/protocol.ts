// What `ruleloom dev`, its pages and the programs that attach to it say to one another, as JSON.

import type { Build } from '../subject.js';

export const DEV_HOST = '127.0.0.1';
export const DEV_PORT = 4810;

/** Where each kind of client opens its WebSocket. A world gives its `name` in the query. */
export const SOCKET_PATHS = { page: '/page', world: '/world', xstate: '/xstate' } as const;

/** The `<meta>` that lists the `--origin`s, with spaces between. */
export const ORIGINS_META = 'ruleloom-origins';

export interface WorldEntry {
  readonly id: string;
  readonly name: string;
}

/** A message between a world's probe and one page, in either direction. */
interface ProbeMessage {
  readonly type: 'probe';
  readonly id: string;
  readonly message: unknown;
}

export interface ActorMessage {
  readonly type: 'xstate';
  /** Differs for each start of the server, whose `number`s count up. */
  readonly server: string;
  readonly number: number;
  /** Tells apart the programs that are connected at one time, whose actors may share ids. */
  readonly channel: number;
  /** As `@statelyai/inspect` sent it. */
  readonly text: string;
}

export type ToPage =
  | { readonly type: 'worlds'; readonly worlds: readonly WorldEntry[] }
  | { readonly type: 'builds'; readonly builds: readonly Build[] }
  | ProbeMessage
  | ActorMessage;

/** Null for anything but the text of a JSON object. */
export function objectIn(text: unknown): Readonly<Record<string, unknown>> | null {
  if (typeof text !== 'string') return null;
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? (value as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}
