// What a viewer can send an entity now.

import type { Json } from '../desk/desk.js';
import type { Entity } from '../entity.js';
import { domainOf, openBut, transitionsOn } from '../machines/candidates.js';
import type { Args } from '../machines/mailbox.js';
import { optionsOf, unlessRefused } from '../machines/options.js';
import type { ModelEvent } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { encode, encodeArgs } from './codec.js';
import { isForPlayers, sendAsPlayer, shareWithBy } from './player-events.js';
import type { ViewOption } from './view.js';

type IdOf = (entity: Entity) => number | undefined;

/** By their JSON, with numbers in order. */
function sorted<Item>(items: readonly Item[]): Item[] {
  const keyOf = (item: Item): string =>
    JSON.stringify(item).replace(/\d+/g, (digits) => digits.padStart(16, '0'));
  const keyed = items.map((item) => [keyOf(item), item] as const);
  return keyed.sort(([a], [b]) => (a < b ? -1 : Number(a > b))).map(([, item]) => item);
}

function isTakenByPlayer(instance: Instance, event: ModelEvent, args: Args): boolean {
  const send = (): boolean => (sendAsPlayer(instance, event, args), true);
  return unlessRefused(() => instance.engine.rehearse(send), false);
}

export class Offers {
  readonly #idOf: IdOf;
  /** The order of a domain may follow a secret. */
  readonly #arrange: <Item>(items: readonly Item[]) => readonly Item[];

  constructor(idOf: IdOf, hasSecrets: boolean) {
    this.#idOf = idOf;
    this.#arrange = hasSecrets ? sorted : (items) => items;
  }

  /** With the viewer named as the sender. An event whose code throws is not offered. */
  of(instance: Instance): ViewOption[] {
    return [...instance.type.events.values()].filter(isForPlayers).flatMap((event) => {
      try {
        return this.#arrange(this.#ofEvent(instance, event));
      } catch (error) {
        instance.engine.onError(error);
        return [];
      }
    });
  }

  #ofEvent(instance: Instance, event: ModelEvent): ViewOption[] {
    const share = shareWithBy(instance, event);
    if (share === 'none') return [];
    return optionsOf(instance, [event]).flatMap(({ args, open }): ViewOption[] => {
      const { name, parameters } = event;
      if (open) return [{ event: name, args: {}, open, choices: this.#choices(instance, event) }];
      const encoded = encodeArgs(event, args, this.#idOf);
      if (Object.keys(encoded).length < parameters.length) return [];
      const isAllowed = share === 'all' || isTakenByPlayer(instance, event, args);
      return isAllowed ? [{ event: name, args: encoded }] : [];
    });
  }

  #choices(instance: Instance, event: ModelEvent): Record<string, readonly Json[]> {
    const entries = event.parameters.flatMap((parameter) => {
      const domains = transitionsOn(instance, event).map((transition) =>
        unlessRefused(() => domainOf(instance, transition, parameter, openBut(event)), []),
      );
      if (domains.includes(null)) return [];
      const values = [...new Set(domains.flatMap((domain) => [...domain!]))];
      const listed = encode({ list: parameter.type }, values, this.#idOf) as Json[];
      return [[parameter.name, this.#arrange(listed)] as const];
    });
    return Object.fromEntries(entries);
  }
}
