// Writes views into a world's store, as journal entries, and runs none of the model's code.

import type { StateValue } from 'xstate';
import type { Entity } from '../entity.js';
import { EMPTY_AGENDA } from '../machines/agenda.js';
import { AGENDA_SLOT, type End, type Member } from '../model/members.js';
import type { Engine } from '../step/engine.js';
import { Chain } from '../store/chain.js';
import { attachSide, chainOf, detachSide, partnersOf } from '../store/ends.js';
import { Instance } from '../store/instance.js';
import { Existence, Firing } from '../store/journal.js';
import { frozenCopy, isSame, own } from '../values/plain.js';
import { describe } from '../values/types.js';
import { decode, decodeArgs } from './codec.js';
import type { EntityUpdate } from './difference.js';
import type { ViewEvent, ViewUpdate } from './view.js';

interface Relinking {
  readonly instance: Instance;
  readonly end: End;
  /** Undefined if the end is now hidden. */
  readonly partners: readonly Instance[] | undefined;
}

export class Mirror {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  readonly entityOf = (id: unknown): Entity | undefined =>
    this.#engine.extents.get(id as number)?.entity;

  write({ entities, gone, log }: ViewUpdate): void {
    const { journal } = this.#engine;
    const updates = entities.map((update) => [this.#ensure(update), update] as const);
    const leaving = gone.map((id) => this.#instance(id));
    for (const event of log) this.#note(event);

    const relinkings = leaving.flatMap((instance) =>
      instance.type.ends.map((end): Relinking => ({ instance, end, partners: [] })),
    );
    for (const [instance, { values, hidden = [], timers }] of updates) {
      for (const name of [...Object.keys(values), ...hidden]) {
        const member = instance.type.members.get(name);
        const json = own(values, name);
        if (!member) throw new Error(`${instance.type.name} has no member ${describe(name)}`);
        if (member.kind === 'end')
          relinkings.push({ instance, end: member, partners: this.#partners(json) });
        else this.#set(instance, member, json);
      }
      if (timers) this.#setTimers(instance, timers);
    }
    // An entity remembers its place in one list only, so it must leave that before it joins another.
    for (const relinking of relinkings) this.#release(relinking);
    for (const relinking of relinkings) this.#acquire(relinking);
    for (const instance of leaving) journal.apply(new Existence(instance, false));
  }

  #instance(id: unknown): Instance {
    const instance = this.#engine.extents.get(id as number);
    if (instance) return instance;
    throw new Error(`there is no entity ${describe(id)}`);
  }

  /** A new entity has everything hidden, until it is told otherwise. */
  #ensure({ id, class: name }: EntityUpdate): Instance {
    const { classes, extents, journal } = this.#engine;
    const known = extents.get(id);
    if (known?.type.name === name) return known;
    const type = classes.byName.get(name);
    if (known || !type || type.definition.abstract)
      throw new Error(`entity ${id} cannot be of the class ${describe(name)}`);
    const instance = new Instance(this.#engine, type, id);
    for (const { kind, slot, visible } of type.members.values()) {
      if (kind !== 'derived' || visible) instance.slots[slot] = undefined;
    }
    journal.apply(new Existence(instance, true));
    return instance;
  }

  #note({ entity, event, args, sender }: ViewEvent): void {
    const instance = this.#instance(entity);
    const sent = {
      entity: instance.entity,
      event,
      args: decodeArgs(instance.type.events.get(event), args, this.entityOf),
      sender: this.entityOf(sender) ?? null,
    };
    this.#engine.journal.note(new Firing(sent, [], []));
  }

  #set(instance: Instance, member: Exclude<Member, End>, json: unknown): void {
    let value = json;
    if (member.kind !== 'machine') value = frozenCopy(decode(member.type, json, this.entityOf));
    else if (json !== undefined) value = member.chart.resolve(json as StateValue, {});
    if (!isSame(instance.slots[member.slot], value))
      this.#engine.journal.write(instance, member.slot, value);
  }

  #setTimers(instance: Instance, sent: NonNullable<EntityUpdate['timers']>): void {
    const timers = sent.map(({ machine: name, event, deadline }, order) => {
      const machine = instance.type.machines.find((known) => known.name === name);
      const states = [...(machine?.chart.states.values() ?? [])];
      const trigger = states.flatMap(({ triggers }) => triggers).find((one) => one.event === event);
      if (!machine || !trigger)
        throw new Error(`${instance.label} has no timer ${describe(event)}`);
      return { machine, trigger, deadline, order };
    });
    this.#engine.journal.write(instance, AGENDA_SLOT, { ...EMPTY_AGENDA, timers });
  }

  #partners(json: unknown): Instance[] | undefined {
    return json === undefined ? undefined : [json ?? []].flat().map((id) => this.#instance(id));
  }

  /** Takes out of a list those that go, and those that do not already stand in their new order. */
  #release({ instance, end, partners = [] }: Relinking): void {
    if (!end.many) return;
    const places = new Map(partners.map((partner, index) => [partner, index]));
    let last = -1;
    for (const held of partnersOf(instance, end)) {
      const place = places.get(held) ?? -1;
      if (place > last) last = place;
      else detachSide(instance, end, held);
    }
  }

  #acquire({ instance, end, partners }: Relinking): void {
    const { journal } = this.#engine;
    if (!partners) return journal.write(instance, end.slot, undefined);
    if (!end.many) return journal.write(instance, end.slot, partners[0] ?? null);
    if (instance.slots[end.slot] === undefined)
      journal.write(instance, end.slot, new Chain(instance));
    let next = chainOf(instance, end)!.first;
    for (const partner of partners) {
      if (next?.instance === partner) next = next.next;
      else attachSide(instance, end, partner, next);
    }
  }
}
