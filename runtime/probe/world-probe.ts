// The probe of a world in this thread.

import type { Desk } from '../desk/desk.js';
import { answer, deskOf } from '../desk/local.js';
import { refOf } from '../desk/names.js';
import type { Entity } from '../entity.js';
import { own } from '../values/plain.js';
import { World } from '../world.js';
import type { Probe, Status } from './probe.js';
import { exportRun } from './run-export.js';
import { importRun } from './run-import.js';
import { Session } from './session.js';

const MOST_AT_ONCE = 500;

export interface ProbeOptions {
  /** The model's name, unless given. */
  readonly name?: string | undefined;
  /** A sandbox belongs to its probe, which may empty it, and disposes of it. */
  readonly origin?: 'live' | 'sandbox' | undefined;
  /** The texts of the model's files, by the names that its places use. */
  readonly sources?: Readonly<Record<string, string>> | undefined;
  readonly paused?: boolean | undefined;
}

export class WorldProbe implements Probe {
  readonly #options: ProbeOptions;
  readonly #listeners = new Set<() => void>();
  #own: Session;
  #run: Session | null = null;
  #request: Status['request'];
  #isDue = false;

  constructor(world: World, options: ProbeOptions = {}) {
    this.#options = options;
    this.#own = new Session(world, this.#changed);
    if (options.paused) this.#own.clock.pause();
  }

  /** The one that is shown: that of an imported run, while one is open. */
  get world(): World {
    return this.#session.world;
  }

  /** Its own world's, then that of an imported run, while one is open. */
  get sessions(): readonly [own: Session, run: Session | null] {
    return [this.#own, this.#run];
  }

  /** Puts a world in front as an imported run, of which it then disposes. */
  showRun(world: World, paused: boolean): void {
    this.#closeRun();
    this.#run = new Session(world, this.#changed);
    if (paused) this.#run.clock.pause();
    this.#changed();
  }

  /** Asks whoever looks at its own world to look at one entity. */
  show(entity: Entity): void {
    this.#request = { entity: refOf(entity), number: (this.#request?.number ?? 0) + 1 };
    this.#changed();
  }

  readonly describe: Probe['describe'] = () => this.#desk.describe();
  readonly search: Probe['search'] = (search) => this.#desk.search(search);
  readonly events: Probe['events'] = (id, by, only) => this.#desk.events(id, by, only);
  readonly choices: Probe['choices'] = (query) => this.#desk.choices(query);
  readonly attempt: Probe['attempt'] = (command) => this.#desk.attempt(command);
  readonly perform: Probe['perform'] = (command) => this.#desk.perform(command);

  readonly read: Probe['read'] = async (id, by) => {
    const { timeline, engine } = this.#session;
    const names = engine.extents.get(id)?.type.machines.map(({ name }) => name) ?? [];
    const taken = names.map((name) => timeline.lastTaken(id, name));
    const view = await this.#desk.read(id, by);
    const machines = view?.machines.map((one, index) => ({ ...one, taken: taken[index]! })) ?? [];
    return view && { ...view, machines };
  };

  readonly status: Probe['status'] = () => answer(() => this.#status());

  readonly source: Probe['source'] = (file) =>
    answer(() => (own(this.#options.sources ?? {}, file) as string | undefined) ?? null);

  readonly moments: Probe['moments'] = (from, count) =>
    answer(() => {
      const { timeline } = this.#session;
      const start = Math.max(from, timeline.first + 1);
      const length = Math.min(from + count - start, timeline.last + 1 - start, MOST_AT_ONCE);
      return Array.from({ length }, (_, index) => timeline.moment(start + index)!);
    });

  readonly moment: Probe['moment'] = (number) =>
    answer(() => this.#session.timeline.detail(number));
  readonly travel: Probe['travel'] = (number) => this.#change(() => this.#session.travel(number));
  readonly clock: Probe['clock'] = (command) => this.#change(() => this.#session.steer(command));
  readonly exportRun: Probe['exportRun'] = () => answer(() => exportRun(this.#session));

  readonly importRun: Probe['importRun'] = (text) =>
    this.#change(() => {
      const run = importRun(text, this.#own.engine, this.#changed);
      this.#closeRun();
      this.#run = run;
    });

  readonly reset: Probe['reset'] = () =>
    this.#change(() => (this.#run ? this.#closeRun() : this.#emptySandbox()));

  /** Many steps in a row make one call. */
  readonly subscribe: Probe['subscribe'] = (listener) => {
    const subscription = (): void => listener();
    this.#listeners.add(subscription);
    return () => void this.#listeners.delete(subscription);
  };

  /** A live world is left at its last moment, running, with nothing attached. */
  dispose(): void {
    this.#listeners.clear();
    this.#closeRun();
    if (this.#options.origin === 'sandbox') this.#own.world.dispose();
    else this.#own.end();
  }

  get #session(): Session {
    return this.#run ?? this.#own;
  }

  get #desk(): Desk {
    return deskOf(this.world);
  }

  #status(): Status {
    const { engine, timeline, clock, edition } = this.#session;
    const { first, cursor, last } = timeline;
    const names = [...engine.classes.byName.keys()];
    return {
      name: this.#options.name ?? engine.classes.modelName,
      origin: this.#run ? 'run' : (this.#options.origin ?? 'live'),
      edition,
      counts: Object.fromEntries(names.map((name) => [name, engine.extents.countExactly(name)])),
      timeline: { first, cursor, last },
      clock: { now: engine.now, paused: clock.paused, nextDeadline: engine.scheduler.nextDeadline },
      ...(this.#request && !this.#run ? { request: this.#request } : {}),
    };
  }

  #closeRun(): void {
    this.#run?.world.dispose();
    this.#run = null;
  }

  #emptySandbox(): void {
    if (this.#options.origin !== 'sandbox')
      throw new Error("A program's own world cannot be emptied");
    const { world, engine, clock } = this.#own;
    world.dispose();
    this.#own = new Session(new World(engine.classes, { onError: engine.onError }), this.#changed);
    if (clock.paused) this.#own.clock.pause();
  }

  #change(work: () => void): Promise<void> {
    this.#changed();
    return answer(work);
  }

  readonly #changed = (): void => {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      for (const listener of this.#listeners) listener();
    });
  };
}
