// Writes one step as a patch, from which a copy of the world can make it again without its code.

import { instanceOf, isEntity } from '../entity.js';
import { AGENDA_SLOT, type Attribute } from '../model/members.js';
import { stepOf, type Change, type Step } from '../step/changes.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { Existence, Write, type Entry } from '../store/journal.js';
import type { StoredEntity } from './format.js';
import type { Patch } from './patch-format.js';
import { countersOf, extrasOf, storedValue } from './save.js';

function linksOf(change: Change): Patch['links'] {
  const { $id: id, $class: name } = change.entity;
  switch (change.kind) {
    case 'create':
      return [['create', id, name]];
    case 'delete':
      return [['delete', id]];
    case 'add':
      return [['link', id, change.member, change.item.$id, change.before?.$id ?? null]];
    case 'remove':
      return [['unlink', id, change.member, change.item.$id]];
    default: {
      const { member, from, to } = change;
      if (instanceOf(change.entity).type.members.get(member)?.kind !== 'end') return [];
      const links: Patch['links'] = [];
      if (isEntity(from)) links.push(['unlink', id, member, from.$id]);
      if (isEntity(to)) links.push(['link', id, member, to.$id, null]);
      return links;
    }
  }
}

/** The slots that a step wrote, by entity; null for one that it brought into being. */
function writtenIn(entries: readonly Entry[]): Map<Instance, Set<number> | null> {
  const written = new Map<Instance, Set<number> | null>();
  for (const entry of entries) {
    if (entry instanceof Existence) written.set(entry.instance, null);
    if (!(entry instanceof Write)) continue;
    if (!written.has(entry.instance)) written.set(entry.instance, new Set());
    written.get(entry.instance)?.add(entry.slot);
  }
  return written;
}

function storedPart(instance: Instance, slots: ReadonlySet<number> | null): StoredEntity[] {
  const { id, type } = instance;
  const wrote = (slot: number): boolean => slots?.has(slot) ?? true;
  const wasSealed = ({ immutable, slot }: Attribute): boolean =>
    immutable === 'once' && wrote(slot + 1);
  const attributes = type.attributes.filter((one) => wrote(one.slot) || wasSealed(one));
  const hasMoved = wrote(AGENDA_SLOT) || type.machines.some(({ slot }) => wrote(slot));
  if (attributes.length === 0 && !hasMoved) return [];
  const members = [...attributes, ...type.machines];
  const values = Object.fromEntries(members.map((one) => [one.name, storedValue(instance, one)]));
  return [{ id, class: type.name, values, ...extrasOf(instance) }];
}

/** Call it while the world is just as that step left it. */
export function patchOf(engine: Engine, kind: Step['kind'], entries: readonly Entry[]): Patch {
  return {
    links: stepOf(kind, entries).changes.flatMap(linksOf),
    entities: [...writtenIn(entries)]
      .filter(([{ alive }]) => alive)
      .flatMap(([instance, slots]) => storedPart(instance, slots)),
    draws: engine.chance.draws.value,
    next: countersOf(engine),
  };
}
