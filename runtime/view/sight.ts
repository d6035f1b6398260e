// Judges `visible` for one viewer, in a world that stands still.

import type { ModelClass } from '../model/class.js';
import type { Condition } from '../model/definition.js';
import { ALIVE_SLOT, type End, type Member } from '../model/members.js';
import { evaluate } from '../step/code.js';
import { partnersOf } from '../store/ends.js';
import { Instance } from '../store/instance.js';
import { Watcher } from '../tracking/tracker.js';
import { doubtsAbout, type Doubt } from './layout.js';
import { conditionsOf } from './secrets.js';
import { Trail, type Knows } from './trail.js';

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

/** Notes whether a condition asks who is looking. */
class Anonymity extends Watcher {
  isKept = true;

  stale(): void {}
  override readCell(): void {}

  readVolatile(): void {
    this.isKept = false;
  }
}

/** Whether it holds whoever looks. */
function holdsForAll(instance: Instance, { source, holds }: Condition): boolean {
  const anonymity = new Anonymity();
  try {
    const result = anonymity.watch(() => evaluate(instance, source, holds, undefined as never));
    return Boolean(result) && anonymity.isKept;
  } catch {
    return false;
  }
}

/** Use it within `engine.viewing`. Without a viewer, it is the sight of someone outside. */
export class Sight {
  readonly #viewer: Instance | null;
  readonly #entities = new Map<Instance, boolean>();
  readonly #strangers = new Map<ModelClass, Instance>();

  constructor(viewer: Instance | null) {
    this.#viewer = viewer;
  }

  /** A condition that throws hides. */
  holds(instance: Instance, condition: Condition, args?: unknown): boolean {
    if (!this.#viewer) return holdsForAll(instance, condition);
    const { source, holds } = condition;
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
    return this.allHold(instance, conditionsOf(instance.type, member));
  }

  allHold(instance: Instance, conditions: readonly Condition[]): boolean {
    for (const condition of conditions) if (!this.holds(instance, condition)) return false;
    return true;
  }

  /** Those that the viewer sees there, or null if the end is hidden. */
  partners(instance: Instance, end: End): Instance[] | null {
    return this.seesMember(instance, end) ? this.partnersInSight(instance, end) : null;
  }

  /** For an end that is not hidden itself. */
  partnersInSight(instance: Instance, end: End): Instance[] {
    const { inverse } = end;
    return partnersOf(instance, end).filter(
      (partner) => this.sees(partner) && (inverse.hidden || this.seesMember(partner, inverse)),
    );
  }

  /** The order of a sorted end tells of what it is sorted by. */
  seesOrder({ sortedBy }: End, partners: readonly Instance[]): boolean {
    return (
      !sortedBy ||
      this.couldWorkOut(() => partners.map(({ entity }): unknown => Reflect.get(entity, sortedBy)))
    );
  }

  readonly knows: Knows = (instance, slot) => {
    const member = instance.type.memberAt[slot];
    if (!this.sees(instance)) return false;
    if (member?.kind !== 'end')
      return member ? this.seesMember(instance, member) : slot === ALIVE_SLOT;
    const partners = this.partners(instance, member);
    if (!partners) return false;
    if (!member.many && partners.length > 0) return true;
    const doubts = doubtsAbout(instance.engine.classes, instance.type, member);
    return this.seesAllOf(instance, member, doubts);
  };

  /** Whether `read` uses nothing that is hidden. */
  couldWorkOut(read: () => unknown): boolean {
    const trail = new Trail();
    try {
      trail.watch(read);
    } catch {
      // It would fail for the viewer too, unless it has read something hidden by now.
    }
    return trail.staysWithin(this.knows);
  }

  /**
   * Whether the viewer would see whatever this end held. It must not depend on what the end does
   * hold, or it would tell that something is hidden there. So it asks about a made-up partner.
   */
  seesAllOf(instance: Instance, { inverse }: End, doubts: readonly Doubt[]): boolean {
    const knownSlot = inverse.many ? -1 : inverse.slot;
    return doubts.every(({ type, conditions }) => {
      if (!this.#viewer) return false;
      const stranger = this.#strangers.get(type) ?? new Instance(instance.engine, type, 0);
      this.#strangers.set(type, stranger);
      if (knownSlot >= 0) stranger.slots[knownSlot] = instance;
      const questioning = new Questioning(stranger, knownSlot);
      const passes = ({ source, holds }: Condition): unknown =>
        evaluate(stranger, source, holds, undefined as never);
      try {
        return questioning.watch(() => conditions.every(passes)) && !questioning.hasAsked;
      } catch {
        return false;
      } finally {
        if (knownSlot >= 0) stranger.slots[knownSlot] = null;
      }
    });
  }
}
