// Judges one event's guards, and says why no transition took it.

import { objection, type Objection } from '../refusal.js';
import { evaluate, failure } from '../step/code.js';
import type { Instance } from '../store/instance.js';
import type { Judge } from './chart.js';
import type { Args } from './mailbox.js';
import type { Plan, Position } from './position.js';
import type { GuardRule } from './rules.js';
import type { Address } from './transitions.js';

/** An objection that only says "not now", with no word from the model on who or why. */
export interface Unhandled extends Objection {
  readonly unhandled: true;
}

/** Of several transitions that fail, the one that got furthest gives the reason. */
const PROGRESS: Record<GuardRule['kind'], number> = {
  refusal: 0,
  when: 0,
  sender: 2,
  domain: 4,
  guard: 6,
};

function rank(guard: GuardRule): number {
  return PROGRESS[guard.kind] + (guard.reason ? 1 : 0);
}

function holds(instance: Instance, guard: GuardRule, args: Args): unknown {
  return evaluate(instance, guard.source, guard.holds, args as never);
}

export class Hearing implements Judge {
  readonly #instance: Instance;
  readonly #args: Args;
  readonly #holds: typeof holds;
  #failed: GuardRule | null = null;

  constructor(instance: Instance, args: Args, judge = holds) {
    this.#instance = instance;
    this.#args = args;
    this.#holds = judge;
  }

  passes(guard: GuardRule): boolean {
    if (this.#holds(this.#instance, guard, this.#args)) return true;
    if (!this.#failed || rank(guard) > rank(this.#failed)) this.#failed = guard;
    return false;
  }

  /** For plans of which none fires. */
  objection(event: Address, plans: readonly (Plan | null)[]): Objection | Unhandled {
    const instance = this.#instance;
    const args = this.#args;
    const failed = this.#failed;
    const refusal = plans.find((plan) => plan?.refusal)?.refusal;
    if (refusal && !failed?.reason) return failure('state', instance, refusal, args);
    if (failed?.kind === 'sender' || failed?.kind === 'domain') {
      return failure(failed.kind, instance, failed, args);
    }
    if (failed) return { ...failure('guard', instance, failed, args), unhandled: true };
    const reason = (): string => stateReason(instance, event);
    return { ...objection('state', instance.entity, event.source, reason), unhandled: true };
  }
}

export function stateReason(instance: Instance, { name, machines }: Address): string {
  const states = machines.map(({ slot }) => (instance.read(slot) as Position | null)?.description);
  return `${instance.label} cannot ${name} while it is ${states.join(' and ') || 'new'}`;
}
