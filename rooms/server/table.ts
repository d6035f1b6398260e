// A room's world and its seats, in memory. Nothing here waits, and nothing here is told to anyone:
// `takeChanges` gives what must be stored first.

import type { Clock } from '../../runtime/clock.js';
import type { Entity } from '../../runtime/entity.js';
import { StepRecorder } from '../../runtime/view/recorder.js';
import type { Move, MoveOutcome, ViewUpdate } from '../../runtime/view/view.js';
import type { World, WorldOptions } from '../../runtime/world.js';
import { refusedByRoom, type MoveId } from '../protocol.js';
import { isServerEvent, type Game } from './game.js';
import { HeldClock } from './held-clock.js';
import { openWorld } from './opening.js';
import { MODEL_FAILED, Reception } from './reception.js';
import { Seat } from './seat.js';
import { requireStorableSteps } from './storable.js';
import { ROOM_FORMAT, type StoredRoom, type StoredStep } from './store/format.js';

export { Unfit } from './opening.js';

export interface Surroundings {
  readonly game: Game;
  readonly clock: Clock;
  readonly report: (message: string, error?: unknown) => void;
  /** A timer is due, or a step has been made. */
  readonly wake: () => void;
}

export interface Changes {
  readonly step: StoredStep;
  /** For those who see any of it. */
  readonly updates: ReadonlyMap<Seat, ViewUpdate>;
}

function worldOptions(clock: Clock, { report }: Pick<Surroundings, 'report'>): WorldOptions {
  return {
    clock,
    history: 0,
    onError: (error) =>
      report("The model failed in a timer, an activity, or a player's view or options", error),
  };
}

/** A new room, ready to be stored. Its world draws an unguessable seed by itself. */
export function newRoom(
  surroundings: Omit<Surroundings, 'wake'>,
  settings: Readonly<Record<string, unknown>>,
): StoredRoom {
  const { game, clock } = surroundings;
  const world = game.model.createWorld(worldOptions(clock, surroundings));
  try {
    const root = game.createRoot(world, settings).$id;
    return { format: ROOM_FORMAT, world: world.snapshot(), root, seats: [] };
  } finally {
    world.dispose();
  }
}

export class Table {
  readonly world: World;
  readonly root: Entity;
  readonly seats = new Map<string, Seat>();
  readonly reception: Reception;
  /** What the model of today has no room for. */
  readonly losses: readonly string[];
  /** A function has changed it, or losses were accepted, so the original is worth keeping. */
  readonly isMigrated: boolean;
  readonly #surroundings: Surroundings;
  readonly #clock: HeldClock;
  readonly #recorder: StepRecorder;
  #vacated: string[] = [];

  constructor(surroundings: Surroundings, stored: StoredRoom) {
    const { game, clock, wake, report } = surroundings;
    this.#surroundings = surroundings;
    this.#clock = new HeldClock(clock, wake);
    const options = worldOptions(this.#clock, surroundings);
    const { world, root, losses, isMigrated } = openWorld(game, stored, options);
    this.world = world;
    this.root = root;
    this.losses = losses;
    this.isMigrated = isMigrated;
    for (const seat of stored.seats) {
      const player = this.world.get(seat.player);
      if (player) this.seats.set(seat.key, new Seat(this.world, seat.key, player, seat));
    }
    this.reception = new Reception(game, this.world, root, report);
    requireStorableSteps(world);
    this.#recorder = new StepRecorder(this.world, wake);
  }

  get whole(): StoredRoom {
    const seats = [...this.seats.values()].map((seat) => seat.whole);
    return { format: ROOM_FORMAT, world: this.world.snapshot(), root: this.root.$id, seats };
  }

  /** Whether it has a step to store, or a timer to fire. */
  get needsTurn(): boolean {
    return this.#recorder.hasSteps || this.#clock.isAnyDue;
  }

  fireTimers(): void {
    this.#clock.release();
  }

  /** Tells the model of each player whose presence is not what it was last told. */
  markPresence(isOnline: (key: string) => boolean): void {
    const changed = [...this.seats.values()].filter((seat) => seat.isOnline !== isOnline(seat.key));
    for (const seat of changed) seat.isOnline = !seat.isOnline;
    if (changed.length > 0) this.reception.announce(changed);
  }

  /** Gives the new seat, or the reason why there is none. */
  join(key: string, name: string): Seat | string {
    const player = this.reception.join(name);
    if (typeof player === 'string') return player;
    const seat = new Seat(this.world, key, player, null);
    this.seats.set(key, seat);
    return seat;
  }

  leave(seat: Seat): MoveOutcome {
    const outcome = this.reception.leave(seat);
    if (!outcome.ok) return outcome;
    this.#vacate(seat);
    if (seat.isOnline) this.reception.announce([{ player: seat.player, isOnline: false }]);
    return outcome;
  }

  /** The outcome of a move that is no news, or null for a new one. */
  recall(seat: Seat, id: MoveId | undefined): MoveOutcome | null {
    const lastMove = id && seat.lastMoveOf(id.series);
    if (!lastMove || id.number > lastMove.number) return null;
    if (id.number === lastMove.number) return { ok: true };
    return refusedByRoom('A later move has been made since this one was first sent');
  }

  play(seat: Seat, move: Move, keep: boolean): MoveOutcome {
    const { game, report } = this.#surroundings;
    const { projection } = seat;
    if (isServerEvent(move.event) && move.entity === projection.idOf(this.root)) {
      return refusedByRoom(`Only the server sends ${move.event}`, move.entity, 'sender');
    }
    try {
      return projection.play(move, { keep, validate: (...what) => game.faultInArgs(...what) });
    } catch (error) {
      report(`The model failed on ${JSON.stringify(move.event)}`, error);
      return refusedByRoom(MODEL_FAILED, move.entity);
    }
  }

  /** All that has happened since the last call. */
  takeChanges(): Changes | null {
    const steps = this.#recorder.take();
    const updates = new Map<Seat, ViewUpdate>();
    for (const seat of steps ? this.seats.values() : []) {
      if (seat.player.$deleted) this.#vacate(seat);
      const update =
        !seat.player.$deleted && seat.projection.update(steps!.firings, steps!.touched);
      if (update) updates.set(seat, update);
    }
    const seats = [...this.seats.values()].flatMap((seat) => seat.takeChange() ?? []);
    const vacated = this.#vacated;
    if (!steps && seats.length === 0 && vacated.length === 0) return null;
    this.#vacated = [];
    return {
      step: { format: ROOM_FORMAT, patches: steps?.patches ?? [], seats, vacated },
      updates,
    };
  }

  dispose(): void {
    this.#recorder.stop();
    this.world.dispose();
  }

  #vacate({ key }: Seat): void {
    this.seats.delete(key);
    this.#vacated.push(key);
  }
}
