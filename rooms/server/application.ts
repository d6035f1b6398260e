// What a connection asks of a room: the seats that it has a right to, and a name for a new one.

import type { Credentials } from '../protocol.js';
import { newPlayerId, seatKeyOf } from './secrets.js';

export interface Title {
  readonly key: string;
  /** What its guest is welcomed with. */
  readonly playerId: string;
}

export interface Application {
  /** The first that is seated counts. If none is, the last is for the newcomer. */
  readonly titles: readonly Title[];
  /** Null for one who can only come back. */
  readonly name: string | null;
}

export function applicationOf(code: string, { name, playerId, ticket }: Credentials): Application {
  const ids = [...(playerId === undefined ? [] : [playerId]), newPlayerId(code, ticket)];
  return {
    titles: ids.map((id) => ({ key: seatKeyOf(id), playerId: id })),
    name: name ?? (playerId === undefined ? '' : null),
  };
}
