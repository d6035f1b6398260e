// Makes and finds rooms, over HTTP.

import { normalCode, type RoomInfo } from '../protocol.js';
import { JoinError, unreachable } from './errors.js';

const PATIENCE = 20_000;

/** Any address on the server will do. In a page, it may be relative, or left out. */
export function originOf(url: string | URL | undefined): string {
  const base = typeof location === 'undefined' ? undefined : location.href;
  let origin = 'null';
  try {
    origin = new URL(url ?? '', base).origin.replace(/^ws/, 'http');
  } catch {
    // It is refused below.
  }
  if (origin.startsWith('http')) return origin;
  throw new TypeError(`url must be an address such as http://localhost:8080, not ${String(url)}`);
}

async function request<Body>(
  url: string | URL | undefined,
  path: string,
  init?: RequestInit,
): Promise<Body> {
  const origin = originOf(url);
  let response: Response;
  let body: Body & { readonly error?: string };
  try {
    response = await fetch(origin + path, { ...init, signal: AbortSignal.timeout(PATIENCE) });
    body = (await response.json()) as typeof body;
  } catch (error) {
    throw unreachable(origin, error);
  }
  if (response.ok) return body;
  const { status } = response;
  const isOurFault = status < 500 && status !== 429;
  const code = status === 404 ? 'room-not-found' : isOurFault ? 'bad-request' : 'unavailable';
  const retryAfter = Number(response.headers.get('retry-after'));
  throw new JoinError(code, body.error ?? `The server answered with ${status}`, { retryAfter });
}

/** Makes a room, and gives its code. `settings` are attributes of the model's root. */
export async function createRoom(options: {
  readonly url?: string | URL;
  readonly game: string;
  readonly settings?: Readonly<Record<string, unknown>>;
}): Promise<{ readonly code: string }> {
  const { url, game, settings = {} } = options;
  return request(url, '/api/rooms', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ game, settings }),
  });
}

/** The public rooms that take newcomers, those that changed last first. */
export async function listRooms({ url }: { readonly url?: string | URL } = {}): Promise<
  RoomInfo[]
> {
  return (await request<{ rooms: RoomInfo[] }>(url, '/api/rooms')).rooms;
}

/** Rejects with `room-not-found` if there is none with that code. */
export async function describeRoom(options: {
  readonly url?: string | URL;
  readonly code: string;
}): Promise<RoomInfo> {
  const code = normalCode(options.code);
  if (!/^\w+$/.test(code)) throw new JoinError('room-not-found', 'There is no room with this code');
  return request(options.url, `/api/rooms/${code}`);
}
