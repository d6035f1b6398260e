// Fills a new world with stored entities that are in its model's terms, trusting nothing in them.

import type { End } from '../model/members.js';
import { seal, storeAttribute } from '../step/attributes.js';
import type { Engine } from '../step/engine.js';
import { judgeBounds } from '../step/structure.js';
import { attachSide, chainOf, partnerOf, partnersOf } from '../store/ends.js';
import { Instance } from '../store/instance.js';
import { Existence } from '../store/journal.js';
import { messageOf } from '../values/message.js';
import { own } from '../values/plain.js';
import { describe, withArticle } from '../values/types.js';
import { fault } from './fault.js';
import { HIGHEST_COUNT, SnapshotError, type StoredEntity, type StoredWorld } from './format.js';
import { restoreMachines } from './restore-machines.js';
import { serialsOf } from './shape.js';

function revive(engine: Engine, stored: StoredEntity, nextId: number): Instance {
  const { classes, extents, journal } = engine;
  const type = classes.byName.get(stored.class);
  const subject = `entity ${stored.id}`;
  if (!type || type.definition.abstract) {
    const reason = type ? 'is abstract' : `the model ${classes.modelName} does not have`;
    throw fault(`${subject} is of the class ${describe(stored.class)}, which ${reason}`);
  }
  if (extents.get(stored.id)) throw fault(`there are two entities with the id ${stored.id}`);
  if (stored.id >= nextId) throw fault(`${subject} is not below next.id, which is ${nextId}`);
  const instance = new Instance(engine, type, stored.id);
  for (const name of Object.keys(stored.values)) {
    if ((type.members.get(name)?.kind ?? 'derived') !== 'derived') continue;
    throw fault(
      `${instance.label} has ${describe(name)}, which ${withArticle(type.name)} does not store`,
    );
  }
  for (const { name, kind } of type.members.values()) {
    if (kind === 'derived' || Object.hasOwn(stored.values, name)) continue;
    throw fault(`the ${name} of ${instance.label} is missing`);
  }
  journal.apply(new Existence(instance, true));
  return instance;
}

function restoreAttributes(instance: Instance, { values, sealed = [] }: StoredEntity): void {
  for (const name of sealed) {
    const member = instance.type.members.get(name);
    if (member?.kind === 'attribute' && member.immutable === 'once') continue;
    throw fault(
      `${instance.label} has ${describe(name)} sealed, which is no attribute that is set once`,
    );
  }
  for (const attribute of instance.type.attributes) {
    const value = own(values, attribute.name);
    storeAttribute(instance, attribute, value);
    if (sealed.includes(attribute.name)) seal(instance, attribute);
    if (
      attribute.unique === 'auto' &&
      (value as number) >= instance.engine.serial(attribute).value
    ) {
      throw fault(`the ${attribute.name} of ${instance.label} is not below its next.serials`);
    }
  }
}

function endFault(instance: Instance, end: End, problem: string): SnapshotError {
  return fault(`the ${end.name} of ${instance.label} ${problem}`);
}

/** Each side is filled from its own list, which keeps its order. */
function restoreEnd(instance: Instance, end: End, value: unknown): void {
  if (value === null && !end.many) return;
  if (end.many && !Array.isArray(value)) throw endFault(instance, end, 'must be a list of ids');
  const ids = end.many ? (value as unknown[]) : [value];
  if (ids.length > 1 && new Set(ids).size < ids.length)
    throw endFault(instance, end, 'list an id twice');
  const { type } = instance.type.bounds(end);
  for (const id of ids) {
    const other = typeof id === 'number' ? instance.engine.extents.get(id) : undefined;
    if (!other?.type.lineage.has(type)) {
      throw endFault(
        instance,
        end,
        `names ${describe(id)}, which is not the id of ${withArticle(type)}`,
      );
    }
    attachSide(instance, end, other, null);
    if (end.inverse.hidden) attachSide(other, end.inverse, instance, null);
  }
}

function requireBothSides(instance: Instance, end: End): void {
  const { inverse } = end;
  if (inverse.hidden) return;
  for (const other of partnersOf(instance, end)) {
    const leadsBack = inverse.many
      ? chainOf(other, inverse)?.find(instance)
      : partnerOf(other, inverse) === instance;
    if (leadsBack) continue;
    throw fault(
      `${instance.label} has ${other.label} in ${end.name}, but the ${inverse.name} of ` +
        `${other.label} does not lead back`,
    );
  }
}

export function restoreCounters(engine: Engine, { chance, next }: StoredWorld): void {
  engine.chance.draws.value = chance.draws;
  engine.nextId.value = next.id;
  engine.nextTimer.value = next.timer;
  for (const [name, attribute] of serialsOf(engine.classes)) {
    const value = own(next.serials, name) ?? 1;
    if (
      typeof value !== 'number' ||
      !Number.isInteger(value) ||
      value < 1 ||
      value > HIGHEST_COUNT
    ) {
      throw fault(`next.serials cannot have ${describe(value)} for ${name}`);
    }
    engine.serial(attribute).value = value;
  }
}

export function restoreEntities(engine: Engine, { entities, next }: StoredWorld): void {
  const revived = entities
    .toSorted((a, b) => a.id - b.id)
    .map((stored) => [revive(engine, stored, next.id), stored] as const);
  for (const [instance, stored] of revived) {
    try {
      restoreAttributes(instance, stored);
      for (const end of instance.type.ends) restoreEnd(instance, end, own(stored.values, end.name));
      restoreMachines(instance, stored);
    } catch (error) {
      if (error instanceof SnapshotError) throw error;
      throw fault(`in ${instance.label}, ${messageOf(error)}`, error);
    }
  }
  for (const [instance] of revived) {
    for (const end of instance.type.ends) requireBothSides(instance, end);
  }
}

export function requireBounds(engine: Engine): void {
  for (const instance of engine.extents.everything()) {
    for (const end of instance.type.ends) {
      const objection = judgeBounds(instance, end);
      if (objection) throw objection.word();
    }
  }
}
