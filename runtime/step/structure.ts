// Judges what a step changed against multiplicities, uniqueness, keys and immutable ends.

import type { EndDefinition } from '../model/definition.js';
import { ALIVE_SLOT, type End, type Lookup } from '../model/members.js';
import { objection, type Objection } from '../refusal.js';
import { countOf, holds, partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { Existence, Splice, Write, type Entry } from '../store/journal.js';
import { involves } from '../store/lookups.js';
import { describe, withArticle } from '../values/types.js';
import type { Engine } from './engine.js';

function boundsReason(owner: string, { name, min, max }: EndDefinition, count: number): string {
  if (max === 1 && count === 0) return `${owner} must have ${withArticle(name)}`;
  if (min === max) return `${owner} must have exactly ${min} ${name}, not ${count}`;
  if (count < min) return `${owner} must have at least ${min} ${name}, not ${count}`;
  return `${owner} may have at most ${max} ${name}, not ${count}`;
}

export function judgeBounds(instance: Instance, end: End): Objection | null {
  const bounds = instance.type.bounds(end);
  const count = countOf(instance, end);
  if (count >= bounds.min && count <= bounds.max) return null;
  return objection(
    'multiplicity',
    instance.entity,
    bounds.source,
    () => boundsReason(instance.label, bounds, count),
    [end.name],
  );
}

function judgeChangedEnd(instance: Instance, end: End): Objection | null {
  if (end.immutable && instance.id < instance.engine.firstNewId) {
    return objection(
      'immutable',
      instance.entity,
      end.source,
      () => `The ${end.name} of ${instance.label} cannot be changed`,
      [end.name],
    );
  }
  return judgeBounds(instance, end);
}

function valuesOf(instance: Instance, { members }: Lookup): string {
  const parts = members.map(
    ({ name }) => `${name} ${describe(Reflect.get(instance.entity, name))}`,
  );
  return parts.join(' and ');
}

/** An end is a set, and entities with equal keys count as one. */
function judgeKeyInEnd(owner: Instance, end: End, item: Instance): Objection | null {
  const { key } = item.type;
  if (!key || !end.many || end.hidden || !item.alive || !holds(owner, end, item)) return null;
  const twins = item.engine.lookups.twins(item, key);
  if (!twins.some((twin) => twin.type === item.type && holds(owner, end, twin))) return null;
  return objection(
    'unique',
    item.entity,
    key.source,
    () => `The ${end.name} of ${owner.label} already include one with ${valuesOf(item, key)}`,
    key.members.map(({ name }) => name),
  );
}

function judgeLookup(instance: Instance, lookup: Lookup): Objection | null {
  const [twin] = instance.engine.lookups.twins(instance, lookup);
  if (!twin) return null;
  if (lookup.unique) {
    return objection(
      'unique',
      instance.entity,
      lookup.source,
      () => `${twin.label} already has ${valuesOf(twin, lookup)}`,
      lookup.members.map(({ name }) => name),
    );
  }
  for (const end of [...instance.type.ends, ...(instance.referrers?.keys() ?? [])]) {
    for (const owner of partnersOf(instance, end)) {
      const found = judgeKeyInEnd(owner, end.inverse, instance);
      if (found) return found;
    }
  }
  return null;
}

function judgeLookups(instance: Instance, slot: number): Objection | null {
  for (const lookup of instance.type.lookups) {
    const found = involves(lookup, slot) ? judgeLookup(instance, lookup) : null;
    if (found) return found;
  }
  return null;
}

function judgeNewcomer(instance: Instance): Objection | null {
  const { singleton, ends } = instance.type;
  if (singleton && instance.engine.extents.count(singleton.name) > 1) {
    return objection(
      'unique',
      instance.entity,
      singleton.source,
      () => `${singleton.name} is a singleton, and this world already has one`,
    );
  }
  for (const end of ends) {
    const found = judgeBounds(instance, end);
    if (found) return found;
  }
  return judgeLookups(instance, ALIVE_SLOT);
}

function judgeEntry(entry: Entry): Objection | null {
  if (entry instanceof Write) {
    const { instance, slot } = entry;
    if (!instance.alive) return null;
    const member = instance.type.memberAt[slot];
    const found = member?.kind === 'end' ? judgeChangedEnd(instance, member) : null;
    return found ?? judgeLookups(instance, slot);
  }
  if (entry instanceof Splice) {
    const { instance, end, link } = entry;
    if (!instance.alive || end.hidden) return null;
    return judgeChangedEnd(instance, end) ?? judgeKeyInEnd(instance, end, link.instance);
  }
  return entry instanceof Existence && entry.instance.alive ? judgeNewcomer(entry.instance) : null;
}

export function judgeStructure(engine: Engine): Objection | null {
  for (const entry of engine.journal.entries) {
    const found = judgeEntry(entry);
    if (found) return found;
  }
  return null;
}
