// Gives restored entities what is new to them, as creation would have: initial values, then the
// entry actions and timers of their machines.

import { addToAgenda, agendaOf } from '../machines/agenda.js';
import { deliverLater, signal } from '../machines/events.js';
import { mailboxOf, type Mailbox } from '../machines/mailbox.js';
import { carryOut, positionOf } from '../machines/transitions.js';
import type { Attribute, End } from '../model/members.js';
import { messageFrom } from '../snapshot/restore-machines.js';
import { storeAttribute } from '../step/attributes.js';
import { execute } from '../step/code.js';
import type { Engine } from '../step/engine.js';
import { replaceEnd } from '../step/links.js';
import { attachSide, detachSide, partnersOf } from '../store/ends.js';
import type { Instance } from '../store/instance.js';
import { messageOf } from '../values/message.js';
import { compareValues, own } from '../values/plain.js';
import { MISFIT } from '../values/types.js';
import { convert, isEmpty } from './attributes.js';
import type { Draft, Start } from './draft.js';
import type { FormerMember } from './former.js';
import type { Losses } from './losses.js';
import type { Repair } from './repair.js';

function initialise(instance: Instance, member: Attribute | End, losses: Losses): void {
  const { name, source } = member;
  const store = (value: unknown): unknown =>
    member.kind === 'end'
      ? replaceEnd(instance, member, value)
      : storeAttribute(instance, member, value);
  try {
    instance.engine.atomically(() =>
      execute(instance, source, (self) => store(member.initial!(self)), undefined),
    );
  } catch (error) {
    losses.add('required', name, source, instance, (who) => {
      return `The ${name} of ${who} can only start blank, as its initial value fails: ${messageOf(error)}`;
    });
  }
}

/** An end that was already sorted by the same attribute keeps the order that it has. */
function sortIfNew(instance: Instance, end: End, origin: FormerMember | undefined): void {
  const { sortedBy } = end;
  if (sortedBy === undefined || !end.many || (origin && !origin.note)) return;
  const partners = partnersOf(instance, end);
  const key = partners[0]?.type.members.get(sortedBy) as Attribute | undefined;
  const was = origin?.note!['sorted'];
  if (was && (was === sortedBy || was === key?.was)) return;
  const keyOf = ({ entity }: Instance): unknown => Reflect.get(entity, sortedBy);
  for (const partner of partners.sort((a, b) => compareValues(keyOf(a), keyOf(b)))) {
    detachSide(instance, end, partner);
    attachSide(instance, end, partner, null);
  }
}

function refillPool(instance: Instance, { stored }: Draft, losses: Losses): void {
  for (const waiting of stored.pool ?? []) {
    const event = instance.type.events.get(waiting.event);
    const args = (event?.parameters ?? []).map(({ name, type }) => {
      const converted = convert(type, own(waiting.args, name));
      return [name, converted === MISFIT ? own(waiting.args, name) : converted] as const;
    });
    try {
      const message = messageFrom(instance, { ...waiting, args: Object.fromEntries(args) });
      addToAgenda(instance, 'pool', message);
      for (const [name, value] of Object.entries(waiting.args)) {
        if (isEmpty(value) || args.some(([kept]) => kept === name)) continue;
        losses.add('event', `${waiting.event} ${name}`, event!.source, instance, (who) => {
          return `The event ${waiting.event} that waits for ${who} cannot keep its ${name}: that parameter is gone`;
        });
      }
    } catch {
      losses.add('event', waiting.event, event?.source ?? null, instance, (who) => {
        return `The event ${waiting.event} that waits for ${who} cannot be kept: it no longer fits`;
      });
    }
  }
}

/** An older entity's entry actions may already have moved this machine on. */
function start(instance: Instance, { machine, entered, events }: Start, mailbox: Mailbox): void {
  const next = positionOf(instance, machine)!;
  const states = entered.filter((state) => next.active.has(state));
  const running = agendaOf(instance).timers.map(({ trigger }) => trigger);
  const repeated = [...next.active]
    .flatMap(({ triggers }) => triggers)
    .filter((trigger) => events.includes(trigger.event) && !running.includes(trigger))
    .filter(({ rule }) => rule.kind.startsWith('after'));
  const plan = {
    fires: true,
    taken: [],
    refusal: null,
    exited: states,
    actions: [],
    repeated,
    next,
    entered: states.map((state) => ({ state, actions: state.entry })),
  };
  carryOut(instance, machine, plan, {});
  for (const state of next.active) {
    if (events.includes(state.automatic!)) mailbox.entered.put({ machine, state });
  }
}

function startAll(instance: Instance, starts: readonly Start[]): void {
  const mailbox = mailboxOf(instance);
  const { entered, messages } = mailbox;
  try {
    for (const one of starts) start(instance, one, mailbox);
  } finally {
    instance.mailbox = null;
  }
  for (let next = entered.take(); next && instance.alive; next = entered.take()) {
    signal(instance, next.machine, next.state.automatic!, next.state.source);
  }
  for (let next = messages.take(); next; next = messages.take()) {
    deliverLater(next);
  }
}

export function complete(
  { extents }: Engine,
  drafts: readonly Draft[],
  repair: Repair,
  losses: Losses,
): void {
  const forEach = (work: (instance: Instance, draft: Draft) => void): void => {
    for (const draft of drafts) {
      const instance = extents.get(draft.id);
      if (instance) work(instance, draft);
    }
  };
  // The model's code counts on the partners that its multiplicities promise.
  const awaited = new Map(drafts.map(({ id, unset }) => [id, unset]));
  repair.keepBounds((instance, end) => !awaited.get(instance.id)?.includes(end));
  for (const isComputed of [false, true]) {
    forEach((instance, { unset }) => {
      for (const member of unset) {
        if (member.initial!.length > 0 === isComputed) initialise(instance, member, losses);
      }
    });
  }
  repair.keepStructure();
  forEach((instance, draft) => {
    refillPool(instance, draft, losses);
    for (const end of instance.type.ends) {
      repair.attempt(instance, end.source, () => sortIfNew(instance, end, draft.origins.get(end)));
    }
    for (const machine of instance.type.machines) {
      if (!positionOf(instance, machine)!.isFinal) continue;
      repair.drop(instance, 'final', machine.source, `its ${machine.name} is in a final state`);
    }
  });
  repair.keepBounds();
  forEach((instance, { starts }) => {
    const source = starts[0]?.machine.source;
    if (source) repair.attempt(instance, source, () => startAll(instance, starts));
  });
}
