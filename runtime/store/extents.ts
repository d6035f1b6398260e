// The living entities of a world, by id and by class.

import type { Entity } from '../entity.js';
import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import { Cell, CellGroup, invalidate, reading } from '../tracking/tracker.js';
import { Extent, oldestFirst } from './extent.js';
import type { Instance } from './instance.js';

/** All the entities of a class or interface, those of its subclasses included. */
interface Roll {
  readonly extents: readonly Extent[];
  readonly cell: Cell;
  entities: readonly Entity[] | null;
}

/** A class's own entities, and the rolls that count them in. */
interface Register {
  readonly extent: Extent;
  readonly rolls: Roll[];
}

export class Extents {
  readonly #anyEntity = new CellGroup();
  readonly #classes: Classes;
  // Not a Map: that slows down when one key is added and deleted again and again, as attempts do.
  readonly #byId = Object.create(null) as Record<number, Instance | undefined>;
  readonly #registers = new Map<ModelClass, Register>();
  readonly #rolls = new Map<string, Roll>();

  constructor(classes: Classes) {
    this.#classes = classes;
  }

  /** After it has come alive. */
  enter(instance: Instance): void {
    const { extent, rolls } = this.#register(instance.type);
    extent.add(instance);
    this.#byId[instance.id] = instance;
    this.#changed(rolls);
  }

  /** After it has ceased to be alive. */
  withdraw(instance: Instance, isIdReused: boolean): void {
    const { extent, rolls } = this.#register(instance.type);
    extent.remove();
    if (isIdReused) this.#byId[instance.id] = undefined;
    else delete this.#byId[instance.id];
    this.#changed(rolls);
  }

  get(id: number): Instance | undefined {
    return this.#byId[id];
  }

  /** As `get`, noted for whoever is tracking reads. */
  read(id: number): Instance | undefined {
    return this.#anyEntity.read(() => this.get(id));
  }

  /** Every instance, oldest first. */
  everything(): Instance[] {
    return merged([...this.#registers.values()].map(({ extent }) => extent));
  }

  youngest(): Instance | undefined {
    const lasts = [...this.#registers.values()].flatMap(({ extent }) => extent.youngest() ?? []);
    return lasts.sort(oldestFirst).at(-1);
  }

  /** The entities of a class or interface, oldest first. */
  all(name: string): readonly Entity[] {
    const roll = this.#roll(name);
    reading.watcher?.readCell(roll.cell);
    if (roll.entities?.length !== this.count(name)) {
      roll.entities = merged(roll.extents).map((instance) => instance.entity);
    }
    return roll.entities;
  }

  count(name: string): number {
    return this.#roll(name).extents.reduce((sum, extent) => sum + extent.size, 0);
  }

  /** Without those of its subclasses. */
  countExactly(name: string): number {
    const type = this.#classes.byName.get(name);
    return type ? this.#register(type).extent.size : 0;
  }

  #register(type: ModelClass): Register {
    let register = this.#registers.get(type);
    if (!register) this.#registers.set(type, (register = { extent: new Extent(), rolls: [] }));
    return register;
  }

  #roll(name: string): Roll {
    return this.#rolls.get(name) ?? this.#newRoll(name);
  }

  #newRoll(name: string): Roll {
    const types = [...this.#classes.byName.values()].filter(({ lineage }) => lineage.has(name));
    const registers = types.map((type) => this.#register(type));
    const extents = registers.map(({ extent }) => extent);
    const roll: Roll = { extents, cell: new Cell(() => this.all(name)), entities: null };
    for (const { rolls } of registers) rolls.push(roll);
    this.#rolls.set(name, roll);
    return roll;
  }

  #changed(rolls: readonly Roll[]): void {
    invalidate(this.#anyEntity);
    for (const roll of rolls) {
      roll.entities = null;
      invalidate(roll.cell);
    }
  }
}

function merged(extents: readonly Extent[]): Instance[] {
  const instances = ([] as Instance[]).concat(...extents.map((extent) => extent.instances()));
  return extents.length > 1 ? instances.sort(oldestFirst) : instances;
}
