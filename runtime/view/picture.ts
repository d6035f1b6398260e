// Works out what a viewer sees of a world just now.

import type { Json, JsonObject } from '../desk/desk.js';
import { instanceOf, type Entity } from '../entity.js';
import { agendaOf, type RunningTimer } from '../machines/agenda.js';
import type { Position } from '../machines/position.js';
import type { End, Member } from '../model/members.js';
import { evaluate } from '../step/code.js';
import { partnerOf, partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { compareValues } from '../values/plain.js';
import type { Aliases } from './aliases.js';
import { plainValue } from '../values/list.js';
import { encode, put } from './codec.js';
import { layoutOf, type Doubt } from './layout.js';
import { hasSecrets } from './secrets.js';
import type { Sight } from './sight.js';
import type { ViewEntity, Writable } from './view.js';

export class Picture {
  /** The entities whose ids it has used. */
  readonly mentioned = new Set<Instance>();
  readonly #sight: Sight;
  readonly #aliases: Aliases;

  constructor(sight: Sight, aliases: Aliases) {
    this.#sight = sight;
    this.#aliases = aliases;
  }

  readonly idOf = (entity: Entity): number | undefined => this.#mention(instanceOf(entity));

  /** Without its options. */
  of(instance: Instance): ViewEntity {
    const { engine, type } = instance;
    const values: Record<string, Json> = {};
    const partial: string[] = [];
    for (const { member, conditions, doubts } of layoutOf(engine.classes, type).fields) {
      if (!this.#sight.allHold(instance, conditions)) continue;
      const value =
        member.kind === 'end'
          ? this.#end(instance, member, doubts, partial)
          : this.#value(instance, member);
      if (value !== undefined) put(values, member.name, value);
    }
    const view: Writable<ViewEntity> = {
      id: this.#aliases.idOf(instance) ?? 0,
      class: type.name,
      values,
    };
    if (partial.length > 0) view.partial = partial;
    const timers = agendaOf(instance).timers.length > 0 ? this.#timers(instance, values) : [];
    if (timers.length > 0) view.timers = timers;
    return view;
  }

  #mention(instance: Instance): number | undefined {
    this.mentioned.add(instance);
    return this.#sight.sees(instance) ? this.#aliases.idOf(instance) : undefined;
  }

  #timers(instance: Instance, shown: JsonObject): NonNullable<ViewEntity['timers']> {
    return agendaOf(instance)
      .timers.filter(({ machine }) => Object.hasOwn(shown, machine.name))
      .filter((timer) => this.#seesDeadline(instance, timer))
      .map(({ machine, trigger, deadline }) => ({
        machine: machine.name,
        event: trigger.event,
        deadline,
      }))
      .sort(
        (a, b) =>
          a.deadline - b.deadline || compareValues(a.machine + a.event, b.machine + b.event),
      );
  }

  /** A deadline would give away whatever it is worked out from. */
  #seesDeadline(instance: Instance, { trigger: { rule } }: RunningTimer): boolean {
    if (rule.kind === 'when' || !hasSecrets(instance.engine.classes)) return true;
    return this.#sight.couldWorkOut(() => evaluate(instance, rule.source, rule.value, undefined));
  }

  /** An end that seems empty, but could hold something hidden, is hidden itself. */
  #end(
    instance: Instance,
    end: End,
    doubts: readonly Doubt[],
    partial: string[],
  ): Json | undefined {
    const sight = this.#sight;
    const isWhole = doubts.length === 0;
    if (isWhole && !end.many) {
      const partner = partnerOf(instance, end);
      return partner && (this.#mention(partner) ?? 0);
    }
    const partners = isWhole ? partnersOf(instance, end) : sight.partnersInSight(instance, end);
    const ids = partners.map((partner) => this.#mention(partner) ?? 0);
    if (!end.many) return ids[0] ?? (sight.seesAllOf(instance, end, doubts) ? null : undefined);
    if (!sight.seesAllOf(instance, end, doubts)) partial.push(end.name);
    return sight.seesOrder(end, partners) ? ids : ids.sort((a, b) => a - b);
  }

  #value(instance: Instance, member: Exclude<Member, End>): Json | undefined {
    const held = instance.slots[member.slot];
    if (member.kind === 'machine') return (held as Position).value as Json;
    if (member.kind === 'attribute') return encode(member.type, plainValue(held), this.idOf);
    try {
      return encode(member.type, Reflect.get(instance.entity, member.name), this.idOf);
    } catch (error) {
      instance.engine.onError(error);
      return undefined;
    }
  }
}
