// Positions and moves as plain data, on their way to a copy of a world or to a worker, and back.

import { Decimal, Entity, type Model, type Snapshot, type View, type World } from '../index.js';
import type { Move } from './bot.js';

export interface PortablePosition {
  readonly world: Snapshot | View;
  readonly now: number;
  readonly root: number;
  readonly player: number;
}

export interface PortableMove extends Omit<Move, 'entity'> {
  readonly entity: number;
}

export interface Position<Root extends Entity> {
  readonly root: Root;
  readonly player: Entity;
}

export function requireOneWorld(root: unknown, player: unknown): void {
  if (!(root instanceof Entity && player instanceof Entity && root.$world === player.$world)) {
    throw new TypeError('A bot needs the root of a game and a player, both of one world');
  }
  const gone = [root, player].find((entity) => entity.$deleted);
  if (gone) throw new TypeError(`A bot cannot play with a deleted ${gone.$class}`);
}

/** The world's own chance stays behind, so that no bot can foresee it. */
export function packPosition(root: Entity, player: Entity, seed: string): PortablePosition {
  requireOneWorld(root, player);
  const { $world: world } = root;
  const data = world.isView
    ? world.viewFor(world.sender!)
    : { ...world.snapshot(), chance: { seed: `copy ${seed}`, draws: 0 } };
  return { world: data, now: world.now, root: root.$id, player: player.$id };
}

/** In its world time stands still: no timer fires, and no activity starts. */
export function unpackPosition<Root extends Entity>(
  model: Model,
  { world: data, now, root, player }: PortablePosition,
): Position<Root> {
  const clock = { now: () => now, setTimeout: () => 0, clearTimeout: () => {} };
  const world = model.restoreWorld(data, { clock, history: Infinity });
  world.dispose();
  return { root: world.get(root) as Root, player: world.get(player)! };
}

function mapArgs(args: Move['args'], change: (value: unknown) => unknown): Move['args'] {
  const deep = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(deep) : change(value);
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, deep(value)]));
}

export function packMove({ entity, event, args, reason }: Move): PortableMove {
  const pack = (value: unknown): unknown => {
    if (value instanceof Entity) return { entity: value.$id };
    return value instanceof Decimal ? { decimal: value.toString() } : { value };
  };
  return { entity: entity.$id, event, args: mapArgs(args, pack), ...(reason && { reason }) };
}

export function unpackMove(world: World, move: PortableMove): Move {
  const entityOf = (id: number): Entity => {
    const entity = world.get(id);
    if (entity) return entity;
    throw new Error(`The world changed while the bot thought: entity ${id} of its move is gone`);
  };
  const unpack = (packed: unknown): unknown => {
    const { entity, decimal, value } = packed as {
      entity?: number;
      decimal?: string;
      value?: unknown;
    };
    if (entity !== undefined) return entityOf(entity);
    return decimal === undefined ? value : Decimal.of(decimal);
  };
  return { ...move, entity: entityOf(move.entity), args: mapArgs(move.args, unpack) };
}
