// Runs a model's world in a worker thread. It is bundled with that model's generated code.

import { parentPort } from 'node:worker_threads';
import { systemClock, type Clock } from '../../runtime/clock.js';
import { messageOf } from '../../runtime/desk/problems.js';
import type { Model } from '../../runtime/model/model.js';
import { serveProbe } from '../../runtime/probe/remote.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import type { World } from '../../runtime/world.js';
import { Channel } from '../../ui/inspector/page/channel.js';
import type { FromThread, SavedWorld, Start, ToThread } from './thread-protocol.js';

type Worlds = Pick<Model, 'createWorld' | 'restoreWorld'>;

/** A world that takes longer than this to save is saved only now and then. */
const QUICK_SAVE_MILLISECONDS = 20;
const REST_PER_SAVE = 10;

function post(message: FromThread): void {
  parentPort!.postMessage(message);
}

function onError(thrown: unknown): void {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  post({ type: 'error', message: messageOf(thrown), stack });
}

function restored(model: Worlds, snapshot: string, clock: Clock): [World, string[]] {
  const losses: string[] = [];
  try {
    const onLoss = ({ message }: { message: string }): void => void losses.push(message);
    return [model.restoreWorld(JSON.parse(snapshot), { clock, onError, onLoss }), losses];
  } catch (error) {
    return [
      model.createWorld({ clock, onError }),
      [`No object could be kept. ${messageOf(error)}`],
    ];
  }
}

function open(model: Worlds, { name, sources, from }: Start): [WorldProbe, string[]] {
  // Time stands still while the world is made, and then goes on from where it was.
  let offset: number | null = null;
  const start = from?.now ?? Date.now();
  const clock: Clock = {
    ...systemClock,
    now: () => (offset === null ? start : Date.now() + offset),
  };
  const [world, losses] = from
    ? restored(model, from.snapshot, clock)
    : [model.createWorld({ clock, onError }), []];
  if (from?.obstacle) losses.push(`The latest steps could not be kept: ${from.obstacle}.`);
  const paused = from?.paused ?? false;
  const probe = new WorldProbe(world, { name, origin: 'sandbox', sources, paused });
  offset = start - Date.now();
  return [probe, losses];
}

class Checkpoints {
  readonly #probe: WorldProbe;
  #timer: NodeJS.Timeout | null = null;
  #cost = 0;
  #snapshot: string | null;

  constructor(probe: WorldProbe, from: SavedWorld | null) {
    this.#snapshot = from?.snapshot ?? null;
    this.#probe = probe;
    probe.subscribe(() => {
      this.#timer ??= setTimeout(() => void this.take(), this.#cost * REST_PER_SAVE);
    });
  }

  /** Whether one is due that would not hold up a command. */
  get isWorthTaking(): boolean {
    return this.#timer !== null && this.#cost < QUICK_SAVE_MILLISECONDS;
  }

  async take(): Promise<void> {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = null;
    const started = performance.now();
    const { now, paused } = (await this.#probe.status()).clock;
    let obstacle: string | null = null;
    try {
      this.#snapshot = JSON.stringify(this.#probe.world.snapshot());
    } catch (error) {
      obstacle = messageOf(error);
    }
    post({ type: 'checkpoint', saved: { snapshot: this.#snapshot!, now, paused, obstacle } });
    this.#cost = performance.now() - started;
  }
}

export function runModel(model: Worlds): void {
  const channel = new Channel((message) => post({ type: 'probe', message }));
  let checkpoints: Checkpoints;

  const take = async (message: ToThread): Promise<void> => {
    switch (message.type) {
      case 'start': {
        const [probe, losses] = open(model, message);
        checkpoints = new Checkpoints(probe, message.from);
        serveProbe(probe, channel);
        await checkpoints.take();
        return post({ type: 'started', losses });
      }
      case 'probe':
        // This may be the command that never ends.
        if (checkpoints.isWorthTaking) await checkpoints.take();
        return channel.receive(message.message);
      case 'save':
        await checkpoints.take();
        return post({ type: 'saved' });
      case 'ping':
        return post({ type: 'pong' });
    }
  };
  parentPort!.on('message', (message: ToThread) => void take(message));
  post({ type: 'loaded' });
}
