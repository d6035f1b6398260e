// What a room's model tells computer players of its events. `lib:lobby.ump` answers both questions.

import type { Entity } from '../index.js';

type Room = Entity & {
  isCourtesy?(event: string): boolean;
  isBetweenGames?(): boolean;
};

export function hasEtiquette(entity: Entity): boolean {
  return 'isCourtesy' in entity || 'isBetweenGames' in entity;
}

/** Whether an event of that name, on any entity, is one like resigning, which is nobody's turn. */
export function isCourtesy(room: Room, event: string): boolean {
  return typeof room.isCourtesy === 'function' && room.isCourtesy(event);
}

/** What a room offers before and after a game are settings, which are for people to choose. */
export function isBetweenGames(room: Room): boolean {
  return typeof room.isBetweenGames === 'function' && room.isBetweenGames();
}
