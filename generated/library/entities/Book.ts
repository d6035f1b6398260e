// Ruleloom generated entities/Book.ts from models/library.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { Member } from '../entities.js';
import { bookStatusMachine } from '../machines/bookStatusMachine.js';
import type { Hold } from './Hold.js';
import type { Loan } from './Loan.js';

export class Book extends Entity {
  declare readonly $types: EntityTypes<'Book', BookInit, BookEvents, 'status'>;
  declare title: string;
  declare author: string;
  declare published: string | null;
  declare loan: Loan | null;
  /** The holds, oldest first. */
  declare queue: readonly Hold[];
  declare readonly status: BookStatus;

  /** Who may borrow it now: the first in its queue, or with no queue, anyone. */
  get mayBorrow(): readonly Member[] {
    return this.queue[0] ? [this.queue[0].member] : this.$world.all(Member);
  }

  /** Joins the queue. */
  reserve(member: Member): boolean {
    return this.$send('reserve', { member });
  }

  borrow(member: Member): boolean {
    return this.$send('borrow', { member });
  }

  addQueue(queue: Hold): boolean {
    return this.$add('queue', queue);
  }

  removeQueue(queue: Hold): boolean {
    return this.$remove('queue', queue);
  }

  /** Adds to `queue` at an index. False if it is there already. */
  addQueueAt(queue: Hold, index: number): boolean {
    return this.$add('queue', queue, { index });
  }

  /** Puts it at an index of `queue`, whether or not it was there. */
  addOrMoveQueueAt(queue: Hold, index: number): boolean {
    return this.$add('queue', queue, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Book. */
export interface BookInit {
  title: string;
  author: string;
  published?: string | null;
  loan?: Loan | null;
  queue?: readonly Hold[];
}

/** The events of the class Book, each with its arguments. */
export interface BookEvents {
  reserve: { member: Member };
  borrow: { member: Member };
}

/** The states of `Book.status`. */
export type BookStatus = { readonly In: 'OnShelf' | 'SetAside' } | 'OnLoan';

export const bookDefinition: ClassDefinition<Book> = {
  name: 'Book',
  entity: Book,
  source: 'library.ump:39',
  attributes: [
    { name: 'title', type: 'String', source: 'library.ump:40' },
    { name: 'author', type: 'String', source: 'library.ump:42' },
    {
      name: 'published',
      type: { optional: 'Date' },
      initial: () => null,
      source: 'library.ump:43',
    },
  ],
  ends: [
    {
      name: 'loan',
      type: 'Loan',
      min: 0,
      max: 1,
      opposite: 'book',
      editable: {
        source: 'library.ump:45',
        text: 'false',
        holds: () => false,
        reason: (): string => 'A loan begins with borrow, and ends with bringBack',
      },
      source: 'library.ump:45',
    },
    {
      name: 'queue',
      type: 'Hold',
      min: 0,
      max: Infinity,
      opposite: 'book',
      editable: {
        source: 'library.ump:47',
        text: 'false',
        holds: () => false,
        reason: (): string => 'A hold begins with reserve, and ends with cancel',
      },
      source: 'library.ump:47',
    },
  ],
  derived: [
    {
      name: 'mayBorrow',
      type: { list: { entity: 'Member' } },
      source: 'library.ump:50',
    },
  ],
  events: [
    {
      name: 'reserve',
      parameters: [{ name: 'member', type: { entity: 'Member' } }],
      source: 'library.ump:72',
    },
    {
      name: 'borrow',
      parameters: [{ name: 'member', type: { entity: 'Member' } }],
      source: 'library.ump:54',
    },
  ],
  machines: [{ name: 'status', logic: bookStatusMachine, source: 'library.ump:52' }],
  invariants: [
    {
      source: 'library.ump:41',
      text: 'title.trim() != ""',
      holds: (book: Book) => book.title.trim() != "",
      reason: (): string => 'A book needs a title',
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7OztBQXNDQTs7QUFDQTtBQUVBO0FBQ0E7QUFFQTs7QUFFQTtBQUtBOzs7QUFGQTtBQUFBOzs7O0FBc0JBO0FBQUE7OztBQWxCQTtBQUFBOzs7O0FBUEE7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQUZBOzs7Ozs7Ozs7Ozs7OztBQUVBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQU5BO0FBQUEifQ==
