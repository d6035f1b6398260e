// The worker's side: it rebuilds each position, and asks a bot.

import type { Model } from '../../index.js';
import type { Bot } from '../bot.js';
import { packMove, unpackPosition } from '../portable.js';
import type { Question, Reply } from './messages.js';
import { portToParent } from './threads.js';

type Bots = Readonly<Record<string, Bot<never>>>;

async function answer(
  model: Model,
  bots: Bots,
  { id, bot: name, position, options }: Question,
  signal: AbortSignal,
): Promise<Reply> {
  try {
    const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
    if (!bot) {
      throw new Error(`The worker has no bot "${name}". It has ${Object.keys(bots).join(', ')}.`);
    }
    const { root, player } = unpackPosition<never>(model, position);
    const move = await bot.choose(root, player, { ...options, signal });
    return { kind: 'move', id, move: move && packMove(move) };
  } catch (thrown) {
    // What was thrown may hold entities, which cannot be posted.
    const error = new Error(thrown instanceof Error ? thrown.message : String(thrown));
    if (thrown instanceof Error && thrown.stack) error.stack = thrown.stack;
    return { kind: 'error', id, error };
  }
}

/** Call it in a worker's file. `workerBots` asks these bots by their names. */
export function serveBots(model: Model, bots: Readonly<Record<string, Bot<never>>>): void {
  const port = portToParent();
  const thinking = new Map<number, AbortController>();
  port.addEventListener('message', ({ data: request }) => {
    if (request.kind === 'cancel') return thinking.get(request.id)?.abort();
    const controller = new AbortController();
    thinking.set(request.id, controller);
    void answer(model, bots, request, controller.signal).then((reply) => {
      thinking.delete(request.id);
      port.postMessage(reply);
    });
  });
  port.postMessage({ kind: 'ready' });
}
