// Joins a room: back to a seat that this browser holds if it can, or else as a newcomer.

import type { Model, PlayerOf, RootOf } from '../../runtime/model/model.js';
import type { WorldOf } from '../../runtime/view/seen.js';
import { normalCode } from '../protocol.js';
import { versionOf } from '../version.js';
import { originOf } from './api.js';
import { dial, type Line } from './dial.js';
import { JoinError } from './errors.js';
import { RoomClient, type JoinedRoom } from './room.js';
import { newSecret, Seats, type Claim, type SeatStorage } from './seats.js';

export interface JoinOptions {
  /** The server's address. In a page, it is the page's own unless given. */
  readonly url?: string | URL;
  readonly code: string;
  /** Without one, it can only come back to a seat. */
  readonly name?: string;
  /** The seat to come back to, in place of any that is remembered. */
  readonly playerId?: string;
  /** Where seats are remembered: in a page, the browser's storage unless given. Null for nowhere. */
  readonly storage?: SeatStorage | null;
}

/** The waits, in milliseconds, after which a server that did not answer is tried again. */
const RETRIES = [100, 500];

function hasCode(error: unknown, ...codes: JoinError['code'][]): error is JoinError {
  return error instanceof JoinError && codes.includes(error.code);
}

async function persistently<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const wait of RETRIES) {
    try {
      return await attempt();
    } catch (error) {
      if (!hasCode(error, 'unreachable')) throw error;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return attempt();
}

/** Gives a replica of one player's view, which keeps itself connected. Rejects with a `JoinError`. */
export async function joinRoom<Hosted extends Model>(
  model: Hosted | { readonly model: Hosted },
  options: JoinOptions,
): Promise<JoinedRoom<RootOf<Hosted>, PlayerOf<Hosted>, WorldOf<RootOf<Hosted>>>> {
  const { name, playerId } = options;
  if (typeof options.code !== 'string') throw new TypeError("joinRoom needs the room's code");
  const hosted = 'model' in model ? model.model : model;
  const origin = originOf(options.url);
  const code = normalCode(options.code);
  const version = versionOf(hosted);
  const seats = new Seats(origin, code, options.storage);

  async function enter(claim: Claim, as: string | undefined): Promise<never> {
    const { ticket } = claim;
    const take = (line: Line): RoomClient => {
      const seat = { ...claim, playerId: line.playerId };
      seats.remember(seat);
      const forgetSeat = (): void => seats.forget(seat);
      return new RoomClient(hosted, line, { origin, code, version, forgetSeat });
    };
    const credentials = { code, version, ticket, playerId: claim.playerId, name: as };
    try {
      return (await persistently(() => dial(origin, credentials, take))) as never;
    } catch (error) {
      if (hasCode(error, 'join-closed', 'room-not-found')) seats.forget(claim);
      throw error;
    }
  }

  let denial: JoinError | null = null;
  for (const claim of playerId === undefined ? seats.claims(name) : []) {
    try {
      return await enter(claim, undefined);
    } catch (error) {
      if (!hasCode(error, 'player-online', 'join-closed')) throw error;
      if (error.code === 'player-online' && (name ?? claim.name) === claim.name) denial = error;
    }
  }
  if (denial && name === undefined) throw denial;
  const claim = { name, playerId, ticket: newSecret() };
  // Remembered first, so that even a reload before `welcome` finds the seat.
  const isNewcomer = name !== undefined && playerId === undefined;
  if (isNewcomer) seats.remember(claim);
  try {
    return await enter(claim, name);
  } catch (error) {
    if (isNewcomer && hasCode(error, 'outdated')) seats.forget(claim);
    throw denial && hasCode(error, 'join-closed') ? denial : error;
  }
}

/** Whether a seat in that room is remembered, so that `joinRoom` may need no name. */
export function hasSeat({
  url,
  code,
  storage,
}: Pick<JoinOptions, 'url' | 'code' | 'storage'>): boolean {
  return new Seats(originOf(url), normalCode(code), storage).claims(undefined).length > 0;
}
