// Drops from a restored world what breaks its rules, until all of them hold. Of objects that
// cannot all stay, the oldest does. A drop is no deletion: it runs no code and nothing can refuse it.

import { EMPTY_AGENDA } from '../machines/agenda.js';
import { deliverLater } from '../machines/events.js';
import type { Position } from '../machines/position.js';
import { AGENDA_SLOT, type End, type Lookup } from '../model/members.js';
import type { SourcePlace } from '../refusal.js';
import { troubleOf } from '../snapshot/fault.js';
import type { StoredEntity } from '../snapshot/format.js';
import { Budget } from '../step/budget.js';
import { execute, failure } from '../step/code.js';
import { destroy } from '../step/delete.js';
import type { Engine } from '../step/engine.js';
import { sever } from '../step/links.js';
import { judgeBounds } from '../step/structure.js';
import { partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { Existence } from '../store/journal.js';
import { plainValue } from '../values/list.js';
import { describe } from '../values/types.js';
import type { Losses } from './losses.js';

export class Repair {
  readonly #engine: Engine;
  readonly #losses: Losses;
  readonly #budget = new Budget();
  /** Those that have lost a link since their multiplicities were judged. */
  readonly #bereft = new Set<Instance>();
  readonly #dropped = new Set<number>();

  constructor(engine: Engine, losses: Losses) {
    this.#engine = engine;
    this.#losses = losses;
  }

  drop(instance: Instance, rule: string, source: SourcePlace, reason: string): void {
    if (!instance.alive) return;
    this.#dropped.add(instance.id);
    this.#losses.add('object', rule, source, instance, (who) => `${who} cannot be kept: ${reason}`);
    for (const end of [...instance.type.ends, ...(instance.referrers?.keys() ?? [])]) {
      for (const partner of partnersOf(instance, end)) this.#sever(instance, end, partner);
    }
    this.#engine.journal.write(instance, AGENDA_SLOT, EMPTY_AGENDA);
    this.#engine.journal.apply(new Existence(instance, false));
  }

  /** Runs the model's code for an object, which is dropped if that fails. */
  attempt(instance: Instance, source: SourcePlace, work: () => void): void {
    try {
      this.#engine.atomically(work);
    } catch (error) {
      this.drop(instance, 'code', source, troubleOf(error));
      this.#followDrops();
    }
  }

  keepBounds(binds?: (instance: Instance, end: End) => boolean): void {
    for (const instance of this.#engine.extents.everything()) this.#bereft.add(instance);
    this.#followDrops(binds);
  }

  keepStructure(): void {
    this.keepBounds();
    const { extents } = this.#engine;
    const eldest = new Map<Lookup, Map<Instance, Instance>>();
    const singletons = new Set<unknown>();
    for (const instance of extents.everything()) {
      const { singleton, lookups } = instance.type;
      if (instance.alive && singleton && singletons.has(singleton)) {
        this.drop(instance, 'singleton', singleton.source, `${singleton.name} is a singleton`);
      } else if (instance.alive) singletons.add(singleton);
      for (const lookup of lookups) {
        if (!eldest.has(lookup)) eldest.set(lookup, new Map());
        if (instance.alive) this.#findTwins(instance, lookup, eldest.get(lookup)!);
      }
      this.#followDrops();
    }
    if ([...eldest.values()].every(({ size }) => size === 0)) return;
    for (const instance of extents.everything()) {
      for (const end of instance.type.ends) this.#keepKeysApart(instance, end, eldest);
    }
    this.#followDrops();
  }

  /** Lets the world come to rest as at the end of a step, and leaves every rule holding. */
  finish(): void {
    const { entries } = this.#engine.journal;
    this.keepStructure();
    for (let isAtRest = false; !isAtRest;) {
      const before = entries.length;
      this.#react();
      if (entries.length > before) this.keepStructure();
      this.#keepInvariants();
      isAtRest = entries.length === before;
    }
  }

  /** A new `when` or entry action may delete what was stored, and nobody has asked for that. */
  noteDeletions(stored: readonly StoredEntity[]): void {
    for (const { id, class: name } of stored) {
      if (this.#engine.extents.get(id) || this.#dropped.has(id)) continue;
      const { source } = this.#engine.classes.byName.get(name)!;
      this.#losses.add('object', 'deleted', source, { id, label: `${name}#${id}` }, (who) => {
        return `${who} cannot be kept: a \`when\` or an entry action of this model deletes it at once`;
      });
    }
  }

  #sever(instance: Instance, end: End, partner: Instance): void {
    sever(instance, end, partner);
    this.#bereft.add(instance).add(partner);
  }

  #followDrops(binds?: (instance: Instance, end: End) => boolean): void {
    for (const instance of this.#bereft) {
      this.#bereft.delete(instance);
      for (const end of instance.type.ends) {
        const objection =
          instance.alive && binds?.(instance, end) !== false && judgeBounds(instance, end);
        if (!objection) continue;
        this.drop(
          instance,
          end.name,
          instance.type.bounds(end).source,
          troubleOf(objection.word()),
        );
      }
    }
  }

  /** Drops the twins of a unique value. Those of a key that may be shared go in `eldest`. */
  #findTwins(instance: Instance, lookup: Lookup, eldest: Map<Instance, Instance>): void {
    const twins = eldest.has(instance) ? [] : this.#engine.lookups.twins(instance, lookup);
    if (twins.length === 0) return;
    if (!lookup.unique) return [instance, ...twins].forEach((twin) => eldest.set(twin, instance));
    const values = lookup.members.map(({ name, slot, kind }) => {
      const value = plainValue(instance.slots[slot]);
      return `${name} ${describe(kind === 'end' ? (value as Instance).entity : value)}`;
    });
    const reason = `${instance.label} already has ${values.join(' and ')}`;
    for (const twin of twins.reverse()) this.drop(twin, 'unique', lookup.source, reason);
  }

  /** An end never holds two entities with equal keys. */
  #keepKeysApart(owner: Instance, end: End, eldest: Map<Lookup, Map<Instance, Instance>>): void {
    const held = new Set<string>();
    for (const item of partnersOf(owner, end)) {
      const { key, name } = item.type;
      const first = key && eldest.get(key)?.get(item);
      if (!first) continue;
      if (held.has(`${name} ${first.id}`)) {
        this.#losses.add('link', end.name, key.source, owner, (who) => {
          return `A link in the ${end.name} of ${who} cannot be kept: two have the same key`;
        });
        this.#sever(owner, end, item);
      }
      held.add(`${name} ${first.id}`);
    }
  }

  /** As `settle` does, but each failure costs one object and the rest go on. */
  #react(): void {
    const engine = this.#engine;
    do {
      for (let next = engine.queued.take(); next; next = engine.queued.take()) {
        const message = next;
        this.attempt(message.instance, message.event.source, () => {
          this.#budget.spend(message.instance, message.event.source);
          deliverLater(message);
        });
      }
      const round = engine.dirtyWatches.splice(0);
      round.sort((a, b) => a.instance.id - b.instance.id || a.target.slot - b.target.slot);
      for (const watcher of round) {
        const { instance, target } = watcher;
        this.attempt(instance, target.trigger.rule.source, () => watcher.update(this.#budget));
      }
    } while (engine.dirtyWatches.length > 0);

    for (const instance of engine.extents.everything()) {
      for (const { slot, source } of instance.type.machines) {
        if (!instance.alive || !(instance.slots[slot] as Position).isFinal) continue;
        this.attempt(instance, source, () =>
          execute(instance, source, () => destroy(instance), undefined),
        );
      }
    }
  }

  /** The youngest is judged first: once it is gone, the same rule may hold for the others. */
  #keepInvariants(): void {
    const engine = this.#engine;
    while (engine.dirtyChecks.length > 0) {
      const round = engine.dirtyChecks.splice(0);
      round.sort((a, b) => b.instance.id - a.instance.id || a.invariant.slot - b.invariant.slot);
      for (const check of round) {
        const { instance, invariant } = check;
        const { condition } = invariant;
        try {
          if (!check.passes()) throw failure('invariant', instance, condition).word();
        } catch (error) {
          this.drop(instance, condition.text, condition.source, troubleOf(error));
          this.#followDrops();
        }
      }
    }
  }
}
