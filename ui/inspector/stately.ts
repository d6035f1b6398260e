// Reports a world's machines to an inspector of `@statelyai/inspect`, each as an actor.

import type { Entity, World } from 'ruleloom/runtime';
import type { AnyActorRef } from 'xstate';
import { describeModel } from '../../runtime/description/describe.js';
import type { MachineDescription } from '../../runtime/description/description.js';
import { jsonOf } from '../../runtime/desk/json.js';
import { takenIn } from '../../runtime/desk/machines.js';
import { instanceOf } from '../../runtime/entity.js';
import { actorOf } from '../../runtime/machines/actor.js';
import { stepOf, type Step } from '../../runtime/step/changes.js';
import { addTap } from '../../runtime/step/taps.js';
import { partnerOf } from '../../runtime/store/ends.js';
import { Firing, type Entry } from '../../runtime/store/journal.js';
import { untracked } from '../../runtime/tracking/tracker.js';
import { plainValue } from '../../runtime/values/list.js';
import { engineOf } from '../../runtime/world.js';
import { configFor, eventTypeOf } from './stately-config.js';

/** What `createBrowserInspector`, `createWebSocketInspector` and `createInspector` give. */
export interface StatelyInspector {
  actor(actor: never, snapshot: never): void;
  event(target: string, event: { type: string }): void;
  snapshot(actor: string, snapshot: never, info: { event: { type: string } }): void;
}

type Report = (inspector: StatelyInspector) => void;
type Event = { type: string };

let reporters = 0;

class Reporter {
  readonly #machines: ReadonlyMap<string, readonly MachineDescription[]>;
  /** Keeps two worlds, or two runs of one program, apart in one inspector. */
  readonly #prefix = `${Date.now().toString(36)}.${++reporters}`;
  readonly #announced = new WeakSet<Entity>();

  constructor(world: World) {
    const { classes } = describeModel(world);
    this.#machines = new Map(classes.map(({ name, machines }) => [name, machines]));
  }

  announce(entity: Entity): Report[] {
    this.#announced.add(entity);
    return this.#machines.get(entity.$class)!.map((machine) => {
      const config = configFor(machine, `${instanceOf(entity).label} ${machine.name}`);
      const actor = { sessionId: this.#idOf(entity, machine), logic: { config } };
      const snapshot = this.#snapshotOf(entity, machine);
      return (inspector) => inspector.actor(actor as never, snapshot as never);
    });
  }

  /** Read at once, while the world is just as the step left it. */
  reportsOf(kind: Step['kind'], entries: readonly Entry[]): Report[] {
    const firings = new Map<Entity, Firing[]>();
    for (const { entity } of stepOf(kind, entries).changes) firings.set(entity, []);
    for (const entry of kind === 'undo' ? [] : entries) {
      if (!(entry instanceof Firing)) continue;
      firings.set(entry.event.entity, [...(firings.get(entry.event.entity) ?? []), entry]);
    }
    return [...firings].flatMap(([entity, own]) => {
      if (!this.#announced.has(entity)) return entity.$deleted ? [] : this.announce(entity);
      const machines = this.#machines.get(entity.$class)!;
      return machines.flatMap((machine) => this.#update(entity, machine, own, kind));
    });
  }

  #update(
    entity: Entity,
    machine: MachineDescription,
    firings: Firing[],
    kind: Step['kind'],
  ): Report[] {
    const id = this.#idOf(entity, machine);
    const events = firings.flatMap((firing): Event[] => {
      const taken = takenIn([firing]).find((one) => one.machine === machine.name);
      const transition = machine.transitions.find((one) => one.id === taken?.transition);
      return transition
        ? [{ ...(jsonOf(firing.event.args) as object), type: eventTypeOf(transition) }]
        : [];
    });
    const snapshot = this.#snapshotOf(entity, machine);
    const event = events.at(-1) ?? { type: `ruleloom.${kind === 'do' ? 'change' : kind}` };
    return [
      ...events.map(
        (one): Report =>
          (inspector) =>
            inspector.event(id, one),
      ),
      (inspector) => inspector.snapshot(id, snapshot as never, { event }),
    ];
  }

  #idOf({ $id }: Entity, { name }: MachineDescription): string {
    return `${this.#prefix}:${$id}:${name}`;
  }

  /** Its context has the entity's attributes, and its to-one ends as ids. */
  #snapshotOf(entity: Entity, { name }: MachineDescription): object {
    const instance = instanceOf(entity);
    const { attributes, ends } = instance.type;
    const context = Object.fromEntries([
      ...attributes.map((one) => [one.name, jsonOf(plainValue(instance.slots[one.slot]))]),
      ...ends
        .filter(({ many }) => !many)
        .map((one) => [one.name, partnerOf(instance, one)?.id ?? null]),
    ]) as object;
    const { status, value } = (actorOf(instance, name) as AnyActorRef).getSnapshot() as {
      status: string;
      value: unknown;
    };
    return { status, value, context };
  }
}

/**
 * Shows each machine of each entity as an actor in an inspector of `@statelyai/inspect`, until the
 * returned function is called.
 */
export function reportTo(world: World, inspector: StatelyInspector): () => void {
  const engine = engineOf(world);
  const reporter = new Reporter(world);
  for (const { entity } of engine.extents.everything()) {
    for (const report of untracked(() => reporter.announce(entity))) report(inspector);
  }
  return addTap(engine, {
    committed(kind, entries) {
      for (const report of untracked(() => reporter.reportsOf(kind, entries))) {
        engine.effects.later(() => report(inspector));
      }
    },
  });
}
