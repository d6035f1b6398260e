// Events that wait their turn within a step.

import type { Entity } from '../entity.js';
import type { Machine, ModelEvent } from '../model/members.js';
import type { Instance } from '../store/instance.js';
import type { Journal } from '../store/journal.js';
import type { State } from './position.js';

export type Args = Readonly<Record<string, unknown>>;

export interface Message {
  readonly instance: Instance;
  readonly event: ModelEvent;
  readonly args: Args;
  readonly sender: Entity | null;
}

/** First in, first out, and rewound with the journal. */
export class Queue<Item> {
  readonly #journal: Journal;
  readonly #items: Item[] = [];
  #taken = 0;

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get isEmpty(): boolean {
    return this.#taken === this.#items.length;
  }

  put(item: Item): void {
    this.#items.push(item);
    this.#journal.onRewind(() => this.#items.pop());
  }

  take(): Item | undefined {
    if (this.isEmpty) return undefined;
    this.#journal.onRewind(() => this.#taken--);
    return this.#items[this.#taken++];
  }

  reset(): void {
    if (this.#items.length > 0) this.#items.length = this.#taken = 0;
  }
}

/** What has come up while an entity is in mid-transition. */
export interface Mailbox {
  /** States just entered, whose automatic transitions are still to be tried. */
  readonly entered: Queue<{ readonly machine: Machine; readonly state: State }>;
  readonly messages: Queue<Message>;
}

/** The mailbox of an entity in mid-transition, which is made when first needed. */
export function mailboxOf(instance: Instance): Mailbox {
  const { journal } = instance.engine;
  if (instance.mailbox !== null && instance.mailbox !== 'empty') return instance.mailbox;
  return (instance.mailbox = { entered: new Queue(journal), messages: new Queue(journal) });
}
