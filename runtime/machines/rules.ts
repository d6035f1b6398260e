// The guards, actions, delays and activities of generated machines.
//
// Each is an ordinary XState implementation, so a machine runs in any actor. It also carries its
// `rule`, from which a world gets what XState has no place for: reasons, domains and model lines.
// In an actor with no entity, guards pass and actions do nothing, so that tools can walk the chart.
// There a guarded automatic transition waits for its event, since it may be part of a loop.

import { fromPromise, type EventObject, type PromiseActorLogic } from 'xstate';
import { LONGEST_TIMEOUT } from '../clock.js';
import { instanceOf, isEntity, type Entity } from '../entity.js';
import type { ActivityDefinition, Condition } from '../model/definition.js';
import { Refusal, type SourcePlace } from '../refusal.js';
import { evaluate, execute } from '../step/code.js';
import { keyOfValue } from '../values/plain.js';
import { drive } from './activities.js';

export interface MachineContext<Self> {
  readonly entity?: Self | undefined;
}

/** An event as XState takes it: its arguments beside its `type`. One called `type` is `$type`. */
export type MachineEvent<Events> = {
  [Name in keyof Events & string]: { readonly type: Name } & {
    readonly [Arg in keyof Events[Name] as Arg extends 'type' ? '$type' : Arg]: Events[Name][Arg];
  };
}[keyof Events & string];

/** The `types` of a generated machine. Its private events are those that start with `$`. */
export interface MachineTypes<Self, Events> {
  context: MachineContext<Self>;
  /** `setup` would drop an `undefined` here, and `createActor` would then demand an input. */
  input: MachineContext<Self> | void;
  events: MachineEvent<Events> | { readonly type: `$${string}`; readonly onEntry?: true };
}

type Implementation<Self, Result> = (args: {
  readonly context: MachineContext<Self>;
  readonly event: EventObject;
}) => Result;

interface Explained<Self, Args> {
  readonly source: SourcePlace;
  readonly text: string;
  reason?(self: Self, args: Args): string;
}

export type Domain = Iterable<unknown> | null | undefined;

export type GuardRule = Condition &
  (
    | { readonly kind: 'guard' | 'when' | 'refusal' }
    | { readonly kind: 'sender'; values(this: void, self: Entity, args: never): Entity | Domain }
    | {
        readonly kind: 'domain';
        readonly parameter: string;
        values(this: void, self: Entity, args: never): Domain;
      }
  );

export type DomainRule = GuardRule & { readonly kind: 'domain' };

export interface ActionRule {
  readonly source: SourcePlace;
  readonly text?: string;
  run(this: void, self: Entity, args: never): void;
}

export interface DelayRule {
  readonly kind: 'after' | 'afterEvery' | 'at';
  readonly source: SourcePlace;
  readonly text?: string;
  /** Seconds to wait, or for `at` an instant. */
  value(this: void, self: Entity): unknown;
}

export type ActivityRule = readonly Omit<ActivityDefinition, 'name'>[];

type SenderIn<Allowed> = NonNullable<Allowed extends Iterable<infer One> ? One : Allowed>;

export function argsOf(event: EventObject): Record<string, unknown> {
  const entries = Object.entries(event).filter(([name]) => name !== 'type');
  return Object.fromEntries(entries.map(([name, arg]) => [name === '$type' ? 'type' : name, arg]));
}

function includes(values: Domain, value: unknown): boolean {
  const items: unknown[] = Array.isArray(values) ? values : [...(values ?? [])];
  if (items.includes(value)) return true;
  // Decimals and lists are equal by what they hold.
  if (typeof value !== 'object' || isEntity(value)) return false;
  const key = keyOfValue(value);
  return items.some((item) => typeof item === 'object' && keyOfValue(item) === key);
}

function guardOf<Self>(given: GuardRule): Implementation<Self, boolean> {
  // With one shape for all, the code that reads them runs faster.
  const { kind, source, text, holds, reason, parameter, values } = given as DomainRule;
  const rule = { kind, source, text, holds, reason, parameter, values } as GuardRule;
  const guard: Implementation<Self, boolean> = ({ context: { entity }, event }) =>
    isEntity(entity)
      ? Boolean(evaluate(instanceOf(entity), rule.source, rule.holds, argsOf(event) as never))
      : !(event.type.startsWith('$') && 'onEntry' in event);
  return Object.assign(guard, { rule });
}

function milliseconds(seconds: number): number {
  return Math.max(0, Math.round(seconds * 1000));
}

function delayOf<Self>(rule: DelayRule): Implementation<Self, number> {
  const delay: Implementation<Self, number> = ({ context }) => {
    const { entity } = context;
    const { kind, source, value } = rule;
    if (!isEntity(entity)) {
      const isConstant = kind !== 'at' && value.length === 0;
      return isConstant ? milliseconds((value as () => number)()) : LONGEST_TIMEOUT;
    }
    const given = evaluate(instanceOf(entity), source, value, undefined) as number | null;
    if (given === null) return LONGEST_TIMEOUT;
    return kind === 'at' ? Math.max(0, given - entity.$world.now) : milliseconds(given);
  };
  return Object.assign(delay, { rule });
}

interface Delay<Self> {
  readonly source: SourcePlace;
  readonly text?: string;
  value(self: Self): number | null;
}

/** What generated machines are built from. */
export const rule = {
  /** `[condition else "reason"]` */
  guard<Self extends Entity, Args>(
    condition: Condition<Self, Args>,
  ): Implementation<Self, boolean> {
    return guardOf({ ...(condition as Condition), kind: 'guard' });
  },

  /** `when(condition)` */
  when<Self extends Entity>(condition: Condition<Self>): Implementation<Self, boolean> {
    return guardOf({ ...(condition as Condition), kind: 'when' });
  },

  /** `Type parameter in values else "reason"` */
  domain<Self extends Entity, Args>(
    domain: Explained<Self, Args> & {
      readonly parameter: string;
      values(self: Self, args: Args): Domain;
    },
  ): Implementation<Self, boolean> {
    const holds = (self: Self, args: Args): boolean =>
      includes(domain.values(self, args), (args as Record<string, unknown>)[domain.parameter]);
    return guardOf({ ...domain, kind: 'domain', holds });
  },

  /**
   * `by allowed else "reason"`. Its `senderIfNamed` is `$sender`, typed as one of those allowed.
   * Code that cannot do without one calls `sender`, which refuses if none is named.
   */
  by<Self extends Entity, Args, Allowed extends Entity | Domain>(
    by: Explained<Self, Args> & { allowed(self: Self, args: Args): Allowed },
  ): Implementation<Self, boolean> &
    Record<'sender' | 'senderIfNamed', (self: Self) => SenderIn<Allowed>> {
    const holds = (self: Self, args: Args): boolean => {
      const { sender } = self.$world;
      if (sender === null) return true;
      const allowed = by.allowed(self, args);
      return isEntity(allowed) ? allowed === sender : includes(allowed, sender);
    };
    const senderIfNamed = (self: Self): SenderIn<Allowed> =>
      self.$world.sender as unknown as SenderIn<Allowed>;
    const sender = (self: Self): SenderIn<Allowed> => {
      if (self.$world.sender !== null) return senderIfNamed(self);
      const reason = 'This event needs to know who sends it: name the sender with world.as';
      throw new Refusal('sender', self, by.source, reason);
    };
    const values = (self: Self, args: Args): Allowed => by.allowed(self, args);
    return Object.assign(guardOf<Self>({ ...by, kind: 'sender', holds, values }), {
      sender,
      senderIfNamed,
    });
  },

  /** `event refuse "reason"`: it passes, so that its transition to nowhere shuts out the others. */
  refusal<Self extends Entity, Args>(refusal: {
    readonly source: SourcePlace;
    reason(self: Self, args: Args): string;
  }): Implementation<Self, boolean> {
    return guardOf({ ...refusal, kind: 'refusal', text: '', holds: () => true });
  },

  /** `/ { code }` */
  action<Self extends Entity, Args>(definition: {
    readonly source: SourcePlace;
    /** The start of its code, for diagrams. */
    readonly text?: string;
    run(this: void, self: Self, args: Args): void;
  }): Implementation<Self, void> {
    const { source, run }: ActionRule = definition;
    const action: Implementation<Self, void> = ({ context: { entity }, event }) => {
      if (!entity) return;
      const instance = instanceOf(entity);
      instance.engine.atomically(() => execute(instance, source, run, argsOf(event) as never));
    };
    return Object.assign(action, { rule: definition });
  },

  /** `after(seconds)` */
  after<Self extends Entity>(delay: Delay<Self>): Implementation<Self, number> {
    return delayOf({ ...(delay as Delay<Entity>), kind: 'after' });
  },

  /** `afterEvery(seconds)` */
  afterEvery<Self extends Entity>(delay: Delay<Self>): Implementation<Self, number> {
    return delayOf({ ...(delay as Delay<Entity>), kind: 'afterEvery' });
  },

  /** `at(instant)` */
  at<Self extends Entity>(delay: Delay<Self>): Implementation<Self, number> {
    return delayOf({ ...(delay as Delay<Entity>), kind: 'at' });
  },

  /** A state's `do { code }` blocks, which run side by side. */
  activities<Self extends Entity>(
    ...activities: Omit<ActivityDefinition<Self>, 'name'>[]
  ): PromiseActorLogic<void, MachineContext<Self>> {
    const logic = fromPromise<void, MachineContext<Self>>(async ({ input: { entity }, signal }) => {
      if (!entity) return;
      const runs = (activities as ActivityRule).map((one) =>
        drive(instanceOf(entity), one, signal),
      );
      await Promise.all(runs);
    });
    return Object.assign(logic, { rule: activities });
  },

  /** `await value`, in an activity. */
  *await<Value>(value: Value): Generator<unknown, Awaited<Value>, unknown> {
    return (yield value) as Awaited<Value>;
  },
};
