// Bots think in a private copy of the world, which is why the real one stays untouched.

import type { Entity, Model, Random, Snapshot, View } from '../index.js';
import type { ChooseOptions, Move } from './bot.js';
import { packMove, packPosition, unpackMove, unpackPosition, type Position } from './portable.js';

export function seedOf({ seed }: ChooseOptions): string {
  return String(seed ?? Math.random());
}

/** Chance that belongs to no game. */
export function chanceOf(model: Model, seed: string): Random {
  return model.createWorld({ seed: `bot ${seed}`, history: 0 }).random;
}

export function requireNoSecrets({ name, hasSecrets }: Model): void {
  if (!hasSecrets) return;
  throw new Error(
    `The model ${name} has a "visible", and a bot that looks ahead would see what is hidden. ` +
      'Mark its cards `isA Shuffled` and use monteCarlo, use randomBot, ' +
      'or write a Bot that reads world.viewFor(player).',
  );
}

/** Where nothing is hidden, a view lacks only a snapshot's bookkeeping. */
function wholeOf(model: Model, view: View, seed: string): Snapshot {
  const empty = model.createWorld({ seed: `copy ${seed}` }).snapshot();
  const entities = view.entities.map(({ id, class: name, values }) => ({
    id,
    class: name,
    values,
  }));
  const above = (values: unknown[]): number =>
    values.reduce<number>((most, one) => (typeof one === 'number' && one > most ? one : most), 0) +
    1;
  const serials = Object.keys(empty.next.serials).map((name) => {
    const attribute = name.slice(name.indexOf('.') + 1);
    return [name, Math.floor(above(entities.map(({ values }) => values[attribute])))] as const;
  });
  const id = above(entities.map((entity) => entity.id));
  return { ...empty, next: { id, timer: 1, serials: Object.fromEntries(serials) }, entities };
}

/** Has `think` choose in a copy, and gives its move with the entities of the real world. */
export async function chooseInCopy<Root extends Entity>(
  model: Model,
  { root, player }: Position<Root>,
  options: ChooseOptions,
  think: (copy: Position<Root>, random: Random) => Move | null | Promise<Move | null>,
): Promise<Move | null> {
  options.signal?.throwIfAborted();
  const seed = seedOf(options);
  const packed = packPosition(root, player, seed);
  const world = 'viewer' in packed.world ? wholeOf(model, packed.world, seed) : packed.world;
  const copy = unpackPosition<Root>(model, { ...packed, world });
  const move = await think(copy, chanceOf(model, seed));
  options.signal?.throwIfAborted();
  return move && unpackMove(root.$world, packMove(move));
}
