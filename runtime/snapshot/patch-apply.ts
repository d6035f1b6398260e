// Makes the step of a patch in a world, trusting nothing in it.

import { EMPTY_AGENDA } from '../machines/agenda.js';
import { AGENDA_SLOT, type End } from '../model/members.js';
import { storeAttribute } from '../step/attributes.js';
import type { Engine } from '../step/engine.js';
import { attachSide, chainOf, countOf, detachSide, partnerOf } from '../store/ends.js';
import { Instance } from '../store/instance.js';
import { Existence, type Counter, type Entry } from '../store/journal.js';
import { own } from '../values/plain.js';
import { describe } from '../values/types.js';
import type { StoredEntity } from './format.js';
import type { Patch } from './patch-format.js';
import { restoreMachines } from './restore-machines.js';
import { serialsOf } from './shape.js';

/** By this side alone, since the other may not have been told yet. */
function sideHolds(instance: Instance, end: End, other: Instance): boolean {
  return end.many ? !!chainOf(instance, end)?.find(other) : partnerOf(instance, end) === other;
}

class Patcher {
  readonly #engine: Engine;
  readonly #touched: [Instance, End, Instance][] = [];
  readonly #created: Instance[] = [];
  readonly #filled = new Map<Instance, StoredEntity['values']>();

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  apply({ links, entities, draws, next }: Patch): void {
    const engine = this.#engine;
    for (const link of links) {
      if (link[0] === 'create') this.#create(link[1], link[2]);
      else if (link[0] === 'delete') this.#delete(this.#instance(link[1]));
      else this.#relink(link);
    }
    for (const stored of entities) this.#fill(stored);
    this.#count(engine.chance.draws, draws);
    this.#count(engine.nextId, next.id);
    this.#count(engine.nextTimer, next.timer);
    for (const [name, attribute] of serialsOf(engine.classes)) {
      this.#count(engine.serial(attribute), (own(next.serials, name) as number | undefined) ?? 1);
    }
    this.#requireWhole();
  }

  #instance(id: number): Instance {
    const instance = this.#engine.extents.get(id);
    if (instance) return instance;
    throw new Error(`there is no entity ${id}`);
  }

  #create(id: number, name: string): void {
    const { classes, extents, journal } = this.#engine;
    const type = classes.byName.get(name);
    if (!type || type.definition.abstract) throw new Error(`no ${describe(name)} can be made`);
    if (extents.get(id)) throw new Error(`there is an entity ${id} already`);
    const instance = new Instance(this.#engine, type, id);
    journal.apply(new Existence(instance, true));
    this.#created.push(instance);
  }

  #delete(instance: Instance): void {
    const ends = [...instance.type.ends, ...(instance.referrers?.keys() ?? [])];
    if (ends.some((end) => countOf(instance, end) > 0)) {
      throw new Error(`${instance.label} is deleted while it still has links`);
    }
    const { journal } = this.#engine;
    journal.write(instance, AGENDA_SLOT, EMPTY_AGENDA);
    journal.apply(new Existence(instance, false));
  }

  #relink([kind, id, name, otherId, beforeId]: Extract<
    Patch['links'][number],
    { 3: number }
  >): void {
    const [instance, other] = [this.#instance(id), this.#instance(otherId)];
    const end = instance.type.members.get(name);
    if (end?.kind !== 'end') throw new Error(`${instance.label} has no end ${describe(name)}`);
    const isHeld = sideHolds(instance, end, other);
    const next =
      beforeId == null || !end.many ? null : chainOf(instance, end)?.find(this.#instance(beforeId));
    const hasRoom = end.many ? beforeId == null || !!next : !partnerOf(instance, end);
    const isOfType = other.type.lineage.has(instance.type.bounds(end).type);
    if (kind === 'unlink' ? !isHeld : isHeld || !hasRoom || !isOfType) {
      throw new Error(`the ${name} of ${instance.label} cannot ${kind} ${other.label}`);
    }
    const change = kind === 'link' ? attachSide : detachSide;
    change(instance, end, other, next ?? null);
    if (end.inverse.hidden) change(other, end.inverse, instance, null);
    this.#touched.push([instance, end, other]);
  }

  #fill(stored: StoredEntity): void {
    const instance = this.#instance(stored.id);
    const { journal } = this.#engine;
    for (const [name, value] of Object.entries(stored.values)) {
      const member = instance.type.members.get(name);
      if (member?.kind === 'machine') continue;
      if (member?.kind !== 'attribute') {
        throw new Error(`${instance.label} has no attribute ${describe(name)}`);
      }
      storeAttribute(instance, member, value);
      if (member.immutable !== 'once') continue;
      journal.write(instance, member.slot + 1, stored.sealed?.includes(name) ? true : null);
    }
    journal.write(instance, AGENDA_SLOT, EMPTY_AGENDA);
    restoreMachines(instance, stored);
    this.#filled.set(instance, stored.values);
  }

  #count(counter: Counter, value: number): void {
    const before = counter.value;
    if (value === before) return;
    this.#engine.journal.apply({
      undo: () => (counter.value = before),
      redo: () => (counter.value = value),
    });
  }

  #requireWhole(): void {
    for (const [instance, end, other] of this.#touched) {
      if (sideHolds(instance, end, other) === sideHolds(other, end.inverse, instance)) continue;
      throw new Error(`the link of ${instance.label} and ${other.label} has only one side`);
    }
    for (const instance of this.#created.filter(({ alive }) => alive)) {
      const { attributes, machines } = instance.type;
      const values = this.#filled.get(instance) ?? {};
      const missing = [...attributes, ...machines].find(({ name }) => !Object.hasOwn(values, name));
      if (missing) throw new Error(`the ${missing.name} of ${instance.label} is missing`);
    }
    const { nextId, extents } = this.#engine;
    const stray = extents.youngest();
    if (stray && stray.id >= nextId.value) throw new Error(`${stray.label} is not below next.id`);
  }
}

/** Gives the step's journal, and tells nobody. If it throws, nothing has changed. */
export function applyPatch(engine: Engine, patch: Patch): Entry[] {
  return engine.replay(() => new Patcher(engine).apply(patch));
}
