// Judges what a step changed against multiplicities, uniqueness, keys and immutable ends.

import type { ModelClass } from '../model/class.js';
import type { EndDefinition } from '../model/definition.js';
import { ALIVE_SLOT, type End, type Lookup } from '../model/members.js';
import { objection, type Objection } from '../refusal.js';
import { countOf, holds, partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { Existence, Splice, Write } from '../store/journal.js';
import { involves } from '../store/lookups.js';
import { describe, withArticle } from '../values/types.js';
import type { Engine } from './engine.js';

function boundsReason(owner: string, { name, min, max }: EndDefinition, count: number): string {
  if (max === 1 && count === 0) return `${owner} must have ${withArticle(name)}`;
  if (min === max) return `${owner} must have exactly ${min} ${name}, not ${count}`;
  if (count < min) return `${owner} must have at least ${min} ${name}, not ${count}`;
  return `${owner} may have at most ${max} ${name}, not ${count}`;
}

// Each objection is made by a function of its own: a closure costs its function a little on every
// call, and these checks run for every write.

export function judgeBounds(instance: Instance, end: End): Objection | null {
  const { min, max } = instance.type.bounds(end);
  if (min === 0 && max >= (end.many ? Infinity : 1)) return null;
  const count = countOf(instance, end);
  return count >= min && count <= max ? null : outOfBounds(instance, end, count);
}

function outOfBounds(instance: Instance, end: End, count: number): Objection {
  const bounds = instance.type.bounds(end);
  const reason = (): string => boundsReason(instance.label, bounds, count);
  return objection('multiplicity', instance.entity, bounds.source, reason, [end.name]);
}

function judgeChangedEnd(instance: Instance, end: End): Objection | null {
  const isFixed = end.immutable && instance.id < instance.engine.firstNewId;
  return isFixed ? unchangeable(instance, end) : judgeBounds(instance, end);
}

function unchangeable(instance: Instance, end: End): Objection {
  const reason = (): string => `The ${end.name} of ${instance.label} cannot be changed`;
  return objection('immutable', instance.entity, end.source, reason, [end.name]);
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
  return item.engine.lookups.twinIn(owner, end, item, key) ? sameKey(owner, end, item, key) : null;
}

function sameKey(owner: Instance, end: End, item: Instance, key: Lookup): Objection {
  return objection(
    'unique',
    item.entity,
    key.source,
    () => `The ${end.name} of ${owner.label} already include one with ${valuesOf(item, key)}`,
    key.members.map(({ name }) => name),
  );
}

function notUnique(instance: Instance, lookup: Lookup, twin: Instance): Objection {
  const reason = (): string => `${twin.label} already has ${valuesOf(twin, lookup)}`;
  const names = lookup.members.map(({ name }) => name);
  return objection('unique', instance.entity, lookup.source, reason, names);
}

function judgeLookup(instance: Instance, lookup: Lookup): Objection | null {
  const twin = instance.engine.lookups.firstTwin(instance, lookup);
  if (!twin) return null;
  if (lookup.unique) return notUnique(instance, lookup, twin);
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

function secondSingleton({ entity }: Instance, { name, source }: ModelClass): Objection {
  const reason = `${name} is a singleton, and this world already has one`;
  return objection('unique', entity, source, () => reason);
}

function judgeNewcomer(instance: Instance): Objection | null {
  const { singleton, ends } = instance.type;
  if (singleton && instance.engine.extents.count(singleton.name) > 1) {
    return secondSingleton(instance, singleton);
  }
  for (const end of ends) {
    const found = judgeBounds(instance, end);
    if (found) return found;
  }
  return judgeLookups(instance, ALIVE_SLOT);
}

function judgeWrite({ instance, slot }: Write): Objection | null {
  if (!instance.alive) return null;
  const { endAt, isIndexed } = instance.type;
  const end = endAt[slot];
  const found = end ? judgeChangedEnd(instance, end) : null;
  return found ?? (isIndexed[slot] ? judgeLookups(instance, slot) : null);
}

function judgeSplice({ instance, end, link }: Splice): Objection | null {
  if (!instance.alive || end.hidden) return null;
  return judgeChangedEnd(instance, end) ?? judgeKeyInEnd(instance, end, link.instance);
}

export function judgeStructure(engine: Engine): Objection | null {
  let newcomer: Instance | null = null;
  for (const entry of engine.journal.entries) {
    let found: Objection | null = null;
    // An entity's first values follow its creation, with which they have all been judged.
    if (entry instanceof Write) found = entry.instance === newcomer ? null : judgeWrite(entry);
    else if (entry instanceof Splice) found = judgeSplice(entry);
    else if (entry instanceof Existence && entry.instance.alive) {
      found = judgeNewcomer((newcomer = entry.instance));
    }
    if (found) return found;
  }
  return null;
}
