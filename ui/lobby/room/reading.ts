// What `lib:lobby.ump` lets the elements read, whichever game is built on it.

import type { Entity } from 'ruleloom/runtime';
import type { JoinedRoom } from '../../../rooms/client/index.js';
import { describeModel } from '../../../runtime/description/describe.js';
import type { ClassDescription } from '../../../runtime/description/description.js';

export interface Guest extends Entity {
  readonly name: string;
  readonly isReady: boolean;
  readonly isOnline: boolean;
  readonly isAbsent: boolean;
  readonly hasLeft: boolean;
}

export interface Lobby extends Entity {
  $isIn(machine: string, state: string): boolean;
  readonly players: readonly Guest[];
  readonly awaited: readonly Guest[];
  readonly host: Guest | null;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly winners?: readonly Entity[];
}

/** A bare `Room` is always `Playing`. */
export type Stage = 'Lobby' | 'Playing' | 'Over';

const MEMBERS = ['phase', 'players', 'awaited', 'host', 'minPlayers', 'maxPlayers', 'areAllReady'];

/** The events that have buttons of their own. */
const OWN_EVENTS = ['ready', 'unready', 'startNow', 'dismiss', 'rematch', 'reopen'];

/** Null for a bare `Room`. */
export function lobbyOf({ root }: JoinedRoom): Lobby | null {
  return MEMBERS.every((name) => name in root) ? (root as Lobby) : null;
}

export function stageOf(room: JoinedRoom): Stage {
  const lobby = lobbyOf(room);
  const stages = ['Lobby', 'Over'] as const;
  return stages.find((stage) => lobby?.$isIn('phase', stage)) ?? 'Playing';
}

export function classOf(entity: Entity): ClassDescription {
  return describeModel(entity.$world).classes.find(({ name }) => name === entity.$class)!;
}

/** The names of the events that the player could send to an entity now, but for the lobby's own. */
export function gameEvents(room: JoinedRoom, entity: Entity): string[] {
  const names = new Set(room.world.options(entity).map(({ event }) => event));
  if ('playedByServer' in entity) names.delete('addComputer');
  return [...names].filter((name) => entity !== lobbyOf(room) || !OWN_EVENTS.includes(name));
}
