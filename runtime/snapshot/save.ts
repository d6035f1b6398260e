// Writes a world as a snapshot.

import { isEntity } from '../entity.js';
import { agendaOf, EMPTY_AGENDA } from '../machines/agenda.js';
import { stillFits } from '../machines/arguments.js';
import type { Position } from '../machines/position.js';
import type { ValueType } from '../model/definition.js';
import type { Attribute, End, Machine } from '../model/members.js';
import type { Engine } from '../step/engine.js';
import { partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { Decimal } from '../values/decimal.js';
import { plainValue } from '../values/list.js';
import { isPlainObject } from '../values/plain.js';
import { describe } from '../values/types.js';
import { SNAPSHOT_FORMAT, SnapshotError, type Snapshot, type StoredEntity } from './format.js';
import { serialsOf, shapeOf } from './shape.js';

function isKnown(type: ValueType): boolean {
  if (typeof type === 'string') return type !== 'Unknown';
  if ('optional' in type) return isKnown(type.optional);
  return 'list' in type ? isKnown(type.list) : true;
}

function isPlainJson(value: unknown): boolean {
  const type = typeof value;
  return value === null || type === 'string' || type === 'boolean' || Number.isFinite(value);
}

/** `typed` is false within a value of an outside type, whose entities could not be found again. */
export function encode(value: unknown, place: string, typed: boolean): unknown {
  if (isPlainJson(value)) return value;
  if (Array.isArray(value)) return value.map((item) => encode(item, place, typed));
  if (typed && value instanceof Decimal) return value.toString();
  if (typed && isEntity(value)) return value.$id;
  if (!isPlainObject(value)) {
    throw new SnapshotError(`${place} holds ${describe(value)}, which JSON cannot store`);
  }
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(entries.map(([key, item]) => [key, encode(item, place, false)]));
}

export function storedValue(instance: Instance, member: Attribute | End | Machine): unknown {
  const { name, slot } = member;
  const held = plainValue(instance.slots[slot]);
  if (member.kind === 'machine')
    return encode((held as Position | null)?.value ?? null, name, false);
  if (member.kind === 'attribute') {
    if (isPlainJson(held)) return held;
    return encode(held, `The ${name} of ${instance.label}`, isKnown(member.type));
  }
  const ids = partnersOf(instance, member).map(({ id }) => id);
  return member.many ? ids : (ids[0] ?? null);
}

function valuesOf(instance: Instance): StoredEntity['values'] {
  const { attributes, ends, machines } = instance.type;
  return Object.fromEntries(
    [...attributes, ...ends, ...machines].map((one) => [one.name, storedValue(instance, one)]),
  );
}

export function extrasOf(instance: Instance): Omit<StoredEntity, 'id' | 'class' | 'values'> {
  const { type, slots } = instance;
  const isPlain = type.machines.length === 0 && agendaOf(instance) === EMPTY_AGENDA;
  if (isPlain && type.attributes.every(({ immutable }) => immutable !== 'once')) return {};
  const { label } = instance;
  const { timers, seen, runs, pool } = agendaOf(instance);
  const extras = {
    sealed: type.attributes
      .filter(({ immutable, slot }) => immutable === 'once' && slots[slot + 1])
      .map(({ name }) => name),
    history: type.machines.flatMap(({ name, slot }) =>
      Object.entries((slots[slot] as Position | null)?.remembered ?? {}).map(([of, states]) => ({
        machine: name,
        of,
        states: [...states],
      })),
    ),
    timers: timers.map(({ machine, trigger, deadline, order }) => ({
      machine: machine.name,
      event: trigger.event,
      deadline,
      order,
    })),
    seen: seen.map(({ machine, trigger, value }) => ({
      machine: machine.name,
      event: trigger.event,
      value,
    })),
    activities: runs.map(({ activity, within }) => ({
      machine: within?.machine.name ?? null,
      name: activity.name,
    })),
    pool: pool
      .filter((message) => stillFits(message) && !message.sender?.$deleted)
      .map(({ event, args, sender }) => ({
        event: event.name,
        args: Object.fromEntries(
          event.parameters.map(({ name, type: held }) => [
            name,
            encode(args[name], `An event waiting for ${label}`, isKnown(held)),
          ]),
        ),
        sender: sender?.$id ?? null,
      })),
  };
  return Object.fromEntries(Object.entries(extras).filter(([, items]) => items.length > 0));
}

export function countersOf(engine: Engine): Snapshot['next'] {
  const serials = serialsOf(engine.classes).map(
    ([name, attribute]) => [name, engine.serial(attribute).value] as const,
  );
  const { nextId, nextTimer } = engine;
  return { id: nextId.value, timer: nextTimer.value, serials: Object.fromEntries(serials) };
}

export function save(engine: Engine): Snapshot {
  return {
    format: SNAPSHOT_FORMAT,
    model: shapeOf(engine.classes),
    chance: { seed: engine.chance.seed, draws: engine.chance.draws.value },
    next: countersOf(engine),
    entities: engine.extents.everything().map((instance) => ({
      id: instance.id,
      class: instance.type.name,
      values: valuesOf(instance),
      ...extrasOf(instance),
    })),
  };
}
