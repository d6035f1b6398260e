// Bots that think in a worker, as the asking thread sees them.

import type { Entity } from '../../index.js';
import type { Bot, ChooseOptions, Move } from '../bot.js';
import { seedOf } from '../copy.js';
import { packPosition, unpackMove } from '../portable.js';
import { StartError, Supervisor } from './supervisor.js';

/** How long the fallback serves before a worker is tried again, in milliseconds. */
const RETRY_AFTER = 60_000;

export interface WorkerSource<Name extends string = string, Root extends Entity = Entity> {
  /**
   * Write `() => new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })`, which
   * bundlers understand. It works in Node too.
   */
  readonly start: () => Worker;
  /** The same bots, to think on this thread where no worker can be started. */
  readonly fallback?: () => Promise<Readonly<Record<Name, Bot<Root>>>>;
}

/**
 * The bots that a worker's file gives to `serveBots`, by their names. They share one worker, which
 * starts when first needed, is replaced if it crashes, and never keeps Node running.
 */
export function workerBots<Name extends string, Root extends Entity = Entity>(
  names: readonly Name[],
  { start, fallback }: WorkerSource<Name, Root>,
): Record<Name, Bot<Root>> {
  const supervisor = new Supervisor(start);
  let retryAt = 0;

  async function choose(
    name: Name,
    root: Root,
    player: Entity,
    options: ChooseOptions = {},
  ): Promise<Move | null> {
    const { signal, nodes, milliseconds } = options;
    signal?.throwIfAborted();
    if (!fallback || performance.now() >= retryAt) {
      const seed = seedOf(options);
      const position = packPosition(root, player, seed);
      try {
        const question = { bot: name, position, options: { seed, nodes, milliseconds } };
        const move = await supervisor.ask(question, signal);
        return move && unpackMove(root.$world, move);
      } catch (error) {
        if (!fallback || !(error instanceof StartError)) throw error;
        retryAt = performance.now() + RETRY_AFTER;
      }
    }
    return (await fallback())[name].choose(root, player, options);
  }

  const botNamed = (name: Name): Bot<Root> => ({ choose: (...args) => choose(name, ...args) });
  return Object.fromEntries(names.map((name) => [name, botNamed(name)])) as Record<Name, Bot<Root>>;
}
