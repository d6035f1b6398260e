// What can be told of a room from outside: whom it would take, and when it next needs attention.

import { agendaOf } from '../../runtime/machines/agenda.js';
import { engineOf } from '../../runtime/world.js';
import type { RoomInfo } from '../protocol.js';
import { computersAt } from './computers/computers.js';
import type { Game } from './game.js';
import type { House } from './house.js';
import type { Limits } from './limits.js';
import type { StoredRoom } from './store/format.js';
import type { Outlook } from './store/store.js';
import { Table } from './table.js';

export type Vacancy = Pick<RoomInfo, 'players' | 'isOpen' | 'reason'>;

const AT_ONCE = 0;

export function whyFull({ seats }: Table, { playersPerRoom }: Limits): string | null {
  return seats.size >= playersPerRoom ? 'This room is full' : null;
}

export function vacancyOf(table: Table, limits: Limits): Vacancy {
  const reason = whyFull(table, limits) ?? table.reception.whyClosed;
  const seated = [...table.seats.values()].map(({ player }) => player);
  const players = new Set([...seated, ...computersAt(table, () => {})]).size;
  return { players, isOpen: !reason, reason };
}

/** Should its process die, the model must hear who has gone, and its activities must run again. */
export function wakeTimeOf({ seats, world }: Table): number | null {
  for (const seat of seats.values()) if (seat.isOnline) return AT_ONCE;
  const { extents, scheduler } = engineOf(world);
  for (const instance of extents.everything()) {
    if (agendaOf(instance).runs.length > 0) return AT_ONCE;
  }
  const deadline = scheduler.nextDeadline;
  return deadline === null ? null : Math.floor(Math.min(deadline, Number.MAX_SAFE_INTEGER));
}

function isPublic({ root }: Table): boolean {
  try {
    return Reflect.get(root, 'isPublic') === true;
  } catch {
    // A derived value that fails must not keep every step from being stored.
    return false;
  }
}

export function outlookOf(table: Table, limits: Limits): Outlook {
  const vacancy = isPublic(table) ? vacancyOf(table, limits) : null;
  return { wakeAt: wakeTimeOf(table), listedPlayers: vacancy?.isOpen ? vacancy.players : null };
}

/** Looks at a stored room without running it. */
export function glance<Seen>(
  { clock, limits }: House,
  game: Game,
  stored: StoredRoom,
  look: (table: Table, limits: Limits) => Seen,
): Seen {
  const table = new Table({ game, clock, report: () => {}, wake: () => {} }, stored);
  try {
    return look(table, limits);
  } finally {
    table.dispose();
  }
}
