// Judges `visible` for one viewer, in a world that stands still.

import type { ModelClass } from '../model/class.js';
import type { Condition } from '../model/definition.js';
import type { End, Member } from '../model/members.js';
import { evaluate } from '../step/code.js';
import { Instance } from '../store/instance.js';
import { Watcher } from '../tracking/tracker.js';
import { conditionsOf, kindsOf } from './secrets.js';

/** Notes whether a condition asks anything of a made-up entity, apart from its one known link. */
class Questioning extends Watcher {
  hasAsked = false;
  readonly #stranger: Instance;
  readonly #knownSlot: number;

  constructor(stranger: Instance, knownSlot: number) {
    super();
    this.#stranger = stranger;
    this.#knownSlot = knownSlot;
  }

  stale(): void {}
  readVolatile(): void {}
  override readCell(): void {}

  override readSlot(instance: Instance, slot: number): void {
    this.hasAsked ||= instance === this.#stranger && slot !== this.#knownSlot;
  }
}

/** Use it within `engine.viewing`. */
export class Sight {
  readonly #viewer: Instance;
  readonly #entities = new Map<Instance, boolean>();
  readonly #kinds = new Map<string, readonly ModelClass[]>();

  constructor(viewer: Instance) {
    this.#viewer = viewer;
  }

  /** A condition that throws hides. */
  holds(instance: Instance, { source, holds }: Condition, args?: unknown): boolean {
    try {
      return Boolean(evaluate(instance, source, holds, args as never));
    } catch (error) {
      instance.engine.onError(error);
      return false;
    }
  }

  sees(instance: Instance): boolean {
    const { visible } = instance.type;
    if (!instance.alive) return false;
    if (visible.length === 0 || instance === this.#viewer) return true;
    let seen = this.#entities.get(instance);
    if (seen === undefined) {
      seen = visible.every((condition) => this.holds(instance, condition));
      this.#entities.set(instance, seen);
    }
    return seen;
  }

  seesMember(instance: Instance, member: Member): boolean {
    return conditionsOf(instance.type, member).every((one) => this.holds(instance, one));
  }

  /** For an end that is visible itself. */
  seesPartner({ inverse }: End, partner: Instance): boolean {
    return this.sees(partner) && (inverse.hidden || this.seesMember(partner, inverse));
  }

  /**
   * Whether the viewer would see whatever this end held. It must not depend on what the end does
   * hold, or it would tell that something is hidden there. So it asks about a made-up partner.
   */
  seesAllOf(instance: Instance, end: End): boolean {
    const { engine } = instance;
    const { inverse } = end;
    const { type: name } = instance.type.bounds(end);
    let kinds = this.#kinds.get(name);
    if (!kinds) this.#kinds.set(name, (kinds = kindsOf(engine.classes, name)));
    return kinds.every((type) => {
      const conditions = [...type.visible, ...(inverse.hidden ? [] : conditionsOf(type, inverse))];
      if (conditions.length === 0) return true;
      const stranger = new Instance(engine, type, 0);
      const knownSlot = inverse.many ? -1 : inverse.slot;
      if (knownSlot >= 0) stranger.slots[knownSlot] = instance;
      const questioning = new Questioning(stranger, knownSlot);
      const passes = ({ source, holds }: Condition): unknown =>
        evaluate(stranger, source, holds, undefined as never);
      try {
        return questioning.watch(() => conditions.every(passes)) && !questioning.hasAsked;
      } catch {
        return false;
      }
    });
  }
}
