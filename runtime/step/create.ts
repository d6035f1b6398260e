// Creates an entity.

import { instanceOf, type Entity } from '../entity.js';
import { startMachines } from '../machines/events.js';
import type { ModelClass } from '../model/class.js';
import type { Attribute, End } from '../model/members.js';
import { Refusal } from '../refusal.js';
import { Instance } from '../store/instance.js';
import { Existence } from '../store/journal.js';
import { own } from '../values/plain.js';
import { describe, withArticle } from '../values/types.js';
import { seal, storeAttribute } from './attributes.js';
import { execute } from './code.js';
import type { Engine } from './engine.js';
import { perform } from './injections.js';
import { replaceEnd } from './links.js';
import { judgeBounds } from './structure.js';

function requireKnownNames(instance: Instance, init: object): void {
  const { givable, name, source } = instance.type;
  for (const given in init) {
    if (givable.has(given) || !Object.hasOwn(init, given)) continue;
    const names = [...givable].join(', ') || 'nothing';
    const reason = `A new ${name} cannot be given ${describe(given)}. It takes ${names}`;
    throw new Refusal('type', instance.entity, source, reason);
  }
}

function storeInitial(self: Entity, member: Attribute | End): void {
  const value = member.initial!(self);
  if (member.kind === 'end') replaceEnd(instanceOf(self), member, value);
  else storeAttribute(instanceOf(self), member, value);
}

function applyInitial(instance: Instance, member: Attribute | End): void {
  execute(instance, member.source, storeInitial, member);
}

function computeInitial(instance: Instance, member: Attribute | End): void {
  try {
    applyInitial(instance, member);
  } catch (error) {
    // Tripping over a partner that was not given is a symptom; the missing partner is the cause.
    const ends = instance.type.ends.filter(({ many, initial }) => !many && !initial);
    const cause = ends.map((end) => judgeBounds(instance, end)).find((found) => found !== null);
    throw cause && error instanceof TypeError ? cause.word() : error;
  }
}

/**
 * Given and constant values come first, then links, then the initial values that are computed
 * from those. A link that sorts by a value still to be computed waits for it.
 */
function fill(instance: Instance, init: object): void {
  const { type, engine } = instance;
  const computed: (Attribute | End)[] = [];
  const sortedLater: End[] = [];

  for (const attribute of type.attributes) {
    const given = own(init, attribute.name);
    if (attribute.unique === 'auto') {
      storeAttribute(instance, attribute, engine.journal.next(engine.serial(attribute)));
    } else if (given !== undefined || !attribute.initial) {
      storeAttribute(instance, attribute, given);
      if (given != null) seal(instance, attribute);
    } else if (!attribute.isComputed) {
      applyInitial(instance, attribute);
    } else {
      computed.push(attribute);
    }
  }
  for (const end of type.ends) {
    const given = own(init, end.name);
    const { sortedBy } = end.inverse;
    const sortKey = sortedBy === undefined ? undefined : type.members.get(sortedBy);
    if (given === undefined) {
      if (end.initial) computed.push(end);
    } else if (sortKey && (sortKey.kind !== 'attribute' || computed.includes(sortKey))) {
      sortedLater.push(end);
    } else {
      replaceEnd(instance, end, given);
    }
  }
  for (const member of computed) computeInitial(instance, member);
  for (const end of sortedLater) replaceEnd(instance, end, own(init, end.name));
}

function construct(instance: Instance, init: object): void {
  fill(instance, init);
  startMachines(instance);
}

function make(engine: Engine, type: ModelClass, init: object): Instance {
  const instance = new Instance(engine, type, engine.journal.next(engine.nextId));
  engine.journal.apply(new Existence(instance, true));
  requireKnownNames(instance, init);
  instance.underConstruction = true;
  try {
    if (!type.injections('create')) construct(instance, init);
    else
      perform(instance, 'create', undefined, [init], (got) => construct(instance, got as object));
  } finally {
    instance.underConstruction = false;
  }
  return instance;
}

export function create(engine: Engine, type: ModelClass, init: unknown): Instance {
  if (type.isAbstract) {
    throw new TypeError(`${type.name} is abstract: create one of its subclasses`);
  }
  if (typeof init !== 'object' || init === null || Array.isArray(init)) {
    const subject = withArticle(type.name);
    throw new TypeError(`To create ${subject}, give its values by name, not ${describe(init)}`);
  }
  return engine.change(make, engine, type, init);
}
