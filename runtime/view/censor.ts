// Keeps a refusal's reason from telling someone what their view does not.

import { instanceOf } from '../entity.js';
import { ALIVE_SLOT, type ModelEvent } from '../model/members.js';
import { wording, type Refusal } from '../refusal.js';
import type { Engine } from '../step/engine.js';
import type { Instance } from '../store/instance.js';
import { conditionsOf, hasSecrets } from './secrets.js';
import { Sight } from './sight.js';
import { Trail, type Knows } from './trail.js';

/** Whoever would be given the reason, as they were before the event. */
export interface Audience {
  readonly knows: Knows;
  readonly idOf: (instance: Instance) => number | undefined;
}

/** Someone who has no view yet, and so may know only what is no secret from anyone. */
export function outsider(engine: Engine): Audience {
  const sight = new Sight(null);
  return {
    idOf: () => undefined,
    knows: (instance, slot) => engine.viewing(null, () => sight.knows(instance, slot)),
  };
}

/** Whether anybody would have seen it, had the entity been kept. A list may hold hidden ones. */
function wouldBeShown({ type }: Instance, slot: number): boolean {
  const member = type.memberAt[slot];
  if (!member) return slot === ALIVE_SLOT;
  const isList = member.kind === 'end' && member.many;
  return !isList && type.visible.length + conditionsOf(type, member).length === 0;
}

/** For one event of one entity. */
export class Censor {
  readonly #audience: Audience;
  readonly #instance: Instance;
  readonly #event: ModelEvent;
  /** Entities from this id on were made by the event. */
  readonly #firstNewId: number;
  readonly #trails = new WeakMap<Refusal, Trail>();

  constructor(audience: Audience, instance: Instance, event: ModelEvent) {
    this.#audience = audience;
    this.#instance = instance;
    this.#event = event;
    this.#firstNewId = instance.engine.nextId.value;
  }

  /** Runs the event. In the reasons that it meets, entities have the audience's ids. */
  oversee<Result>(send: () => Result): Result {
    const outer = wording.around;
    wording.around = (word) => this.#follow(word);
    try {
      return send();
    } finally {
      wording.around = outer;
    }
  }

  /** Ask once the event has been taken back. */
  allows(refusal: Refusal): boolean {
    const instance = this.#instance;
    if (!hasSecrets(instance.engine.classes)) return true;
    // These count what may be hidden.
    if (refusal.kind === 'multiplicity' || refusal.kind === 'unique') return false;
    return (
      // Which rule speaks would tell the state of a hidden machine.
      this.#event.machines.every(({ slot }) => this.#knows(instance, slot)) &&
      this.#knows(instanceOf(refusal.entity), ALIVE_SLOT) &&
      this.#trails.get(refusal)?.staysWithin(this.#knows) === true
    );
  }

  readonly #knows: Knows = (instance, slot) =>
    instance.id < this.#firstNewId
      ? this.#audience.knows(instance, slot)
      : wouldBeShown(instance, slot);

  #follow(word: () => Refusal): Refusal {
    const trail = new Trail();
    const outer = wording.idOf;
    wording.idOf = (instance) => {
      if (instance.id >= this.#firstNewId) return 'new';
      const id = this.#audience.idOf(instance);
      if (id === undefined) trail.lose();
      return id ?? instance.id;
    };
    try {
      const refusal = trail.watch(word);
      this.#trails.set(refusal, trail);
      return refusal;
    } finally {
      wording.idOf = outer;
    }
  }
}
