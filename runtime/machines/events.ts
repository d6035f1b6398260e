// Sends events: checks their arguments, and lets each entity finish one before it takes the next.

import type { Machine, ModelEvent } from '../model/members.js';
import { objection, Refusal, type Objection, type SourcePlace } from '../refusal.js';
import { Budget } from '../step/budget.js';
import { isModelCode } from '../step/code.js';
import { intercept } from '../step/injections.js';
import { blame } from '../step/taps.js';
import type { Instance } from '../store/instance.js';
import { describe } from '../values/types.js';
import { addToAgenda, agendaOf, dropFromAgenda } from './agenda.js';
import { admitArgs, admitOwnArgs, stillFits } from './arguments.js';
import { mailboxOf, type Args, type Message } from './mailbox.js';
import { carryOut, fire, positionOf, take, type Plans } from './transitions.js';

const LARGEST_POOL = 10_000;
const NO_ARGS: Args = Object.freeze({});

export function eventNamed(instance: Instance, name: string): ModelEvent {
  return instance.type.events.get(name) ?? failToFind(instance, name);
}

function failToFind({ type }: Instance, name: string): never {
  const known = [...type.events.keys()].join(', ') || 'none';
  throw new TypeError(`${type.name} has no event ${describe(name)}. It has ${known}`);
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
  return takeWithin(instance, event, args);
}

function takeWithin(instance: Instance, event: ModelEvent, args: Args): Objection | null {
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
function drain(instance: Instance): void {
  const mailbox = mailboxOf(instance);
  let budget: Budget | undefined;
  while (instance.alive) {
    const entered = mailbox.entered.take();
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
    const message = pooled ?? mailbox.messages.take();
    if (!message) return;
    (budget ??= new Budget()).spend(instance, message.event.source);
    if (stillFits(message)) instance.engine.as(message.sender, () => receive(message));
  }
}

function runToCompletion<Given extends unknown[], Result>(
  instance: Instance,
  work: (instance: Instance, ...given: Given) => Result,
  ...given: Given
): Result {
  // Only an attempt made in mid-transition gets here with a mailbox open.
  const outer = instance.mailbox;
  instance.mailbox = 'empty';
  try {
    const result = work(instance, ...given);
    const hasMail = (instance.mailbox as Instance['mailbox']) !== 'empty';
    if (hasMail || agendaOf(instance).pool.length > 0) drain(instance);
    return result;
  } finally {
    instance.mailbox = outer;
  }
}

function receiveWhole(message: Message): Objection | null {
  return runToCompletion(message.instance, () => receive(message));
}

/** Returns why the event was not taken, or null if it was taken or is waiting. */
function offer(instance: Instance, event: ModelEvent, args: Args): Objection | null {
  const { engine, mailbox } = instance;
  const isDirect = event.delivery === 'direct';
  if (mailbox === null && isDirect)
    return runToCompletion(instance, takeWithInjections, event, args);
  const message: Message = { instance, event, args, sender: engine.sender };
  if (mailbox !== null) mailboxOf(instance).messages.put(message);
  else if (isModelCode()) engine.queued.put(message);
  else return receiveWhole(message);
  return null;
}

function deleted({ entity, label }: Instance, { name, source }: ModelEvent): Objection {
  const reason = `${label} has been deleted, so it cannot ${name}`;
  return objection('deleted', entity, source, () => reason);
}

function senderWith(admit: (instance: Instance, event: ModelEvent, given: Args) => Args) {
  return (instance: Instance, event: ModelEvent, given: Args): boolean => {
    try {
      const refused = instance.alive
        ? offer(instance, event, admit(instance, event, given))
        : deleted(instance, event);
      if (!refused) return true;
      if (isModelCode() || (event.delivery !== 'direct' && 'unhandled' in refused)) return false;
      throw refused.word();
    } catch (error) {
      blame(error, instance, event.name, given);
      throw error;
    }
  };
}

const sendAny = senderWith(admitArgs);
const sendFitting = senderWith(admitOwnArgs);

export function send(instance: Instance, name: string, args: object): boolean {
  return instance.engine.change(sendAny, instance, eventNamed(instance, name), args as Args);
}

/** For a generated method, which has just gathered its parameters in `args`. */
export function sendOwn(instance: Instance, name: string, args: object): boolean {
  return instance.engine.change(sendFitting, instance, eventNamed(instance, name), args as Args);
}

/** Takes an event now or not at all, which is what `options` asks about. */
export function takeNow(instance: Instance, event: ModelEvent, given: object): Objection | null {
  return runToCompletion(instance, takeWithInjections, event, admitArgs(instance, event, given));
}

/** As `takeNow`, for an event with no injections whose guards have given these plans. */
export function takeAsPlanned(
  instance: Instance,
  event: ModelEvent,
  args: Args,
  plans: Plans,
): void {
  runToCompletion(instance, fire, event, args, plans);
}

/** Delivers an event that model code sent to a queued or pooled machine. */
export function deliverLater(message: Message): void {
  const { instance, sender } = message;
  if (!instance.alive || !stillFits(message)) return;
  instance.engine.as(sender, () => receiveWhole(message));
}

/** Sends one machine a private event, and tells whether a transition took it. */
export function signal(
  instance: Instance,
  machine: Machine,
  name: string,
  source: SourcePlace,
): boolean {
  const address = { name, source, machines: [machine] };
  return runToCompletion(instance, take, address, NO_ARGS) === null;
}

function enterFirstStates(instance: Instance): void {
  for (const machine of instance.type.machines) {
    carryOut(instance, machine, machine.chart.start, NO_ARGS);
  }
}

export function startMachines(instance: Instance): void {
  const { machines, activities } = instance.type;
  for (const activity of activities) addToAgenda(instance, 'runs', { activity, within: null });
  if (machines.length > 0) runToCompletion(instance, enterFirstStates);
}
