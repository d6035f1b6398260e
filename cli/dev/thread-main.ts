// Runs a model's world in a worker thread. It is bundled with that model's generated code.

import { parentPort } from 'node:worker_threads';
import { systemClock, type Clock } from '../../runtime/clock.js';
import type { Model } from '../../runtime/model/model.js';
import { agendaOf } from '../../runtime/machines/agenda.js';
import { serveProbe } from '../../runtime/probe/remote.js';
import type { Session } from '../../runtime/probe/session.js';
import { WorldProbe } from '../../runtime/probe/world-probe.js';
import { messageOf } from '../../runtime/values/message.js';
import { engineOf } from '../../runtime/world.js';
import { Channel } from '../../ui/inspector/page/channel.js';
import { carryOver, type Carried } from './carry-over.js';
import type { FromThread, SavedWorld, Start, Still, ToThread } from './thread-protocol.js';

type Worlds = Pick<Model, 'createWorld'>;

/** A world that takes longer than this to save is saved only now and then. */
const QUICK_SAVE_MILLISECONDS = 20;
const REST_PER_SAVE = 10;

/** Until a world is changed it stands for its original, of which a later model may keep more. */
const originals = new Map<string, Carried['original']>();

function post(message: FromThread): void {
  parentPort!.postMessage(message);
}

function onError(thrown: unknown): void {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  post({ type: 'error', message: messageOf(thrown), stack });
}

interface Revived extends Carried {
  /** Time stands still while the world is made. This lets it go on from where it was. */
  readonly release: () => void;
}

function revive(model: Worlds, from: Still | null): Revived {
  let offset: number | null = null;
  const start = from?.now ?? Date.now();
  const clock: Clock = {
    ...systemClock,
    now: () => (offset === null ? start : Date.now() + offset),
  };
  const fresh = model.createWorld({ clock, onError });
  const carried: Carried = from
    ? carryOver(engineOf(fresh).classes, from, { clock, onError })
    : { world: fresh, losses: [], original: null };
  const { world, losses, original } = carried;
  if (original) originals.set(JSON.stringify(world.snapshot()), original);
  if (from?.obstacle) losses.push(`The latest steps could not be kept: ${from.obstacle}.`);
  if (from?.later) {
    const moments = from.later === 1 ? 'moment' : `${from.later} moments`;
    losses.push(`The timeline was in the past, so the last ${moments} could not be kept.`);
  }
  return { ...carried, release: () => void (offset = start - Date.now()) };
}

function open(model: Worlds, { name, sources, from }: Start): [WorldProbe, readonly string[]] {
  const own = revive(model, from);
  // A timer's step would change the world, and so give up what is set aside with nobody asking.
  const isAtRisk =
    own.original !== null &&
    own.losses.length > 0 &&
    engineOf(own.world)
      .extents.everything()
      .some((one) => agendaOf(one).timers.length > 0);
  const paused = isAtRisk || (from?.paused ?? false);
  const probe = new WorldProbe(own.world, { name, origin: 'sandbox', sources, paused });
  own.release();
  if (!from?.run) return [probe, own.losses];
  const run = revive(model, from.run);
  probe.showRun(run.world, from.run.paused);
  run.release();
  return [probe, [...run.losses.map((loss) => `In the imported run: ${loss}`), ...own.losses]];
}

/** A world that cannot be saved falls back on the `earlier` still, if there is one. */
function stillOf(
  { world, engine, clock, timeline }: Session,
  earlier?: Still | null,
): Still | null {
  const rest = { now: engine.now, paused: clock.paused, later: timeline.last - timeline.cursor };
  try {
    const snapshot = JSON.stringify(world.snapshot());
    return { ...rest, snapshot, ...originals.get(snapshot), obstacle: null };
  } catch (error) {
    if (!earlier) return null;
    const { snapshot, renames } = earlier;
    return { ...rest, snapshot, renames, obstacle: messageOf(error) };
  }
}

class Checkpoints {
  readonly #probe: WorldProbe;
  #timer: NodeJS.Timeout | null = null;
  #cost = 0;
  #saved: SavedWorld | null;

  constructor(probe: WorldProbe, from: SavedWorld | null) {
    this.#saved = from;
    this.#probe = probe;
    probe.subscribe(() => {
      this.#timer ??= setTimeout(() => this.take(), this.#cost * REST_PER_SAVE);
    });
  }

  /** Whether one is due that would not hold up a command. */
  get isWorthTaking(): boolean {
    return this.#timer !== null && this.#cost < QUICK_SAVE_MILLISECONDS;
  }

  take(): void {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = null;
    const started = performance.now();
    const [own, run] = this.#probe.sessions;
    // A model's first world is empty, so it can be saved.
    const still = stillOf(own, this.#saved)!;
    this.#saved = { ...still, run: run && stillOf(run, this.#saved?.run) };
    post({ type: 'checkpoint', saved: this.#saved });
    this.#cost = performance.now() - started;
  }
}

export function runModel(model: Worlds): void {
  const channel = new Channel((message) => post({ type: 'probe', message }));
  let checkpoints: Checkpoints;

  const take = (message: ToThread): void => {
    switch (message.type) {
      case 'start': {
        const [probe, losses] = open(model, message);
        checkpoints = new Checkpoints(probe, message.from);
        serveProbe(probe, channel);
        checkpoints.take();
        return post({ type: 'started', losses });
      }
      case 'probe':
        // This may be the command that never ends.
        if (checkpoints.isWorthTaking) checkpoints.take();
        return channel.receive(message.message);
      case 'save':
        checkpoints.take();
        return post({ type: 'saved' });
      case 'ping':
        return post({ type: 'pong' });
    }
  };
  parentPort!.on('message', take);
  post({ type: 'loaded' });
}
