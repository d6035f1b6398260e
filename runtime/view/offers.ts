// What a viewer can send an entity now.

import type { Json } from '../desk/desk.js';
import type { Entity } from '../entity.js';
import { domainOf, mayPass, openBut, transitionsOn } from '../machines/candidates.js';
import type { Args } from '../machines/mailbox.js';
import { optionsOf, unlessRefused } from '../machines/options.js';
import type { Transition } from '../machines/position.js';
import type { ModelEvent } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { encode, encodeArgs } from './codec.js';
import { compareJson } from './json-order.js';
import { layoutOf } from './layout.js';
import { hasBy, sendAsPlayer, shareWithBy } from './player-events.js';
import type { ViewOption } from './view.js';

type IdOf = (entity: Entity) => number | undefined;

function isTakenByPlayer(instance: Instance, event: ModelEvent, args: Args): boolean {
  const send = (): boolean => (sendAsPlayer(instance, event, args), true);
  return unlessRefused(() => instance.engine.rehearse(send), false);
}

/** Those that might take the event from this sender. The others' domains are not theirs to know. */
function openTo(instance: Instance, event: ModelEvent): Transition[] {
  const mightPass = ({ guards }: Transition): boolean =>
    unlessRefused(() => guards.every((guard) => mayPass(instance, guard, openBut(event))), false);
  return transitionsOn(instance, event).filter(hasBy).filter(mightPass);
}

export class Offers {
  readonly #idOf: IdOf;
  /** The order of a domain may follow a secret. */
  readonly #arrange: <Item>(items: readonly Item[]) => readonly Item[];

  constructor(idOf: IdOf, hasSecrets: boolean) {
    this.#idOf = idOf;
    this.#arrange = hasSecrets ? (items) => items.toSorted(compareJson) : (items) => items;
  }

  /** With the viewer named as the sender. An event whose code throws is not offered. */
  of(instance: Instance): ViewOption[] {
    let options: ViewOption[] = [];
    for (const event of layoutOf(instance.engine.classes, instance.type).playerEvents) {
      try {
        options = options.concat(this.#arrange(this.#ofEvent(instance, event)));
      } catch (error) {
        instance.engine.onError(error);
      }
    }
    return options;
  }

  #ofEvent(instance: Instance, event: ModelEvent): ViewOption[] {
    const share = shareWithBy(instance, event);
    if (share === 'none') return [];
    const offered: ViewOption[] = [];
    for (const { args, open } of optionsOf(instance, [event])) {
      // An open event has no other option.
      if (open) return this.#open(instance, event);
      const encoded = encodeArgs(event, args, this.#idOf);
      if (Object.keys(encoded).length < event.parameters.length) continue;
      const isAllowed = share === 'all' || isTakenByPlayer(instance, event, args);
      if (isAllowed) offered.push({ event: event.name, args: encoded });
    }
    return offered;
  }

  #open(instance: Instance, event: ModelEvent): ViewOption[] {
    const transitions = openTo(instance, event);
    if (transitions.length === 0) return [];
    const entries = event.parameters.flatMap((parameter) => {
      const domains = transitions.map((transition) =>
        unlessRefused(() => domainOf(instance, transition, parameter, openBut(event)), []),
      );
      if (domains.includes(null)) return [];
      const values = [...new Set(domains.flatMap((domain) => [...domain!]))];
      const listed = encode({ list: parameter.type }, values, this.#idOf) as Json[];
      return [[parameter.name, this.#arrange(listed)] as const];
    });
    return [{ event: event.name, args: {}, open: true, choices: Object.fromEntries(entries) }];
  }
}
