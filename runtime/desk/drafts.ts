// Makes several entities that name one another, each after those that it names where it can be.

import type { Entity } from '../entity.js';
import type { ModelClass } from '../model/class.js';
import type { Attribute, End } from '../model/members.js';
import { create } from '../step/create.js';
import type { Engine } from '../step/engine.js';
import { add, assign } from '../step/edits.js';
import { holds } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import type { Draft, Json, Values } from './desk.js';
import { draftIn, typeOf, withEntities } from './json.js';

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

/** It is `editable [false]`. */
export function isShut({ editable }: Attribute | End): boolean {
  return editable?.text === 'false';
}

/**
 * Each draft comes after those that it names, and after the parts that those list, since its
 * constructor may count on them. But an owner comes before its parts, whose initial values may read
 * it, unless it would take none later.
 */
function orderOf(count: number, links: readonly Link[]): number[] {
  const lists = (): number[][] => Array.from({ length: count }, () => []);
  const [owners, parts, partners] = [lists(), lists(), lists()];
  for (const { from, end, to } of links) {
    if (end.many && !end.inverse.many && !end.inverse.hidden && !isShut(end)) {
      owners[to]!.push(from);
      parts[from]!.push(to);
    } else {
      partners[from]!.push(to);
    }
  }
  const order = new Set<number>();
  const waiting = new Set<number>();
  const wouldWait = (start: number): boolean => {
    const needed = new Set([start]);
    for (const index of needed) {
      if (waiting.has(index)) return true;
      if (!order.has(index)) [...owners[index]!, ...partners[index]!].forEach((n) => needed.add(n));
    }
    return false;
  };
  const furnished = new Set<number>();
  const furnish = (index: number): void => {
    place(index);
    if (furnished.has(index) || !order.has(index)) return;
    furnished.add(index);
    for (const part of parts[index]!) if (!wouldWait(part)) furnish(part);
  };
  const place = (index: number): void => {
    if (order.has(index) || waiting.has(index)) return;
    waiting.add(index);
    owners[index]!.forEach(place);
    partners[index]!.filter((one) => !owners[index]!.includes(one)).forEach(furnish);
    waiting.delete(index);
    order.add(index);
  };
  for (let index = 0; index < count; index++) place(index);
  return [...order];
}

export class Drafting {
  /** By index. */
  readonly made: (Entity | undefined)[] = [];
  readonly instances: Instance[] = [];
  /** The index of the one that is being made. */
  making: number | null = null;
  readonly #engine: Engine;
  readonly #drafts: readonly Draft[];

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
    for (const index of orderOf(this.#drafts.length, links)) this.#make(index, links);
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
    this.instances[index] = instance;
    this.made[index] = instance.entity;
  }

  /** A one-way link in a circle, or a link to itself, has had to wait. */
  #complete({ from, end, to }: Link): void {
    const [owner, other] = [this.instances[from]!, this.instances[to]!];
    if (other.type.lineage.has(end.type) && holds(owner, end, other)) return;
    this.making = from;
    if (end.many) add(owner, end.name, other.entity);
    else assign(owner, end, other.entity);
  }
}
