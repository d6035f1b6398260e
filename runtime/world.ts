// A world: the entities of one model, and the steps that change them.

import type { Clock } from './clock.js';
import { Entity, instanceOf, isEntity, type EntityClass } from './entity.js';
import { eventNamed, send } from './machines/events.js';
import { optionsOf } from './machines/options.js';
import type { Classes } from './model/classes.js';
import { Refusal, type Outcome } from './refusal.js';
import type { Snapshot } from './snapshot/format.js';
import { save } from './snapshot/save.js';
import type { Step } from './step/changes.js';
import { create } from './step/create.js';
import { Engine } from './step/engine.js';
import type { StepLimit } from './step/meter.js';
import { settle } from './step/settle.js';
import type { Instance } from './store/instance.js';
import { reading } from './tracking/tracker.js';
import type { Random } from './values/chance.js';
import { describe } from './values/types.js';
import { Projection } from './view/projection.js';
import type { Given } from './view/seen.js';
import type { View } from './view/view.js';

export interface WorldOptions {
  /** Makes chance repeatable. Without one, it cannot be predicted. */
  readonly seed?: number | string;
  readonly clock?: Clock;
  /** How many steps can be undone: 1,000 unless given. */
  readonly history?: number;
  /** Takes the errors that have no caller: of timers, activities and subscribers. */
  readonly onError?: (error: unknown) => void;
  /** @internal */
  readonly stepLimit?: StepLimit;
}

type EventsOf<Self extends Entity> = Self['$types']['events'];

/** A last argument, which may be left out when nothing in it is required. */
type OptionalIfEmpty<Values> = object extends Values ? [values?: Values] : [values: Values];

/** An event that would succeed. An `open` one needs a free argument, so it comes without any. */
export type Option<Self extends Entity = Entity> = keyof EventsOf<Self> extends never
  ? { readonly event: string; readonly args: Record<string, unknown>; readonly open?: true }
  : {
      [Name in keyof EventsOf<Self> & string]:
        | { readonly event: Name; readonly args: EventsOf<Self>[Name]; readonly open?: undefined }
        | {
            readonly event: Name;
            readonly args: Partial<EventsOf<Self>[Name]>;
            readonly open: true;
          };
    }[keyof EventsOf<Self> & string];

/** For a plain `Entity`, whose class the compiler does not know, any name and arguments do. */
type Sendable<Self extends Entity> = keyof EventsOf<Self> extends never
  ? Record<string, Record<string, unknown>>
  : EventsOf<Self>;

function refused(error: unknown): Outcome<never> {
  if (error instanceof Refusal) return { ok: false, refusal: error };
  throw error;
}

function runSynchronously<Value>(work: () => Value): Value {
  const isAsync =
    (work as { [Symbol.toStringTag]?: string })[Symbol.toStringTag] === 'AsyncFunction';
  if (!isAsync) return work();
  throw new TypeError('A step cannot wait: await what you need first, then make the changes');
}

/** The runtime's way in. */
export let engineOf: (world: World) => Engine;

export class World {
  static {
    engineOf = (world) => world.#engine;
  }

  readonly #engine: Engine;

  /** @internal Worlds are made by a model's `createWorld` and `restoreWorld`. */
  constructor(classes: Classes, options: WorldOptions) {
    this.#engine = new Engine(this, classes, options);
  }

  /** Milliseconds since 1970. It stands still during a step. */
  get now(): number {
    return this.#engine.now;
  }

  get random(): Random {
    return this.#engine.chance;
  }

  /** Whom `as` has named; in a view, its viewer. */
  get sender(): Entity | null {
    reading.watcher?.readVolatile('the sender');
    return this.#engine.view?.viewer ?? this.#engine.sender;
  }

  /** Whether it holds only what one entity may know, as a room's replica does. */
  get isView(): boolean {
    return this.#engine.view !== null;
  }

  get canUndo(): boolean {
    return this.#engine.history.canUndo;
  }

  get canRedo(): boolean {
    return this.#engine.history.canRedo;
  }

  /** Makes an entity, or throws a `Refusal`. */
  create<Self extends Entity>(
    type: new (key: never) => Self,
    ...[values]: OptionalIfEmpty<NoInfer<Self>['$types']['init']>
  ): Self {
    return create(this.#engine, this.#engine.classes.of(type), values ?? {}).entity as Self;
  }

  /** The entities of a class and its subclasses, oldest first. `Entity` gives them all. */
  all<Self extends Entity>(type: EntityClass<Self>): readonly Self[] {
    if ((type as EntityClass) === Entity) {
      const roots = [...this.#engine.classes.byName.values()].filter(({ parent }) => !parent);
      const entities = roots.flatMap(({ entity }) => this.all(entity));
      return entities.sort((a, b) => a.$id - b.$id) as Self[];
    }
    this.#engine.view?.readAll(type);
    return this.#engine.extents.all(this.#engine.classes.of(type).name) as readonly Self[];
  }

  /** The entity with an `$id`. */
  get(id: number): Entity | null {
    return this.#engine.extents.read(id)?.entity ?? null;
  }

  /**
   * Makes many changes as one step, judged at its end. Inside another, it is a savepoint: what it
   * did is taken back if it fails, and judged when the outer one ends.
   */
  transact<Value>(work: () => Value): Outcome<Value> {
    try {
      return { ok: true, value: this.#engine.change(runSynchronously, work, null, null) };
    } catch (error) {
      return refused(error);
    }
  }

  /** Tells what `transact` would give, and keeps nothing. It judges all that is pending. */
  attempt<Value>(work: () => Value): Outcome<Value> {
    const engine = this.#engine;
    const trial = (): Value => {
      const value = runSynchronously(work);
      const objection = settle(engine);
      if (objection) throw objection.word();
      return value;
    };
    try {
      return { ok: true, value: engine.rehearse(trial) };
    } catch (error) {
      return refused(error);
    }
  }

  /** Sends an event by name. Unless the world is a view, the step is made before this returns. */
  send<Self extends Entity, Name extends keyof Sendable<Self> & string>(
    entity: Self,
    event: Name,
    ...[args]: OptionalIfEmpty<Given<Sendable<Self>[Name]>>
  ): Promise<Outcome<boolean>> {
    return this.#offer(entity, event, args ?? {}, true);
  }

  /** Tells what `send` would give, and keeps nothing. Unlike `attempt`, it also works in a room. */
  ask<Self extends Entity, Name extends keyof Sendable<Self> & string>(
    entity: Self,
    event: Name,
    ...[args]: OptionalIfEmpty<Given<Sendable<Self>[Name]>>
  ): Promise<Outcome<boolean>> {
    return this.#offer(entity, event, args ?? {}, false);
  }

  /** Runs `work` with a sender named, whom every `by` then judges. */
  as<Value>(sender: Entity, work: () => Value): Value {
    // After an `await` no sender would be named any more, and no `by` would bind.
    return this.#engine.as(this.#own(sender).entity, () => runSynchronously(work));
  }

  /** Exactly the events that would succeed now, if sent `by` that entity; or only one `event`'s. */
  options<Self extends Entity>(
    entity: Self,
    only: { readonly by?: Entity | null; readonly event?: keyof Sendable<Self> & string } = {},
  ): Option<Self>[] {
    const instance = this.#own(entity);
    const { by, event } = only;
    const events = event ? [eventNamed(instance, event)] : instance.type.events.values();
    const { view } = this.#engine;
    // A view knows only its viewer's.
    if (view)
      return (by && by !== view.viewer ? [] : view.options(instance, event)) as Option<Self>[];
    const list = (): Option<Self>[] => optionsOf(instance, events) as Option<Self>[];
    return by ? this.as(by, list) : list();
  }

  /** Takes back the last step, and tells whether there was one. */
  undo(): boolean {
    return this.#engine.history.undo();
  }

  redo(): boolean {
    return this.#engine.history.redo();
  }

  /** Makes all steps so far permanent, such as those that set up a game. */
  clearHistory(): void {
    this.#engine.history.clear();
  }

  /** Calls `listener` after each step, undo and redo, until the returned function is called. */
  subscribe(listener: (step: Step) => void): () => void {
    return this.#engine.effects.subscribe(listener);
  }

  /** All of the world, as plain JSON data for `restoreWorld`. */
  snapshot(): Snapshot {
    reading.watcher?.readCell(this.#engine.effects.anyChange);
    if (this.isView) throw new Error('A view is not all of a world. world.viewFor gives its data.');
    return save(this.#engine);
  }

  /** What an entity may know, as plain JSON data. `restoreWorld` opens it for reading. */
  viewFor(viewer: Entity): View {
    const { effects, view } = this.#engine;
    reading.watcher?.readCell(effects.anyChange);
    if (view?.viewer === viewer) return view.view;
    if (view || !this.#own(viewer).alive) {
      throw new TypeError(`There is no view for ${describe(viewer, this.#engine)} here`);
    }
    return new Projection(this, viewer).view;
  }

  /** Stops its timers, activities and subscriptions for good. Its data can still be read. */
  dispose(): void {
    this.#engine.effects.stop();
  }

  #offer(entity: Entity, event: string, args: object, keep: boolean): Promise<Outcome<boolean>> {
    return new Promise((resolve) => {
      const instance = this.#own(entity);
      const work = (): boolean => send(instance, event, args);
      const { view } = this.#engine;
      if (view) resolve(view.play(instance, event, args, keep));
      else resolve(keep ? this.transact(work) : this.attempt(work));
    });
  }

  #own(entity: unknown): Instance {
    if (isEntity(entity) && instanceOf(entity).engine === this.#engine) return instanceOf(entity);
    throw new TypeError(`Expected an entity of this world, not ${describe(entity, this.#engine)}`);
  }
}
