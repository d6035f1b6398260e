// Creates an entity.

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
  const { type } = instance;
  const takes = (name: string): boolean => {
    const member = type.members.get(name);
    return member?.kind === 'end' || (member?.kind === 'attribute' && member.unique !== 'auto');
  };
  const stranger = Object.keys(init).find((name) => !takes(name));
  if (stranger === undefined) return;
  const names = [...type.members.keys()].filter(takes).join(', ') || 'nothing';
  const reason = `A new ${type.name} cannot be given ${describe(stranger)}. It takes ${names}`;
  throw new Refusal('type', instance.entity, type.source, reason);
}

function applyInitial(instance: Instance, member: Attribute | End): void {
  const store = (value: unknown): void =>
    member.kind === 'end'
      ? replaceEnd(instance, member, value)
      : storeAttribute(instance, member, value);
  execute(instance, member.source, (self) => store(member.initial!(self)), undefined);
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
    } else if (attribute.initial.length === 0) {
      applyInitial(instance, attribute);
    } else {
      computed.push(attribute);
    }
  }
  for (const end of type.ends) {
    const given = own(init, end.name);
    const sortKey = type.members.get(end.inverse.sortedBy ?? '');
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

export function create(engine: Engine, type: ModelClass, init: unknown): Instance {
  if (type.definition.abstract) {
    throw new TypeError(`${type.name} is abstract: create one of its subclasses`);
  }
  if (typeof init !== 'object' || init === null || Array.isArray(init)) {
    const subject = withArticle(type.name);
    throw new TypeError(`To create ${subject}, give its values by name, not ${describe(init)}`);
  }
  return engine.atomically(() => {
    const instance = new Instance(engine, type, engine.journal.next(engine.nextId));
    engine.journal.apply(new Existence(instance, true));
    requireKnownNames(instance, init);
    instance.underConstruction = true;
    try {
      perform(instance, 'create', undefined, [init], (values) => {
        fill(instance, values as object);
        startMachines(instance);
      });
    } finally {
      instance.underConstruction = false;
    }
    return instance;
  });
}
