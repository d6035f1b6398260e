// What counts as a proper end, and how a position's states are told in words.

import {
  instanceOf,
  isEntity,
  labelOf,
  type Instance,
  type Machine,
  type ModelClass,
  type Position,
} from '../workings.js';
import { Digest } from './digest.js';
import { identityOf } from './fingerprint.js';
import type { Stage } from './stage.js';

const MOST_TOLD = 3;

function positionIn({ slots }: Instance, { slot }: Machine): Position {
  return slots[slot] as Position;
}

function canEnd({ machines }: ModelClass, orFinish = false): boolean {
  const states = machines.flatMap(({ chart }) => [...chart.states.values()]);
  return states.some(({ isEnd, isFinal }) => isEnd || (orFinish && isFinal));
}

function hasEnded(instance: Instance): boolean {
  return instance.type.machines.some((machine) =>
    [...positionIn(instance, machine).active].some(({ isEnd }) => isEnd),
  );
}

export class Ending {
  /** Whether the model has an end to reach. Without one, only a standstill is a dead end. */
  readonly isExpected: boolean;
  readonly #stage: Stage;
  readonly #root: Instance | null;
  /** Where the root has no `end` state, the classes whose ends stand for it. */
  readonly #deputies: ReadonlySet<ModelClass>;

  constructor(stage: Stage) {
    const { room, scenario, engine } = stage;
    const root = room?.instance ?? (isEntity(stage.root) ? instanceOf(stage.root) : null);
    const speaksForItself = !!root && (root.type.members.has('isOver') || canEnd(root.type, true));
    const classes = speaksForItself ? [] : [...engine.classes.byName.values()];
    this.#stage = stage;
    this.#root = root;
    this.#deputies = new Set(classes.filter((type) => canEnd(type)));
    this.isExpected =
      !!scenario.isOver ||
      speaksForItself ||
      !!root?.type.members.has('winners') ||
      this.#deputies.size > 0;
  }

  isReached(): boolean {
    const { scenario, root: given, world } = this.#stage;
    const root = this.#root;
    if (root && !root.alive) return true;
    if (scenario.isOver) return scenario.isOver(given, world);
    if (root) {
      const winners: unknown = Reflect.get(root.entity, 'winners');
      if (Reflect.get(root.entity, 'isOver') === true || hasEnded(root)) return true;
      if (Array.isArray(winners) && winners.length > 0) return true;
    }
    if (this.isExpected && this.#deputies.size === 0) return false;
    const moving = this.#moving();
    if (!this.isExpected) return moving.length === 0;
    const deputies = moving.filter(({ type }) => this.#deputies.has(type));
    return deputies.length > 0 && deputies.every(hasEnded);
  }

  /** The same for positions whose machines are in the same states, whatever their data. */
  signature(scope?: 'without players'): number {
    const players = scope ? this.#players() : [];
    const counts = new Map<number, number>();
    for (const instance of this.#moving()) {
      if (players.some((player) => player.type === instance.type)) continue;
      for (const machine of instance.type.machines) {
        const identity = identityOf(positionIn(instance, machine));
        counts.set(identity, Math.min((counts.get(identity) ?? 0) + 1, 4));
      }
    }
    return new Digest().bag([...counts].map(([identity, count]) => identity * 8 + count)).value;
  }

  /** Where the machines stand, and the place of the first one's state. */
  describe(): { readonly states: string; readonly source: string | null } {
    const root = this.#root;
    const standing = this.#moving()
      .sort((a, b) => Number(b === root) - Number(a === root))
      .filter((instance) => !this.#players().includes(instance))
      .flatMap((one) =>
        one.type.machines.map((machine) => [one, positionIn(one, machine)] as const),
      );
    const told = standing
      .slice(0, MOST_TOLD)
      .map(([{ entity }, { description }]) => `${labelOf(entity)} is in ${description}`);
    const [innermost] = standing[0]?.[1].active ?? [];
    return { states: told.join(', '), source: innermost?.source ?? null };
  }

  #players(): Instance[] {
    const { here, room } = this.#stage;
    return [...here.seats.map(({ player }) => player), ...(room?.computers ?? [])];
  }

  #moving(): Instance[] {
    return this.#stage.engine.extents.everything().filter(({ type }) => type.machines.length > 0);
  }
}
