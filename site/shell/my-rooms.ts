// The rooms in which this browser has a seat, so that a visitor can go back to them, or exit them.

export interface MyRoom {
  readonly code: string;
  readonly game: string;
}

const KEY = 'ruleloom.rooms';
const MOST_KEPT = 20;

function isRoom(item: unknown): item is MyRoom {
  const { code, game } = Object(item) as Record<string, unknown>;
  return typeof code === 'string' && typeof game === 'string';
}

/** The latest first. */
export function myRooms(): MyRoom[] {
  try {
    const { rooms } = JSON.parse(localStorage.getItem(KEY) ?? '') as { rooms: unknown[] };
    return rooms.filter(isRoom);
  } catch {
    return [];
  }
}

function replace(code: string, replacement: readonly MyRoom[]): void {
  const others = myRooms().filter((room) => room.code !== code.toUpperCase());
  const rooms = [...replacement, ...others].slice(0, MOST_KEPT);
  try {
    localStorage.setItem(KEY, JSON.stringify({ format: 1, rooms }));
  } catch {
    // Without storage there is no seat to come back to.
  }
}

export function noteRoom(room: MyRoom): void {
  replace(room.code, [room]);
}

export function forgetRoom(code: string): void {
  replace(code, []);
}
