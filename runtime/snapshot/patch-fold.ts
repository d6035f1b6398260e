// Brings a snapshot up to date with patches. It needs no model, so that a stored log can be opened
// by a later one.

import { own } from '../values/plain.js';
import { describe } from '../values/types.js';
import { fault } from './fault.js';
import type { Snapshot, StoredEntity } from './format.js';
import type { Patch } from './patch-format.js';

type Values = Record<string, unknown>;
type Shapes = Snapshot['model']['classes'];

/** Each end of a class, empty. */
function emptyEnds(shapes: Shapes, name: string): Values {
  const ends: [string, unknown][] = [];
  const seen = new Set<string>();
  for (let next: string | null = name; next !== null && !seen.has(next);) {
    const shape = own(shapes, next) as Shapes[string] | undefined;
    if (!shape) throw fault(`a patch makes ${describe(next)}, which its model did not have`);
    for (const [member, type] of Object.entries(shape.members)) {
      const max = /^\d+\.\.(\*|\d+) /.exec(type)?.[1];
      if (max !== undefined) ends.push([member, max === '*' || Number(max) > 1 ? [] : null]);
    }
    seen.add(next);
    next = shape.parent;
  }
  return Object.fromEntries(ends);
}

class Folder {
  readonly entities: Map<number, StoredEntity>;
  readonly #shapes: Shapes;

  constructor({ entities, model }: Snapshot) {
    this.entities = new Map(structuredClone(entities).map((entity) => [entity.id, entity]));
    this.#shapes = model.classes;
  }

  apply({ links, entities }: Patch): void {
    for (const link of links) {
      const id = link[1];
      if (link[0] === 'create') {
        this.entities.set(id, { id, class: link[2], values: emptyEnds(this.#shapes, link[2]) });
      } else if (link[0] === 'delete') {
        this.entities.delete(this.#entity(id).id);
      } else {
        this.#relink(link);
      }
    }
    for (const part of entities) {
      const values = { ...this.#entity(part.id).values, ...part.values };
      this.entities.set(part.id, { ...part, values });
    }
  }

  #entity(id: number): StoredEntity {
    const entity = this.entities.get(id);
    if (entity) return entity;
    throw fault(`a patch changes entity ${id}, which is not there`);
  }

  #relink([kind, id, end, other, before]: Extract<Patch['links'][number], { 3: number }>): void {
    const values = this.#entity(id).values as Values;
    const held = own(values, end);
    const misfit = (): Error =>
      fault(`a patch cannot ${kind} ${other} in the ${end} of entity ${id}`);
    if (!Array.isArray(held)) {
      if (held !== (kind === 'link' ? null : other)) throw misfit();
      values[end] = kind === 'link' ? other : null;
      return;
    }
    const isLast = kind === 'link' && before === null;
    const index = isLast ? held.length : held.lastIndexOf(kind === 'link' ? before : other);
    if (index < 0) throw misfit();
    if (kind === 'link') held.splice(index, 0, other);
    else held.splice(index, 1);
  }
}

/** The patches must have been written by the model that wrote the snapshot, which is left as it is. */
export function foldPatches(snapshot: Snapshot, patches: readonly Patch[]): Snapshot {
  const last = patches.at(-1);
  if (!last) return snapshot;
  const folder = new Folder(snapshot);
  for (const patch of patches) folder.apply(patch);
  return {
    ...snapshot,
    chance: { ...snapshot.chance, draws: last.draws },
    next: last.next,
    entities: [...folder.entities.values()].sort((a, b) => a.id - b.id),
  };
}
