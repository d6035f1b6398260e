// Derived attributes in a view. One with a `visible` of its own is sent. Any other is worked out
// here, and is hidden when anything that it reads is.

import type { Entity } from '../entity.js';
import type { Derived } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import { Memo } from '../tracking/derived.js';
import { reading } from '../tracking/tracker.js';

type Compute = (this: Entity) => unknown;
type IsPartial = (instance: Instance, slot: number) => boolean;

class ViewMemo extends Memo {
  readonly #isPartial: IsPartial;
  readonly #state: { isBlind: boolean };

  constructor(instance: Instance, member: Derived, compute: Compute, isPartial: IsPartial) {
    const state = { isBlind: false };
    const wasBlind = (): boolean => state.isBlind;
    super(instance, member, function () {
      state.isBlind = false;
      try {
        const value = compute.call(this);
        return wasBlind() ? undefined : value;
      } catch (error) {
        if (wasBlind()) return undefined;
        throw error;
      }
    });
    this.#state = state;
    this.#isPartial = isPartial;
  }

  blind(): void {
    this.#state.isBlind = true;
  }

  override readSlot(instance: Instance, slot: number): void {
    super.readSlot(instance, slot);
    if (instance.slots[slot] === undefined || this.#isPartial(instance, slot)) this.blind();
  }

  override read(): unknown {
    const value = super.read();
    if (this.#state.isBlind) readHidden();
    return value;
  }
}

/** Hides the derived value that is being worked out, if any is. */
export function readHidden(): void {
  if (reading.watcher instanceof ViewMemo) reading.watcher.blind();
}

export function readDerivedInView(
  instance: Instance,
  member: Derived,
  compute: Compute,
  isPartial: IsPartial,
): unknown {
  if (member.visible) return instance.read(member.slot);
  const known = instance.slots[member.slot];
  const memo =
    known instanceof ViewMemo ? known : new ViewMemo(instance, member, compute, isPartial);
  instance.slots[member.slot] = memo;
  return memo.read();
}
