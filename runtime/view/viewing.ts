// What a world leaves to its replica, when it holds only a view.

import type { Entity, EntityClass } from '../entity.js';
import type { AnyOption } from '../machines/options.js';
import type { Derived } from '../model/members.js';
import type { Outcome } from '../refusal.js';
import type { Instance } from '../store/instance.js';
import type { View, ViewOption } from './view.js';

export interface Viewing {
  readonly viewer: Entity;
  readonly view: View;
  readDerived(instance: Instance, member: Derived, compute: (this: Entity) => unknown): unknown;
  /** All the entities of a class are being read, of which some may be hidden. */
  readAll(type: EntityClass): void;
  /** The viewer's options, as they were sent. */
  offers(instance: Instance): readonly ViewOption[];
  options(instance: Instance, event?: string): AnyOption[];
  play(instance: Instance, event: string, args: object, keep: boolean): Promise<Outcome<boolean>>;
}

export function cannotChangeView(): Error {
  return new Error(
    'This world is a view, which cannot be changed or tried here. ' +
      'Send an event with world.send, or try one with world.ask.',
  );
}
