// Keeps a refusal's reason from telling a viewer what their view does not.

import { instanceOf } from '../entity.js';
import { ALIVE_SLOT, type Derived } from '../model/members.js';
import { wording, type Refusal } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import { untracked, Watcher } from '../tracking/tracker.js';
import type { ViewEntity } from './view.js';

/** What the viewer had been shown of an entity before the move. */
type Shown = (instance: Instance) => ViewEntity | undefined;

/** Follows the wording of one reason. */
class Audit extends Watcher {
  isClean = true;
  readonly #shown: Shown;

  constructor(shown: Shown) {
    super();
    this.#shown = shown;
  }

  stale(): void {}
  readVolatile(): void {}

  /** Such as all the entities of a class. */
  override readCell(): void {
    this.isClean = false;
  }

  override readSlot(instance: Instance, slot: number): void {
    const view = this.#shown(instance);
    const name = instance.type.memberAt[slot]?.name ?? '';
    const isWhole = view && Object.hasOwn(view.values, name) && !view.partial?.includes(name);
    this.isClean &&= !!view && (slot === ALIVE_SLOT || !!isWhole);
  }

  override readonly lookInto = (
    instance: Instance,
    member: Derived,
    compute: () => unknown,
  ): unknown => {
    if (!member.visible) return compute();
    this.readSlot(instance, member.slot);
    return untracked(compute);
  };
}

export class Censor {
  readonly #shown: Shown;
  readonly #clean = new WeakSet<Refusal>();

  constructor(shown: Shown) {
    this.#shown = shown;
  }

  /** Runs a move. In the reasons that it meets, entities have the viewer's ids. */
  oversee<Result>(move: () => Result): Result {
    const outer = wording.around;
    wording.around = (word) => this.#audit(word);
    try {
      return move();
    } finally {
      wording.around = outer;
    }
  }

  /** The runtime's reasons about multiplicities and keys count what may be hidden. */
  allows(refusal: Refusal): boolean {
    const isAboutStructure = refusal.kind === 'multiplicity' || refusal.kind === 'unique';
    const isAboutStranger = !this.#shown(instanceOf(refusal.entity));
    return this.#clean.has(refusal) && !isAboutStructure && !isAboutStranger;
  }

  #audit(word: () => Refusal): Refusal {
    const audit = new Audit(this.#shown);
    const outer = wording.idOf;
    wording.idOf = (instance) => {
      const id = this.#shown(instance)?.id;
      audit.isClean &&= id !== undefined;
      return id ?? 'new';
    };
    try {
      const refusal = audit.watch(word);
      if (audit.isClean) this.#clean.add(refusal);
      return refusal;
    } finally {
      wording.idOf = outer;
    }
  }
}
