// Asks a scenario's properties about the world as it stands.

import { addTap, messageOf } from '../workings.js';
import { ScenarioError } from './scenario.js';
import type { Stage } from './stage.js';

export class Properties {
  /** The `reachable` ones that no run has made true yet, each with the first error that it threw. */
  readonly unmet: Map<string, string | null>;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.unmet = new Map(Object.keys(stage.scenario.reachable ?? {}).map((name) => [name, null]));
  }

  /** What is wrong with an `always`, in words; or null. */
  breachOf(name: string): string | null {
    const answer = this.#ask('always', name);
    if (answer === true) return null;
    return `"${name}" ${answer === false ? 'does not hold' : `cannot be judged: ${answer}`}`;
  }

  noteReached(): void {
    for (const [name, error] of this.unmet) {
      const answer = this.#ask('reachable', name);
      if (answer === true) this.unmet.delete(name);
      else if (answer !== false) this.unmet.set(name, error ?? answer);
    }
  }

  /** Text is the message of what it threw. */
  #ask(kind: 'always' | 'reachable', name: string): boolean | string {
    const { scenario, root, world, engine } = this.#stage;
    let steps = 0;
    const untap = addTap(engine, { committed: () => void steps++ });
    let answer;
    try {
      const given: unknown = scenario[kind]![name]!(root, world);
      answer = Boolean(given);
    } catch (error) {
      answer = messageOf(error);
    }
    untap();
    if (steps === 0) return answer;
    throw new ScenarioError(`The property "${name}" changed the world. It may only read.`);
  }
}
