// Makes several entities that name one another, each after those that it names where it can be.

import type { Entity } from '../entity.js';
import type { ModelClass } from '../model/class.js';
import type { End } from '../model/members.js';
import { create } from '../step/create.js';
import type { Engine } from '../step/engine.js';
import { add, assign } from '../step/edits.js';
import { holds } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import type { Draft, Json, Values } from './desk.js';
import { typeOf } from './entities.js';
import { draftIn, withEntities } from './json.js';

const MOST_DRAFTS = 1000;

interface Link {
  readonly from: number;
  readonly end: End;
  readonly to: number;
}

/** The values of members, with entities in the place of ids and drafts. */
export function memberValues(
  engine: Engine,
  type: ModelClass,
  values: Values,
  drafts: readonly (Entity | undefined)[],
): [string, unknown][] {
  return Object.entries(values).map(([name, value]) => {
    const member = type.members.get(name);
    return [
      name,
      member?.kind === 'end' ? withEntities(engine, typeOf(member), value, drafts) : value,
    ];
  });
}

function listOf(value: Json | undefined): readonly Json[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? (value as Json[]) : [value];
}

export class Drafting {
  /** By index. */
  readonly made: (Entity | undefined)[] = [];
  /** The index of the one that is being made. */
  making: number | null = null;
  readonly #engine: Engine;
  readonly #drafts: readonly Draft[];
  readonly #instances: Instance[] = [];

  constructor(engine: Engine, drafts: readonly Draft[]) {
    this.#engine = engine;
    this.#drafts = drafts;
  }

  /** Within a step. */
  makeAll(): void {
    if (this.#drafts.length > MOST_DRAFTS) {
      throw new RangeError(`One command can make at most ${MOST_DRAFTS} entities`);
    }
    const links = this.#drafts.flatMap((_, index) => this.#linksOf(index));
    for (const index of this.#order(links)) this.#make(index, links);
    for (const link of links) this.#complete(link);
    this.making = null;
  }

  #typeOf(index: number): ModelClass {
    const name = this.#drafts[index]!.class;
    const { byName, modelName } = this.#engine.classes;
    const type = byName.get(name);
    if (type) return type;
    throw new TypeError(`The model ${modelName} has no class ${describe(name)}`);
  }

  #linksOf(from: number): Link[] {
    const { members } = this.#typeOf(from);
    return Object.entries(this.#drafts[from]!.values).flatMap(([name, value]) => {
      const end = members.get(name);
      if (end?.kind !== 'end') return [];
      const targets = listOf(value).flatMap((item) => draftIn(item) ?? []);
      const stray = targets.find((to) => this.#drafts[to] === undefined);
      if (stray !== undefined) throw new RangeError(`There is no draft ${stray}`);
      return targets.map((to) => ({ from, end, to }));
    });
  }

  /**
   * An owner is made before the many that belong to it, whichever of them names the other, since
   * their initial values may read it.
   */
  #order(links: readonly Link[]): number[] {
    const needs = this.#drafts.map((): number[] => []);
    for (const { from, end, to } of links) {
      const belongs = end.many && !end.inverse.many && !end.inverse.hidden;
      if (belongs) needs[to]!.push(from);
      else needs[from]!.push(to);
    }
    const order: number[] = [];
    const seen = new Set<number>();
    const visit = (index: number): void => {
      if (seen.has(index)) return;
      seen.add(index);
      needs[index]!.forEach(visit);
      order.push(index);
    };
    this.#drafts.forEach((_, index) => visit(index));
    return order;
  }

  /** It is given its links to those that exist, from whichever side they were named. */
  #make(index: number, links: readonly Link[]): void {
    this.making = index;
    const type = this.#typeOf(index);
    const values = new Map(Object.entries(this.#drafts[index]!.values));
    for (const { from, end, to } of links) {
      const { name, many, hidden } = end.inverse;
      if (to !== index || hidden || !this.made[from] || !type.members.has(name)) continue;
      const named = listOf(values.get(name));
      if (named.some((item) => draftIn(item) === from) || (!many && named.length > 0)) continue;
      values.set(name, many ? [...named, { draft: from }] : { draft: from });
    }
    const exists = (item: Json): boolean => {
      const draft = draftIn(item);
      return draft === null || this.made[draft] !== undefined;
    };
    for (const [name, value] of values) {
      if (type.members.get(name)?.kind !== 'end') continue;
      if (Array.isArray(value)) values.set(name, listOf(value).filter(exists));
      else if (!exists(value)) values.set(name, null);
    }
    const init = memberValues(this.#engine, type, Object.fromEntries(values), this.made);
    const instance = create(this.#engine, type, Object.fromEntries(init));
    this.#instances[index] = instance;
    this.made[index] = instance.entity;
  }

  /** A one-way link in a circle, or a link to itself, has had to wait. */
  #complete({ from, end, to }: Link): void {
    const [owner, other] = [this.#instances[from]!, this.#instances[to]!];
    if (other.type.lineage.has(end.type) && holds(owner, end, other)) return;
    this.making = from;
    if (end.many) add(owner, end.name, other.entity);
    else assign(owner, end, other.entity);
  }
}
