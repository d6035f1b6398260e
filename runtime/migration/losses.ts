// What a changed model has no room for, gathered so that many objects give one sentence.

import type { SourcePlace } from '../refusal.js';
import { CANNOT_RESTORE } from '../snapshot/fault.js';
import { SnapshotError } from '../snapshot/format.js';

/** Something in a snapshot that the model cannot keep as it is. */
export interface Loss {
  /** What is lost. Later versions may add kinds. */
  readonly kind:
    'class' | 'member' | 'value' | 'required' | 'state' | 'link' | 'event' | 'object' | 'migration';
  /** A sentence that says what, of how many objects, and why. */
  readonly message: string;
  /** The objects that it befalls. */
  readonly ids: readonly number[];
  /** The place in the model that causes it, such as `book.ump:12`. Null for what is gone. */
  readonly source: SourcePlace | null;
}

const HINT =
  'To open it, add `was` for what is renamed, and a migration function for the rest. ' +
  '`ruleloom check --against FILE` drafts one.';

/** A snapshot would open only with losses and there is no `onLoss`, or a migration has failed. */
export class LossError extends SnapshotError {
  readonly losses: readonly Loss[];

  constructor(losses: readonly Loss[], options?: { readonly cause?: unknown }) {
    const gap = losses.length > 1 ? '\n- ' : ' ';
    const list = [CANNOT_RESTORE, ...losses.map(({ message }) => message)].join(gap);
    super(losses[0]?.kind === 'migration' ? list : `${list}\n${HINT}`, options);
    this.losses = losses;
  }
}

export interface Victim {
  readonly id: number;
  readonly label: string;
}

export interface Group extends Victim, Pick<Loss, 'kind' | 'source'> {
  /** The class, member, state or rule. */
  readonly subject: string;
  readonly ids: Set<number>;
  readonly word: (who: string) => string;
}

export class Losses {
  readonly #groups = new Map<string, Group>();

  /** Losses of one kind, subject and source are one group, which its oldest object words. */
  add(
    kind: Loss['kind'],
    subject: string,
    source: SourcePlace | null,
    { id, label }: Victim,
    word: Group['word'],
  ): void {
    const key = `${kind} ${subject} ${source}`;
    const known = this.#groups.get(key);
    const ids = (known?.ids ?? new Set<number>()).add(id);
    if (!known || id < known.id)
      this.#groups.set(key, { kind, subject, source, ids, id, label, word });
  }

  get groups(): Group[] {
    return [...this.#groups.values()];
  }

  get list(): Loss[] {
    return this.groups.map(({ kind, source, ids, label, word }) => {
      const many = `${ids.size.toLocaleString('en')} objects such as ${label}`;
      const text = word(ids.size > 1 ? many : label);
      const place = source === null || text.includes(source) ? '' : ` (${source})`;
      const message = `${text}${place}`.replace(/(?<![.!?])$/, '.');
      return { kind, message, ids: [...ids].sort((a, b) => a - b), source };
    });
  }
}
