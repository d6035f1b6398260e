// Deletes an entity, and those that cannot exist without it.

import { EMPTY_AGENDA } from '../machines/agenda.js';
import { AGENDA_SLOT, type End } from '../model/members.js';
import { countOf, holds, partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { Existence } from '../store/journal.js';
import { perform } from './injections.js';
import { sever, unlink } from './links.js';
import { requireEditable } from './permission.js';

/** Whether deleting `instance` takes `partner` with it. */
function dooms(instance: Instance, end: End, partner: Instance): boolean {
  if (end.composite) return true;
  // A one-way association has no say over its source, which is then refused if it falls short.
  if (end.hidden) return false;
  const { inverse } = end;
  // Nor does one of many take the owner that it belongs to: a tile does not delete its board.
  if (inverse.many && !end.many && instance.type.bounds(end).min === 1) return false;
  const { min } = partner.type.bounds(inverse);
  return min > 0 && countOf(partner, inverse) === min;
}

function endsOf(instance: Instance): End[] {
  const ends = instance.type.ends.toReversed();
  return instance.referrers ? [...ends, ...instance.referrers.keys()] : ends;
}

/** How deep a cascade recurses. Beyond, parts wait in a list: a chain may be of any length. */
const DEEPEST = 100;

class Cascade {
  readonly #doomed = new Set<Instance>();
  readonly #waiting: Instance[] = [];

  run(first: Instance): void {
    for (let next: Instance | undefined = first; next; next = this.#waiting.pop()) {
      this.#delete(next, 0);
    }
  }

  #delete(instance: Instance, depth: number): void {
    this.#doomed.add(instance);
    if (depth > DEEPEST) this.#waiting.push(instance);
    else if (instance.alive && !instance.isBeingDeleted) {
      instance.isBeingDeleted = true;
      try {
        perform(instance, 'delete', undefined, [], () => this.#remove(instance, depth));
      } finally {
        instance.isBeingDeleted = false;
      }
    }
  }

  #remove(instance: Instance, depth: number): void {
    const doomed = this.#doomed;
    for (const end of endsOf(instance)) {
      for (const partner of partnersOf(instance, end)) {
        if (doomed.has(partner) || !holds(instance, end, partner)) continue;
        if (dooms(instance, end, partner)) this.#delete(partner, depth + 1);
        else unlink(instance, end, partner);
      }
    }
    // Those that are going too are asked nothing.
    for (const end of endsOf(instance)) {
      for (const partner of partnersOf(instance, end)) sever(instance, end, partner);
    }
    if (!instance.alive) return;
    const { journal } = instance.engine;
    journal.write(instance, AGENDA_SLOT, EMPTY_AGENDA);
    journal.apply(new Existence(instance, false));
  }
}

export function destroy(instance: Instance): void {
  new Cascade().run(instance);
}

export function deleteEntity(instance: Instance): void {
  instance.engine.atomically(() => {
    if (!instance.alive) return;
    requireEditable(instance);
    destroy(instance);
  });
}
