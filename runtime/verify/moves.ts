// The moves that could be made: every event of every entity, by each sender, with each argument.

import { Decimal } from '../index.js';
import {
  domainOf,
  evaluate,
  instanceOf,
  isEntity,
  isForPlayers,
  openBut,
  transitionsOn,
  unlessOpen,
  unlessRefused,
  type Args,
  type Instance,
  type ModelClass,
  type ModelEvent,
  type Transition,
} from '../workings.js';
import type { Sent } from './coverage.js';
import { Dice } from './digest.js';
import { identityOf } from './fingerprint.js';
import { moreSamples, rangeOf, rulesOf, samplesOf } from './samples.js';
import type { Sending, Stage } from './stage.js';

/** If an event's samples make more combinations than this, only `FEW` are tried in a position. */
const MOST_COMBINATIONS = 150;
const FEW = 8;
const MOST_CANDIDATES = 1_000_000;

/** An event of an entity, in a state that has a transition for it. */
export interface Opening {
  readonly instance: Instance;
  readonly event: ModelEvent;
}

export function nameOf(type: ModelClass, event: ModelEvent): string {
  return `${type.name}.${event.name}`;
}

/** The same for equal arguments. Those of an external type are equal only to themselves. */
function keyOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(keyOf).join()}]`;
  if (typeof value === 'string') return JSON.stringify(value);
  const isObject = Object(value) === value && !(value instanceof Decimal);
  return isObject ? `#${identityOf(value as object)}` : String(value);
}

export class Moves {
  /** The events that the model's own code has been seen to send. */
  readonly internal = new Set<string>();
  /** The events whose arguments were sampled. */
  readonly sampled = new Set<string>();
  /** Whether the last call of `of` sampled. */
  hasSampled = false;
  readonly #stage: Stage;
  /** The transitions that those took. In any other state, such an event is still an outside one. */
  readonly #taken = new Set<Transition>();
  readonly #ranges = new WeakMap<Transition, Map<string, number[] | null>>();

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** What the scenario says of an event, under its class or an ancestor. */
  wishFor(type: ModelClass, event: ModelEvent): boolean | readonly Args[] | undefined {
    const { events } = this.#stage.scenario;
    if (!events) return undefined;
    return (
      events[nameOf(type, event)] ?? (type.parent ? this.wishFor(type.parent, event) : undefined)
    );
  }

  /** Notes that the model sent an event, and tells whether it was taken for an outside one so far. */
  noteInternal({ type, event, taken }: Sent): boolean {
    if (isForPlayers(event) || taken.every((one) => this.#taken.has(one))) return false;
    if (this.wishFor(type, event) !== undefined) return false;
    this.internal.add(nameOf(type, event));
    for (const transition of taken) this.#taken.add(transition);
    return true;
  }

  openings(): Opening[] {
    const openings: Opening[] = [];
    for (const instance of this.#stage.engine.extents.everything()) {
      for (const event of instance.type.events.values()) {
        const isOpen = transitionsOn(instance, event).length > 0 && this.#isSent(instance, event);
        if (isOpen) openings.push({ instance, event });
      }
    }
    return openings;
  }

  /** Those that its domains allow. Guards are left to the trial. `dice` choose among many samples. */
  of({ instance, event }: Opening, dice?: Dice): Sending[] {
    const { room, here, engine } = this.#stage;
    const sending = (args: Args, sender: Instance | null): Sending => ({
      kind: 'send',
      instance,
      event,
      args,
      sender,
    });
    this.hasSampled = false;
    if (room?.isServers(instance, event)) {
      return room.argumentsFor(event, here.seats).map((args) => sending(args, null));
    }
    const moves: Sending[] = [];
    const transitions = transitionsOn(instance, event);
    const listed = transitions.length > 1 ? new Set<string>() : null;
    for (const transition of transitions) {
      for (const sender of this.#senders(instance, event, transition)) {
        const list = (): Args[] => this.#arguments(instance, event, transition, dice);
        for (const args of engine.as(sender?.entity ?? null, () => unlessRefused(list, []))) {
          if (listed) {
            const key = keyOf([sender?.id, ...event.parameters.map(({ name }) => args[name])]);
            if (listed.has(key)) continue;
            listed.add(key);
          }
          moves.push(sending(args, sender));
        }
      }
    }
    return moves;
  }

  #isSent(instance: Instance, event: ModelEvent): boolean {
    const { room, scenario } = this.#stage;
    if (this.wishFor(instance.type, event) === false) return false;
    if (!room) return !transitionsOn(instance, event).some((one) => this.#taken.has(one));
    if (!room.isServers(instance, event)) return isForPlayers(event);
    return event.name === 'join' || scenario.leaving === true;
  }

  #senders(instance: Instance, event: ModelEvent, transition: Transition): (Instance | null)[] {
    const { room, here, engine } = this.#stage;
    const by = transition.guards.find((guard) => guard.kind === 'sender');
    if (!by) return room ? [] : [null];
    const named = (): Instance[] => {
      const allowed = evaluate(instance, by.source, by.values, openBut(event) as never);
      return (isEntity(allowed) ? [allowed] : [...(allowed ?? [])])
        .filter(isEntity)
        .map(instanceOf);
    };
    const present = room?.senders(here.seats);
    // A `by` that needs an argument or the sender could name anyone.
    const allowed = /\$(sender|viewer)/.test(by.text) ? null : unlessOpen(named, null);
    if (!allowed) return present ?? engine.extents.everything();
    return present?.filter((player) => allowed.includes(player)) ?? allowed;
  }

  #arguments(instance: Instance, event: ModelEvent, transition: Transition, dice?: Dice): Args[] {
    const wish = this.wishFor(instance.type, event);
    const given = typeof wish === 'object' ? wish : [{}];
    const samples = new Map<string, readonly unknown[]>();
    const sample = ({ name, type }: ModelEvent['parameters'][number]): readonly unknown[] => {
      if (!samples.has(name)) {
        const usual = samplesOf(type, instance.engine, rulesOf(instance.type, [transition]));
        samples.set(name, dice ? [...usual, ...moreSamples(type, dice)] : usual);
      }
      return samples.get(name)!;
    };
    const extend = (start: Args, choose: (values: readonly unknown[]) => readonly unknown[]) =>
      event.parameters.reduce<Args[]>(
        (lists, parameter) => {
          const { name, type } = parameter;
          if (Object.hasOwn(start, name)) return lists;
          const longer: Args[] = [];
          for (const args of lists) {
            let values =
              domainOf(instance, transition, parameter, args) ??
              (type === 'Integer' ? this.#range(name, transition) : null);
            if (!values) {
              values = choose(sample(parameter));
            }
            for (const value of values) longer.push({ ...args, [name]: value });
            if (longer.length > MOST_CANDIDATES) throw tooMany(event);
          }
          return longer;
        },
        [start],
      );

    return given.flatMap((start) => {
      const likeliest = extend(start, (values) => values.slice(0, 1));
      if (samples.size === 0) return likeliest;
      this.hasSampled = true;
      this.sampled.add(nameOf(instance.type, event));
      const combinations = [...samples.values()].reduce((all, { length }) => all * length, 1);
      const thrown = dice ?? new Dice(0);
      const lists =
        combinations <= MOST_COMBINATIONS
          ? extend(start, (values) => values)
          : Array.from({ length: FEW }, () =>
              extend(start, (values) => [thrown.pick(values)]),
            ).flat();
      const schema = this.#stage.generated.schemas[instance.type.name]?.events[event.name];
      return lists.filter((args) => !schema?.safeParse(args).error);
    });
  }

  #range(name: string, transition: Transition): number[] | null {
    let ranges = this.#ranges.get(transition);
    if (!ranges) this.#ranges.set(transition, (ranges = new Map<string, number[] | null>()));
    if (!ranges.has(name)) ranges.set(name, rangeOf(name, transition));
    return ranges.get(name)!;
  }
}

function tooMany({ name, source }: ModelEvent): Error {
  return new RangeError(
    `${name} (${source}) has over ${MOST_CANDIDATES} combinations of arguments. Narrow them with "in".`,
  );
}
