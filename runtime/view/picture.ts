// Works out what a viewer sees of a world just now.

import type { Json } from '../desk/desk.js';
import { instanceOf, type Entity } from '../entity.js';
import { agendaOf, type RunningTimer } from '../machines/agenda.js';
import type { Position } from '../machines/position.js';
import type { End, Member } from '../model/members.js';
import { evaluate } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import { compareValues } from '../values/plain.js';
import type { Aliases } from './aliases.js';
import { encode } from './codec.js';
import { hasSecrets } from './secrets.js';
import type { Sight } from './sight.js';
import type { ViewEntity } from './view.js';

export class Picture {
  /** The entities whose ids it has used. */
  readonly mentioned = new Set<Instance>();
  readonly #sight: Sight;
  readonly #aliases: Aliases;

  constructor(sight: Sight, aliases: Aliases) {
    this.#sight = sight;
    this.#aliases = aliases;
  }

  readonly idOf = (entity: Entity): number | undefined => {
    const instance = instanceOf(entity);
    this.mentioned.add(instance);
    return this.#sight.sees(instance) ? this.#aliases.idOf(instance) : undefined;
  };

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
    return {
      id: this.#aliases.idOf(instance) ?? 0,
      class: type.name,
      values: Object.fromEntries(values),
      ...(partial.length > 0 && { partial }),
      ...(timers.length > 0 && { timers }),
    };
  }

  /** A deadline would give away whatever it is worked out from. */
  #seesDeadline(instance: Instance, { trigger: { rule } }: RunningTimer): boolean {
    if (rule.kind === 'when' || !hasSecrets(instance.engine.classes)) return true;
    return this.#sight.couldWorkOut(() => evaluate(instance, rule.source, rule.value, undefined));
  }

  /** An end that seems empty, but could hold something hidden, is hidden itself. */
  #end(instance: Instance, end: End, partial: string[]): Json | undefined {
    const partners = this.#sight.partners(instance, end);
    if (!partners) return undefined;
    const ids = partners.map(({ entity }) => this.idOf(entity) ?? 0);
    if (!end.many) return ids[0] ?? (this.#sight.seesAllOf(instance, end) ? null : undefined);
    if (!this.#sight.seesAllOf(instance, end)) partial.push(end.name);
    return this.#sight.seesOrder(end, partners) ? ids : ids.sort((a, b) => a - b);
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
