// Works out what a viewer sees of a world just now, and gives ids to what is new to them.

import type { Json } from '../desk/desk.js';
import { instanceOf, type Entity } from '../entity.js';
import { agendaOf } from '../machines/agenda.js';
import type { Position } from '../machines/position.js';
import type { End, Member } from '../model/members.js';
import { partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import type { Aliases } from './aliases.js';
import { encode } from './codec.js';
import { isPlain } from './secrets.js';
import type { Sight } from './sight.js';
import type { ViewEntity } from './view.js';

function compareTexts(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export class Picture {
  readonly #sight: Sight;
  readonly #aliases: Aliases;

  constructor(sight: Sight, aliases: Aliases) {
    this.#sight = sight;
    this.#aliases = aliases;
  }

  readonly idOf = (entity: Entity): number | undefined => {
    const instance = instanceOf(entity);
    return this.#sight.sees(instance) ? this.#aliases.idOf(instance) : undefined;
  };

  /**
   * The order in which entities were made may follow a secret, as when roles are dealt. So unless
   * its class has none, an entity's turn comes by where the viewer meets it, or else by its looks.
   */
  nameNewcomers(viewer: Instance): void {
    const aliases = this.#aliases;
    const all = viewer.engine.extents.everything();
    const waiting = new Set(all.filter((one) => !aliases.idOf(one) && this.#sight.sees(one)));
    if (waiting.size === 0) return;
    const name = (instance: Instance): boolean => {
      if (!waiting.delete(instance)) return false;
      aliases.add(instance);
      return true;
    };
    const explore = (from: Instance[]): void => {
      for (const instance of from) {
        if (waiting.size === 0) return;
        if (!this.#sight.sees(instance)) continue;
        for (const end of instance.type.ends) {
          for (const partner of this.#partners(instance, end) ?? [])
            if (name(partner)) from.push(partner);
        }
      }
    };

    const plain = new Set([...new Set(all.map(({ type }) => type))].filter(isPlain));
    for (const instance of waiting) if (plain.has(instance.type)) name(instance);
    // The oldest entity is the root, from which a list of players is met in its own order.
    if (all[0]?.type.visible.length === 0) name(all[0]);
    explore([...aliases.known]);
    if (name(viewer)) explore([viewer]);
    const looks = [...waiting].map((one) => [JSON.stringify(this.of(one)), one] as const);
    for (const [, instance] of looks.sort(([a], [b]) => compareTexts(a, b))) {
      if (name(instance)) explore([instance]);
    }
  }

  /** Without its options. */
  of(instance: Instance): ViewEntity {
    const { type } = instance;
    const values: [string, Json][] = [];
    const partial: string[] = [];
    for (const member of type.members.values()) {
      if (member.kind === 'derived' && !member.visible) continue;
      const value =
        member.kind === 'end'
          ? this.#end(instance, member, partial)
          : this.#value(instance, member);
      if (value !== undefined) values.push([member.name, value]);
    }
    const timers = agendaOf(instance)
      .timers.filter(({ machine }) => values.some(([name]) => name === machine.name))
      .map(({ machine, trigger, deadline }) => ({
        machine: machine.name,
        event: trigger.event,
        deadline,
      }))
      .sort(
        (a, b) => a.deadline - b.deadline || compareTexts(a.machine + a.event, b.machine + b.event),
      );
    return {
      id: this.#aliases.idOf(instance) ?? 0,
      class: type.name,
      values: Object.fromEntries(values),
      ...(partial.length > 0 && { partial }),
      ...(timers.length > 0 && { timers }),
    };
  }

  #partners(instance: Instance, end: End): Instance[] | null {
    if (!this.#sight.seesMember(instance, end)) return null;
    return partnersOf(instance, end).filter((partner) => this.#sight.seesPartner(end, partner));
  }

  /** An end that seems empty, but could hold something hidden, is hidden itself. */
  #end(instance: Instance, end: End, partial: string[]): Json | undefined {
    const ids = this.#partners(instance, end)?.map((partner) => this.#aliases.idOf(partner) ?? 0);
    if (!ids) return undefined;
    if (!end.many) return ids[0] ?? (this.#sight.seesAllOf(instance, end) ? null : undefined);
    if (!this.#sight.seesAllOf(instance, end)) partial.push(end.name);
    return ids;
  }

  #value(instance: Instance, member: Exclude<Member, End>): Json | undefined {
    if (!this.#sight.seesMember(instance, member)) return undefined;
    const held = instance.slots[member.slot];
    if (member.kind === 'machine') return (held as Position).value as Json;
    if (member.kind === 'attribute') return encode(member.type, held, this.idOf);
    try {
      return encode(member.type, Reflect.get(instance.entity, member.name), this.idOf);
    } catch (error) {
      instance.engine.onError(error);
      return undefined;
    }
  }
}
