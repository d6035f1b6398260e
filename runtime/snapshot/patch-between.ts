// Works out the patch that leads from one snapshot to another of the same model.

import type { Classes } from '../model/classes.js';
import { own } from '../values/plain.js';
import type { Snapshot, StoredEntity } from './format.js';
import type { Patch } from './patch-format.js';

type Links = Patch['links'];

function idsIn(entity: StoredEntity | undefined, end: string): number[] {
  return [(entity && own(entity.values, end)) ?? []].flat() as number[];
}

/** The links that both lists have, unless their order has changed. */
function keptOf(before: number[], after: number[], stays: (id: number) => boolean): Set<number> {
  const [had, has] = [new Set(before), new Set(after)];
  const kept = before.filter((id) => has.has(id) && stays(id));
  const order = after.filter((id) => had.has(id) && stays(id));
  return new Set(kept.every((id, at) => id === order[at]) ? kept : []);
}

export function patchBetween(classes: Classes, before: Snapshot, after: Snapshot): Patch {
  const [olds, news] = [before, after].map(
    ({ entities }) => new Map(entities.map((entity) => [entity.id, entity])),
  ) as [Map<number, StoredEntity>, Map<number, StoredEntity>];
  // An entity cannot change its class, so one that did is made anew.
  const stays = (id: number): boolean => olds.get(id)?.class === news.get(id)?.class;
  const [unlinks, deletes, creates, links]: [Links, Links, Links, Links] = [[], [], [], []];
  const entities: StoredEntity[] = [];

  for (const old of olds.values()) {
    const { id } = old;
    const now = stays(id) ? news.get(id) : undefined;
    for (const { name } of classes.byName.get(old.class)!.ends) {
      const kept = keptOf(idsIn(old, name), idsIn(now, name), stays);
      for (const other of idsIn(old, name)) {
        if (!kept.has(other)) unlinks.push(['unlink', id, name, other]);
      }
    }
    if (!now) deletes.push(['delete', id]);
  }
  for (const now of news.values()) {
    const { id } = now;
    const old = stays(id) ? olds.get(id) : undefined;
    const { ends, attributes, machines } = classes.byName.get(now.class)!;
    if (!old) creates.push(['create', id, now.class]);
    for (const { name } of ends) {
      const ids = idsIn(now, name);
      const kept = keptOf(idsIn(old, name), ids, stays);
      for (let at = ids.length - 1; at >= 0; at--) {
        if (!kept.has(ids[at]!)) links.push(['link', id, name, ids[at]!, ids[at + 1] ?? null]);
      }
    }
    const partOf = (entity: StoredEntity): StoredEntity => {
      const values = [...attributes, ...machines].map(({ name }) => [name, entity.values[name]]);
      return { ...entity, values: Object.fromEntries(values) as StoredEntity['values'] };
    };
    const part = partOf(now);
    if (!old || JSON.stringify(partOf(old)) !== JSON.stringify(part)) entities.push(part);
  }
  return {
    links: [...unlinks, ...deletes, ...creates, ...links],
    entities,
    draws: after.chance.draws,
    next: after.next,
  };
}
