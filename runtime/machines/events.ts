// Sends events: checks their arguments, and lets each entity finish one before it takes the next.

import type { Machine, ModelEvent } from '../model/members.js';
import { concerning, objection, Refusal, type Objection, type SourcePlace } from '../refusal.js';
import { Budget } from '../step/budget.js';
import { isModelCode } from '../step/code.js';
import { intercept } from '../step/injections.js';
import { blame } from '../step/taps.js';
import type { Instance } from '../store/instance.js';
import { own } from '../values/plain.js';
import { admit, describe, MISFIT, misfitReason } from '../values/types.js';
import { addToAgenda, agendaOf, dropFromAgenda } from './agenda.js';
import { Queue, type Args, type Mailbox, type Message } from './mailbox.js';
import { carryOut, positionOf, take } from './transitions.js';

const LARGEST_POOL = 10_000;
const NO_ARGS: Args = Object.freeze({});

export function eventNamed(instance: Instance, name: string): ModelEvent {
  const { events } = instance.type;
  const event = events.get(name);
  if (event) return event;
  const known = [...events.keys()].join(', ') || 'none';
  throw new TypeError(`${instance.type.name} has no event ${describe(name)}. It has ${known}`);
}

function admitArgs(instance: Instance, event: ModelEvent, given: object): Args {
  const args: Record<string, unknown> = { ...given };
  const refuse = (reason: string, ...about: string[]): Refusal =>
    concerning(about, new Refusal('type', instance.entity, event.source, reason));
  for (const { name, type } of event.parameters) {
    const value = own(args, name);
    const admitted = admit(type, value, instance.engine);
    if (admitted === MISFIT) {
      throw refuse(
        misfitReason(`The argument ${name} of ${event.name}`, type, value, instance.engine),
        name,
      );
    }
    if (admitted !== value) args[name] = admitted;
  }
  const names = Object.keys(args);
  if (names.length > event.parameters.length) {
    const stranger = names.find((name) => !event.parameters.some((known) => known.name === name));
    throw refuse(`${event.name} has no argument ${describe(stranger)}`);
  }
  return args;
}

/** False once an entity among the arguments has been deleted. */
export function stillFits({ instance, event, args }: Message): boolean {
  return event.parameters.every(
    ({ name, type }) => admit(type, args[name], instance.engine) !== MISFIT,
  );
}

function hasTransitionFor(instance: Instance, event: ModelEvent): boolean {
  return event.machines.some((machine) =>
    positionOf(instance, machine)
      ?.transitionsOn(event.name)
      .some((transition) => !transition.goesNowhere),
  );
}

function takeWithInjections(instance: Instance, event: ModelEvent, args: Args): Objection | null {
  if (!instance.type.injections('send', event.name)) return take(instance, event, args);
  const names = event.parameters.map(({ name }) => name);
  let refused: Objection | null = null;
  const given = names.map((name) => args[name]);
  const veto = intercept(instance, 'send', event.name, given, (...passed) => {
    const changed = Object.fromEntries(names.map((name, index) => [name, passed[index]]));
    refused = take(instance, event, admitArgs(instance, event, changed));
    return refused === null;
  });
  return veto ?? refused;
}

/** Takes an event whose turn has come. A pooled one that the state has no use for waits on. */
function receive(message: Message): Objection | null {
  const { instance, event, args } = message;
  const refused = takeWithInjections(instance, event, args);
  const waits = refused && event.delivery === 'pooled' && 'unhandled' in refused;
  if (!waits || hasTransitionFor(instance, event)) return refused;
  if (agendaOf(instance).pool.length >= LARGEST_POOL) {
    const reason = `${instance.label} already has ${LARGEST_POOL} events waiting`;
    throw new Refusal('state', instance.entity, event.source, reason);
  }
  addToAgenda(instance, 'pool', message);
  return null;
}

function nextFromPool(instance: Instance): Message | undefined {
  const { pool } = agendaOf(instance);
  if (pool.length === 0) return undefined;
  const wanted = [...instance.type.events.values()].filter((event) =>
    hasTransitionFor(instance, event),
  );
  const next = pool.find(({ event }) => wanted.includes(event));
  if (next) dropFromAgenda(instance, 'pool', (message) => message === next);
  return next;
}

/** Automatic transitions go first, then pooled events, then those sent in mid-transition. */
function drain(instance: Instance, mailbox: Mailbox): void {
  let budget: Budget | undefined;
  while (instance.alive) {
    const entered = mailbox.entered?.take();
    if (entered) {
      const { machine, state } = entered;
      (budget ??= new Budget()).spend(instance, state.source);
      take(
        instance,
        { name: state.automatic!, source: state.source, machines: [machine] },
        NO_ARGS,
      );
      continue;
    }
    const pooled = nextFromPool(instance);
    // A snapshot cannot keep an event whose sender is gone, so a running world drops it too.
    if (pooled?.sender?.$deleted) continue;
    const message = pooled ?? mailbox.messages?.take();
    if (!message) return;
    (budget ??= new Budget()).spend(instance, message.event.source);
    if (stillFits(message)) instance.engine.as(message.sender, () => receive(message));
  }
}

function runToCompletion<Result>(instance: Instance, work: () => Result): Result {
  // Only an attempt made in mid-transition gets here with a mailbox open.
  const outer = instance.mailbox;
  const mailbox: Mailbox = (instance.mailbox = {});
  try {
    const result = work();
    drain(instance, mailbox);
    return result;
  } finally {
    instance.mailbox = outer;
  }
}

/** Returns why the event was not taken, or null if it was taken or is waiting. */
function offer(instance: Instance, event: ModelEvent, given: object): Objection | null {
  const { engine, mailbox } = instance;
  if (!instance.alive) {
    const reason = `${instance.label} has been deleted, so it cannot ${event.name}`;
    return objection('deleted', instance.entity, event.source, () => reason);
  }
  const args = admitArgs(instance, event, given);
  const message: Message = { instance, event, args, sender: engine.sender };
  if (mailbox) (mailbox.messages ??= new Queue(engine.journal)).put(message);
  else if (event.delivery !== 'direct' && isModelCode()) engine.queued.put(message);
  else return runToCompletion(instance, () => receive(message));
  return null;
}

export function send(instance: Instance, name: string, args: object): boolean {
  const event = eventNamed(instance, name);
  return instance.engine.atomically(() => {
    try {
      const refused = offer(instance, event, args);
      if (!refused) return true;
      if (isModelCode() || (event.delivery !== 'direct' && 'unhandled' in refused)) return false;
      throw refused.word();
    } catch (error) {
      blame(error, instance, name, args);
      throw error;
    }
  });
}

/** Takes an event now or not at all, which is what `options` asks about. */
export function takeNow(instance: Instance, event: ModelEvent, given: object): Objection | null {
  const args = admitArgs(instance, event, given);
  return runToCompletion(instance, () => takeWithInjections(instance, event, args));
}

/** Delivers an event that model code sent to a queued or pooled machine. */
export function deliverLater(message: Message): void {
  const { instance, sender } = message;
  if (!instance.alive || !stillFits(message)) return;
  instance.engine.as(sender, () => runToCompletion(instance, () => receive(message)));
}

/** Sends one machine a private event, and tells whether a transition took it. */
export function signal(
  instance: Instance,
  machine: Machine,
  name: string,
  source: SourcePlace,
): boolean {
  const address = { name, source, machines: [machine] };
  return runToCompletion(instance, () => take(instance, address, NO_ARGS) === null);
}

export function startMachines(instance: Instance): void {
  const { machines, activities } = instance.type;
  for (const activity of activities) addToAgenda(instance, 'runs', { activity, within: null });
  if (machines.length === 0) return;
  runToCompletion(instance, () => {
    for (const machine of machines) carryOut(instance, machine, machine.chart.start, NO_ARGS);
  });
}
