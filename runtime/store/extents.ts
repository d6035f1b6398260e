// The living entities of a world, by id and by class.

import type { Entity } from '../entity.js';
import type { ModelClass } from '../model/class.js';
import type { Classes } from '../model/classes.js';
import { Cell, CellGroup, invalidate, reading } from '../tracking/tracker.js';
import { Chain, Link } from './chain.js';
import type { Instance } from './instance.js';

/** All the entities of a class or interface, those of its subclasses included. */
interface Roll {
  readonly chains: readonly Chain[];
  readonly cell: Cell;
  entities: readonly Entity[] | null;
}

/** The entities of exactly one class, and the rolls that count them in. */
interface Extent {
  readonly chain: Chain;
  readonly rolls: Roll[];
}

export class Extents {
  readonly #anyEntity = new CellGroup();
  readonly #classes: Classes;
  // Not a Map: that slows down when one key is added and deleted again and again, as attempts do.
  readonly #byId = Object.create(null) as Record<number, Instance | undefined>;
  readonly #extents = new Map<ModelClass, Extent>();
  readonly #rolls = new Map<string, Roll>();

  constructor(classes: Classes) {
    this.#classes = classes;
  }

  /** `next` is what `withdraw` gave, if it has been here before. */
  enter(instance: Instance, next?: Link | null): void {
    const { chain, rolls } = this.#extent(instance.type);
    const link = (instance.extentLink ??= new Link(instance));
    chain.attach(link, next === undefined ? firstYounger(chain, instance) : next);
    this.#byId[instance.id] = instance;
    this.#changed(rolls);
  }

  /** Gives the link that followed it. */
  withdraw(instance: Instance, isIdReused: boolean): Link | null {
    const { chain, rolls } = this.#extent(instance.type);
    const { next } = instance.extentLink!;
    chain.detach(instance.extentLink!);
    if (isIdReused) this.#byId[instance.id] = undefined;
    else delete this.#byId[instance.id];
    this.#changed(rolls);
    return next;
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
    return oldestFirst(this.#chains());
  }

  youngest(): Instance | undefined {
    const lasts = this.#chains().flatMap(({ last }) => last?.instance ?? []);
    return lasts.sort((a, b) => b.id - a.id)[0];
  }

  /** The entities of a class or interface, oldest first. */
  all(name: string): readonly Entity[] {
    const roll = this.#roll(name);
    reading.watcher?.readCell(roll.cell);
    if (roll.entities?.length !== this.count(name)) {
      roll.entities = oldestFirst(roll.chains).map((instance) => instance.entity);
    }
    return roll.entities;
  }

  count(name: string): number {
    return this.#roll(name).chains.reduce((sum, chain) => sum + chain.size, 0);
  }

  /** Without those of its subclasses. */
  countExactly(name: string): number {
    const type = this.#classes.byName.get(name);
    return type ? this.#extent(type).chain.size : 0;
  }

  #chains(): Chain[] {
    return [...this.#extents.values()].map(({ chain }) => chain);
  }

  #extent(type: ModelClass): Extent {
    let extent = this.#extents.get(type);
    if (!extent) this.#extents.set(type, (extent = { chain: new Chain(), rolls: [] }));
    return extent;
  }

  #roll(name: string): Roll {
    return this.#rolls.get(name) ?? this.#newRoll(name);
  }

  #newRoll(name: string): Roll {
    const types = [...this.#classes.byName.values()].filter(({ lineage }) => lineage.has(name));
    const extents = types.map((type) => this.#extent(type));
    const chains = extents.map(({ chain }) => chain);
    const roll: Roll = { chains, cell: new Cell(() => this.all(name)), entities: null };
    for (const { rolls } of extents) rolls.push(roll);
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

/** A new entity has none, but one that a replayed undo brings back may. */
function firstYounger(chain: Chain, { id }: Instance): Link | null {
  let younger: Link | null = null;
  for (let link = chain.last; link && link.instance.id > id; link = link.previous) younger = link;
  return younger;
}

function oldestFirst(chains: readonly Chain[]): Instance[] {
  if (chains.length === 1) return chains[0]!.instances();
  return chains.flatMap((chain) => chain.instances()).sort((a, b) => a.id - b.id);
}
