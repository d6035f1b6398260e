// Gets the reason for an event's refusal where `send` would give none.

import type { ModelEvent } from '../model/members.js';
import { objection, type Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { mayPass, openBut, unlessOpen } from './candidates.js';
import { send, takeNow } from './events.js';
import { Hearing, stateReason } from './hearing.js';
import type { Args } from './mailbox.js';
import { plansFor } from './transitions.js';

/** A queued machine lets an event that it cannot take go by in silence. Its sender is told why. */
export function sendOrRefuse(instance: Instance, event: ModelEvent, args: Args): void {
  const refused = send(instance, event.name, args) ? null : takeNow(instance, event, args);
  if (refused) throw refused.word();
}

/** Why the state, the sender or a guard that needs no argument stands in the way. */
export function outrightRefusal(instance: Instance, event: ModelEvent): Refusal | null {
  const hearing = new Hearing(instance, openBut(event), mayPass);
  const plans = plansFor(instance, event, hearing);
  if (plans.some((plan) => plan?.fires)) return null;
  const refused = hearing.objection(event, plans);
  const plainly = (): string => stateReason(instance, event);
  // Its own reason may name an argument.
  return (
    unlessOpen(() => refused.word(), null) ??
    objection(refused.kind, instance.entity, event.source, plainly).word()
  );
}
