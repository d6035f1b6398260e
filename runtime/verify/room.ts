// Stands in for a room's server, which alone knows who has a seat and who is connected.

import type { Entity } from '../index.js';
import {
  Existence,
  Firing,
  instanceOf,
  isEntity,
  type Args,
  type Entry,
  type Instance,
  type ModelEvent,
} from '../workings.js';

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal'];
const USUAL_PLAYERS = 4;

export interface Seat {
  readonly player: Instance;
  readonly name: string;
  readonly isOnline: boolean;
}

export function isRoom({ type }: Instance): boolean {
  return type.lineage.has('Room') && type.events.has('join');
}

function playerClassOf({ type: { events } }: Instance): string | null {
  const type = (events.get('leave') ?? events.get('presence'))?.parameters[0]?.type;
  return typeof type === 'object' && 'entity' in type ? type.entity : null;
}

/** The seats after a step, while the world is as that left it. */
export function seatsAfter(seats: readonly Seat[], entries: readonly Entry[]): readonly Seat[] {
  const kept = seats.every(({ player }) => player.alive)
    ? seats
    : seats.filter(({ player }) => player.alive);
  const sent = entries.find((entry) => entry instanceof Firing)?.event;
  if (!sent || !isRoom(instanceOf(sent.entity))) return kept;
  const room = instanceOf(sent.entity);
  const [subject, isOnline] = (room.type.events.get(sent.event)?.parameters ?? []).map(
    ({ name }) => sent.args[name],
  );
  if (sent.event === 'leave') return kept.filter(({ player }) => player.entity !== subject);
  if (sent.event === 'presence') {
    return kept.map((one) =>
      one.player.entity === subject ? { ...one, isOnline: !!isOnline } : one,
    );
  }
  if (sent.event !== 'join') return kept;
  const wanted = playerClassOf(room);
  const made = entries.flatMap((one) =>
    one instanceof Existence && one.created ? one.instance : [],
  );
  const player =
    made.find(({ type }) => (wanted ? type.lineage.has(wanted) : type.members.has('name'))) ??
    made[0];
  return player ? [...kept, { player, name: String(subject), isOnline: true }] : kept;
}

export class Room {
  readonly instance: Instance;
  /** How many may be there at once, computers included. */
  readonly capacity: number;

  constructor(instance: Instance, players: number | undefined, seated: number) {
    const least: unknown = Reflect.get(instance.entity, 'minPlayers');
    this.instance = instance;
    this.capacity =
      players ??
      Math.max(typeof least === 'number' ? least : USUAL_PLAYERS, seated + this.computers.length);
  }

  get computers(): Instance[] {
    const listed: unknown =
      this.instance.alive && Reflect.get(this.instance.entity, 'playedByServer');
    return Array.isArray(listed) ? listed.filter(isEntity).map(instanceOf) : [];
  }

  /** Those who can send events. */
  senders(seats: readonly Seat[]): Instance[] {
    return [
      ...seats.filter(({ isOnline }) => isOnline).map(({ player }) => player),
      ...this.computers,
    ];
  }

  isServers(instance: Instance, { name }: ModelEvent): boolean {
    return instance === this.instance && ['join', 'leave', 'presence'].includes(name);
  }

  /** What the server could send one of its own events with. */
  argumentsFor({ name, parameters }: ModelEvent, seats: readonly Seat[]): Args[] {
    const named = (...values: (string | boolean | Entity)[]): Args =>
      Object.fromEntries(parameters.map((one, index) => [one.name, values[index]]));
    if (name !== 'join')
      return seats.map(({ player, isOnline }) => named(player.entity, !isOnline));
    for (let index = 0; ; index++) {
      const free = NAMES[index] ?? `Player ${index + 1}`;
      if (!seats.some((seat) => seat.name === free)) return [named(free)];
    }
  }
}
