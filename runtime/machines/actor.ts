// An entity's machine as an XState actor, for tools and hooks that expect one.

import {
  toObserver,
  type ActorRef,
  type AnyActorRef,
  type AnyMachineSnapshot,
  type EventObject,
  type MachineSnapshot,
  type MetaObject,
  type Observer,
  type StateSchema,
  type StateValue,
  type Subscription,
} from 'xstate';
import type { Entity } from '../entity.js';
import type { Machine } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { send } from './events.js';
import { argsOf, type MachineContext, type MachineEvent } from './rules.js';
import { machineNamed } from './states.js';
import { positionOf } from './transitions.js';

type EventOf<Self extends Entity> = Extract<MachineEvent<Self['$types']['events']>, EventObject>;

export type EntityActor<Self extends Entity, Name extends keyof Self> = ActorRef<
  MachineSnapshot<
    MachineContext<Self>,
    EventOf<Self>,
    Record<string, AnyActorRef>,
    Extract<Self[Name], StateValue>,
    string,
    undefined,
    MetaObject,
    StateSchema
  >,
  EventOf<Self>
>;

type Listener<Value> = Observer<Value> | ((value: Value) => void);

class MachineActor {
  readonly id: string;
  readonly sessionId: string;
  readonly src: Machine['logic'];
  readonly #instance: Instance;
  readonly #machine: Machine;
  #latest: { readonly position: unknown; readonly snapshot: AnyMachineSnapshot } | undefined;

  constructor(instance: Instance, machine: Machine) {
    this.id = this.sessionId = `${instance.label}.${machine.name}`;
    this.src = machine.logic;
    this.#instance = instance;
    this.#machine = machine;
  }

  /** As with any actor, an event that is not taken is ignored. `world.send` tells why. */
  readonly send = (event: EventObject): void => {
    const instance = this.#instance;
    if (!instance.type.events.has(event.type)) return;
    instance.engine.world.transact(() => send(instance, event.type, argsOf(event)));
  };

  /** The same object until the state changes. */
  getSnapshot(): AnyMachineSnapshot {
    const position = positionOf(this.#instance, this.#machine) ?? this.#machine.chart.start.next;
    if (this.#latest?.position !== position) {
      const snapshot = this.#machine.chart.snapshot(position, { entity: this.#instance.entity });
      this.#latest = { position, snapshot };
    }
    return this.#latest.snapshot;
  }

  getPersistedSnapshot(): unknown {
    return this.src.getPersistedSnapshot(this.getSnapshot());
  }

  subscribe(listener: Listener<AnyMachineSnapshot>): Subscription {
    return this.select((snapshot) => snapshot).subscribe(listener);
  }

  select<Value>(
    selector: (snapshot: AnyMachineSnapshot) => Value,
    areEqual: (a: Value, b: Value) => boolean = Object.is,
  ): { get(): Value; subscribe(listener: Listener<Value>): Subscription } {
    const get = (): Value => selector(this.getSnapshot());
    const subscribe = (listener: Listener<Value>): Subscription => {
      const observer = toObserver(listener);
      let last = get();
      const unsubscribe = this.#instance.engine.effects.subscribe(() => {
        const value = get();
        if (!areEqual(last, value)) observer.next?.((last = value));
      });
      return { unsubscribe };
    };
    return { get, subscribe };
  }

  /** A model's machine emits nothing. */
  on(): Subscription {
    return { unsubscribe() {} };
  }

  /** It runs for as long as its entity lives. */
  start(): void {}
  stop(): void {}

  toJSON(): object {
    return { xstate$$type: 1, id: this.id };
  }

  ['@@observable'](): this {
    return this;
  }
}

const actors = new WeakMap<Instance, Map<Machine, MachineActor>>();

export function actorOf(instance: Instance, name: string): unknown {
  const machine = machineNamed(instance, name);
  let known = actors.get(instance);
  if (!known) actors.set(instance, (known = new Map()));
  if (!known.has(machine)) known.set(machine, new MachineActor(instance, machine));
  return known.get(machine);
}
