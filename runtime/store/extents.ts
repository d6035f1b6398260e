// The living entities of a world, by id and by class.

import type { Entity } from '../entity.js';
import type { Classes } from '../model/classes.js';
import { Cell, CellGroup, invalidate, reading } from '../tracking/tracker.js';
import { Chain, type Link } from './chain.js';
import type { Instance } from './instance.js';

/** All the entities of a class or interface, those of its subclasses included. */
interface Roll {
  readonly chains: readonly Chain[];
  readonly cell: Cell;
  entities: readonly Entity[] | null;
}

export class Extents {
  readonly #anyEntity = new CellGroup();
  readonly #classes: Classes;
  // Not a Map: that slows down when one key is added and deleted again and again, as attempts do.
  readonly #byId: Record<number, Instance> = Object.create(null) as Record<number, Instance>;
  readonly #chains = new Map<string, Chain>();
  readonly #rolls = new Map<string, Roll>();

  constructor(classes: Classes) {
    this.#classes = classes;
  }

  enter(instance: Instance): void {
    const chain = this.#chain(instance.type.name);
    chain.attach(
      (instance.extentLink ??= chain.linkBefore(instance, firstYounger(chain, instance))),
    );
    this.#byId[instance.id] = instance;
    this.#changed(instance);
  }

  withdraw(instance: Instance): void {
    this.#chain(instance.type.name).detach(instance.extentLink!);
    delete this.#byId[instance.id];
    this.#changed(instance);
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
    return oldestFirst([...this.#chains.values()]);
  }

  youngest(): Instance | undefined {
    const lasts = [...this.#chains.values()].flatMap(({ last }) => last?.instance ?? []);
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
    return this.#chains.get(name)?.size ?? 0;
  }

  #chain(name: string): Chain {
    let chain = this.#chains.get(name);
    if (!chain) this.#chains.set(name, (chain = new Chain()));
    return chain;
  }

  #roll(name: string): Roll {
    let roll = this.#rolls.get(name);
    if (!roll) {
      const types = [...this.#classes.byName.values()].filter(({ lineage }) => lineage.has(name));
      const chains = types.map((type) => this.#chain(type.name));
      roll = { chains, cell: new Cell(() => this.all(name)), entities: null };
      this.#rolls.set(name, roll);
    }
    return roll;
  }

  #changed(instance: Instance): void {
    invalidate(this.#anyEntity);
    if (this.#rolls.size === 0) return;
    for (const name of instance.type.lineage) {
      const roll = this.#rolls.get(name);
      if (!roll) continue;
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
