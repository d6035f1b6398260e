// Which states have been entered, and which transitions taken.

import {
  Existence,
  Firing,
  instanceOf,
  triggerText,
  Write,
  type Engine,
  type Entry,
  type Machine,
  type ModelClass,
  type ModelEvent,
  type Position,
  type State,
  type Transition,
} from '../workings.js';
import type { Spot } from './stage.js';

/** A state or a transition as it was written. A class shares it with its subclasses. */
export interface Part {
  /** Such as `Game.status: Playing`, or `Game.status: Playing, resign`. */
  readonly name: string;
  readonly source: string;
  /** The class that has it first. */
  readonly type: ModelClass;
  /** The state that must be entered for it to be reached. */
  readonly within: Part | null;
  readonly event: ModelEvent | null;
  /** Where it was first reached. */
  spot: Spot | null;
}

export class Coverage {
  readonly states = new Map<State, Part>();
  readonly transitions = new Map<Transition, Part>();
  /** The names of the classes that have had an entity. */
  readonly made = new Set<string>();
  readonly #parts = new Map<string, Part>();

  constructor({ classes }: Engine) {
    for (const type of classes.byName.values()) {
      for (const machine of type.machines) this.#survey(type, machine, machine.chart.root, null);
    }
  }

  /** Tells whether the step reached anything new. */
  note(spot: Spot): boolean {
    let isNew = false;
    const reach = (part: Part | undefined): void => {
      if (!part || part.spot) return;
      part.spot = spot;
      isNew = true;
    };
    for (const entry of spot.entries) {
      if (entry instanceof Existence) {
        for (const name of entry.instance.type.lineage) this.made.add(name);
      } else if (entry instanceof Write) {
        if (entry.instance.type.memberAt[entry.slot]?.kind !== 'machine') continue;
        for (const state of (entry.after as Position | null)?.active ?? [])
          reach(this.states.get(state));
      }
    }
    for (const part of this.takenBy(spot.entries)) reach(part);
    return isNew;
  }

  takenBy(entries: readonly Entry[]): Part[] {
    const parts: Part[] = [];
    for (const entry of entries) {
      if (!(entry instanceof Firing)) continue;
      for (const plan of entry.plans) {
        for (const transition of plan?.taken ?? []) parts.push(this.transitions.get(transition)!);
      }
    }
    return parts;
  }

  #survey(type: ModelClass, machine: Machine, state: State, outer: Part | null): void {
    let owner = type;
    while (owner.parent?.members.has(machine.name)) owner = owner.parent;
    const part = (id: string, own: Omit<Part, 'type' | 'spot'>): Part => {
      const key = `${owner.name}.${machine.name} ${id} ${own.source}`;
      if (!this.#parts.has(key)) this.#parts.set(key, { ...own, type, spot: null });
      return this.#parts.get(key)!;
    };
    const name = `${type.name}.${machine.name}: ${state.path || 'any state'}`;
    const { path, source } = state;
    const within = path ? part(path, { name, source, within: outer, event: null }) : null;
    if (within) this.states.set(state, within);
    for (const [event, transitions] of state.transitions) {
      const trigger = triggerText(type, state, event) || 'automatic';
      for (const transition of transitions.filter(({ goesNowhere }) => !goesNowhere)) {
        const { id, target } = transition;
        const own = {
          name: `${name}, ${trigger}${target ? ` -> ${target}` : ''}`,
          source: transition.source!,
          within,
          event: type.events.get(event) ?? null,
        };
        this.transitions.set(transition, part(id, own));
      }
    }
    for (const child of state.children) this.#survey(type, machine, child, within);
  }
}

/** An event that the model's own code sent, with the transitions that it took. */
export interface Sent {
  readonly type: ModelClass;
  readonly event: ModelEvent;
  readonly taken: readonly Transition[];
}

export function sentWithin({ entries, move }: Spot): Sent[] {
  const firings = entries.filter((entry) => entry instanceof Firing);
  return firings.slice(move?.kind === 'send' ? 1 : 0).flatMap(({ event: sent, plans }) => {
    const { type } = instanceOf(sent.entity);
    const event = type.events.get(sent.event);
    return event ? { type, event, taken: plans.flatMap((plan) => plan?.taken ?? []) } : [];
  });
}
