// A stored entity on its way into a changed model.

import type { State } from '../machines/position.js';
import type { ModelClass } from '../model/class.js';
import type { Attribute, End, Machine, Member } from '../model/members.js';
import { fault } from '../snapshot/fault.js';
import type { SnapshotError, StoredEntity } from '../snapshot/format.js';
import type { FormerClass, FormerMember } from './former.js';

/** What a machine has yet to do, since it is new to the entity. */
export interface Start {
  readonly machine: Machine;
  /** Outermost first. */
  readonly entered: readonly State[];
  /** The private events of the timers and automatic transitions that its other states gained. */
  readonly events: readonly string[];
}

type Lists = Required<Omit<StoredEntity, 'id' | 'class' | 'values'>>;

export interface Draft {
  readonly id: number;
  readonly label: string;
  readonly type: ModelClass;
  readonly stored: StoredEntity;
  readonly former: FormerClass;
  /** What each member was, for those that are not new. */
  readonly origins: Map<Member, FormerMember>;
  /** These three are its stored form under the new model. */
  readonly values: Map<string, unknown>;
  readonly links: Map<End, Set<Draft>>;
  readonly lists: Omit<Lists, 'pool'>;
  /** The members that take their initial values, and until then hold zeros. */
  readonly unset: (Attribute | End)[];
  readonly starts: Start[];
}

/** A value that even the model which wrote it would not have had. */
export function damage(
  { label }: Pick<Draft, 'label'>,
  { name, text }: FormerMember,
): SnapshotError {
  return fault(`the ${name} of ${label} does not fit its stored type, ${text}`);
}
