// A world that holds one viewer's view. It runs no actions, timers or checks: it is told what has
// changed, and passes its events on.

import { systemClock } from '../clock.js';
import { instanceOf, isEntity, type Entity, type EntityClass } from '../entity.js';
import { eventNamed } from '../machines/events.js';
import type { AnyOption } from '../machines/options.js';
import type { Classes } from '../model/classes.js';
import type { Model } from '../model/model.js';
import { Refusal, type Outcome } from '../refusal.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { reading } from '../tracking/tracker.js';
import { describe } from '../values/types.js';
import { engineOf, World, type WorldOptions } from '../world.js';
import { decodeArgs, encode } from './codec.js';
import { difference, updated } from './difference.js';
import { Mirror } from './mirror.js';
import { kindsOf } from './secrets.js';
import { readDerivedInView, readHidden } from './view-derived.js';
import type { Move, MoveOutcome, View, ViewEntity, ViewOption, ViewUpdate } from './view.js';
import type { Viewing } from './viewing.js';

/** The way back to the world that is viewed. */
export interface Uplink {
  /** A move that is kept must not be answered before its update has been applied. */
  play(move: Move, keep: boolean): Promise<MoveOutcome>;
  now(): number;
}

export class Replica implements Viewing {
  readonly world: World;
  readonly #engine: Engine;
  readonly #mirror: Mirror;
  readonly #uplink: Uplink;
  readonly #entities = new Map<number, ViewEntity>();
  #envelope: View;
  #viewer: Entity;

  constructor(model: Model | Classes, view: View, uplink: Uplink, options: WorldOptions = {}) {
    const { onError, stepLimit } = options;
    const classes = 'byName' in model ? model : engineOf(model.createWorld()).classes;
    const clock = { ...systemClock, now: () => uplink.now() };
    this.world = new World(classes, { clock, history: 0, stepLimit, ...(onError && { onError }) });
    this.#engine = engineOf(this.world);
    this.#engine.scheduler.stop();
    this.#engine.view = this;
    this.#mirror = new Mirror(this.#engine);
    this.#uplink = uplink;
    this.#envelope = view;
    this.apply({ entities: view.entities, gone: [], log: [] });
    const viewer = this.#mirror.entityOf(view.viewer);
    if (!viewer) throw new Error(`its viewer, entity ${view.viewer}, is not in it`);
    this.#viewer = viewer;
  }

  get viewer(): Entity {
    return this.#viewer;
  }

  get view(): View {
    const entities = [...this.#entities.values()].sort((a, b) => a.id - b.id);
    return { ...this.#envelope, entities };
  }

  /** An update that does not fit throws, and changes nothing. */
  apply(update: ViewUpdate): void {
    const engine = this.#engine;
    for (const tap of engine.taps) tap.updating?.();
    try {
      this.#mirror.write(update);
    } catch (error) {
      engine.journal.rewind(0);
      throw error;
    } finally {
      engine.dirtyChecks = [];
      engine.dirtyWatches = [];
    }
    for (const id of update.gone) this.#entities.delete(id);
    for (const entity of update.entities) {
      this.#entities.set(entity.id, updated(this.#entities.get(entity.id), entity));
      const instance = engine.extents.get(entity.id)!;
      if (entity.partial) for (const { slot } of instance.type.ends) instance.changed(slot);
    }
    engine.effects.publish('do', engine.journal.close());
  }

  /** Catches up with a whole view, as one step. */
  reset(view: View): void {
    const classes = new Map(view.entities.map((entity) => [entity.id, entity.class]));
    const known = [...this.#entities.values()];
    if (known.some((entity) => (classes.get(entity.id) ?? entity.class) !== entity.class)) {
      // The ids have begun again, as when a server has gone back to a backup.
      this.apply({ entities: [], gone: known.map(({ id }) => id), log: [] });
    }
    const entities = view.entities.flatMap(
      (one) => difference(this.#entities.get(one.id), one) ?? [],
    );
    const gone = [...this.#entities.keys()].filter((id) => !classes.has(id));
    this.#envelope = view;
    if (entities.length + gone.length > 0) this.apply({ entities, gone, log: [] });
    this.#viewer = this.#mirror.entityOf(view.viewer) ?? this.#viewer;
  }

  readonly readDerived: Viewing['readDerived'] = (instance, member, compute) =>
    readDerivedInView(instance, member, compute, this.#isPartial);

  readAll(type: EntityClass): void {
    const { classes } = this.#engine;
    if (kindsOf(classes, classes.of(type).name).some(({ visible }) => visible.length > 0))
      readHidden();
  }

  offers({ id, alive }: Instance): readonly ViewOption[] {
    reading.watcher?.readCell(this.#engine.effects.anyChange);
    return (alive && this.#entities.get(id)?.options) || [];
  }

  options(instance: Instance, only?: string): AnyOption[] {
    const { events } = instance.type;
    return this.offers(instance)
      .filter(({ event }) => only === undefined || event === only)
      .map(({ event, args, open }) => ({
        event,
        args: decodeArgs(events.get(event), args, this.#mirror.entityOf),
        ...(open && { open }),
      }));
  }

  async play(
    instance: Instance,
    name: string,
    given: object,
    keep: boolean,
  ): Promise<Outcome<boolean>> {
    const { parameters } = eventNamed(instance, name);
    const idOf = (entity: Entity): number => {
      if (instanceOf(entity).engine === this.#engine) return entity.$id;
      throw new TypeError(
        `Expected an entity of this world, not ${describe(entity, this.#engine)}`,
      );
    };
    const args = Object.entries(given)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]: [string, unknown]) => {
        const type = parameters.find((one) => one.name === key)?.type ?? 'Unknown';
        // A number in the place of an entity must not pass for its id.
        const isMisplaced = typeof type === 'object' && 'entity' in type && !isEntity(value);
        return [key, isMisplaced ? null : encode(type, value, idOf)!] as const;
      });
    const move = { entity: instance.id, event: name, args: Object.fromEntries(args) };
    const outcome = await this.#uplink.play(move, keep);
    if (outcome.ok) return { ok: true, value: true };
    const { kind, entity, source, message } = outcome.refusal;
    const about = this.#mirror.entityOf(entity) ?? instance.entity;
    return { ok: false, refusal: new Refusal(kind, about, source, message) };
  }

  readonly #isPartial = (instance: Instance, slot: number): boolean => {
    const name = instance.type.memberAt[slot]?.name ?? '';
    return this.#entities.get(instance.id)?.partial?.includes(name) ?? false;
  };
}
