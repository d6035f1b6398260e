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

/** Only a polyfill defines `Symbol.observable`. */
const OBSERVABLE = (Reflect.get(Symbol, 'observable') as symbol | undefined) ?? '@@observable';

class MachineActor {
  readonly id: string;
  readonly sessionId: string;
  readonly src: Machine['logic'];
  readonly #instance: Instance;
  readonly #machine: Machine;
  #latest: { position: unknown; stopped: boolean; snapshot: AnyMachineSnapshot } | undefined;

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

  /** What XState's `sendTo` calls. */
  readonly _send = this.send;

  /** The same object until the state changes. That of a deleted entity is `stopped`. */
  getSnapshot(): AnyMachineSnapshot {
    const { entity } = this.#instance;
    const { chart } = this.#machine;
    const position = positionOf(this.#instance, this.#machine) ?? chart.start.next;
    const stopped = entity.$deleted;
    if (this.#latest?.position !== position || this.#latest.stopped !== stopped) {
      const snapshot = chart.snapshot(position, { entity }, stopped ? 'stopped' : 'active');
      this.#latest = { position, stopped, snapshot };
    }
    return this.#latest.snapshot;
  }

  getPersistedSnapshot(): unknown {
    return this.src.getPersistedSnapshot(this.getSnapshot());
  }

  /** An observer is told when the machine ends, and stays subscribed, since undo may revive it. */
  subscribe(
    listener?: Listener<AnyMachineSnapshot>,
    onError?: (error: unknown) => void,
    onComplete?: () => void,
  ): Subscription {
    const observer = toObserver(listener, onError, onComplete);
    const subscription = this.select((snapshot) => snapshot).subscribe((snapshot) => {
      observer.next?.(snapshot);
      if (snapshot.status !== 'active') observer.complete?.();
    });
    if (this.getSnapshot().status !== 'active') observer.complete?.();
    return subscription;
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
        if (areEqual(last, value)) return;
        last = value;
        observer.next?.(value);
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

  [OBSERVABLE](): this {
    return this;
  }
}

const actors = new WeakMap<Instance, Map<Machine, MachineActor>>();

export function actorOf(instance: Instance, name: string): unknown {
  const machine = machineNamed(instance, name);
  let known = actors.get(instance);
  if (!known) actors.set(instance, (known = new Map<Machine, MachineActor>()));
  if (!known.has(machine)) known.set(machine, new MachineActor(instance, machine));
  return known.get(machine);
}
