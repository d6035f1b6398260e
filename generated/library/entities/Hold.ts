// Ruleloom generated entities/Hold.ts from models/library.
// Do not edit it: change the model, and generate again.

import { Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { holdStatusMachine } from '../machines/holdStatusMachine.js';
import type { Book } from './Book.js';
import type { Member } from './Member.js';

export class Hold extends Entity {
  static readonly DAYS_TO_COLLECT: number = 3;
  declare readonly $types: EntityTypes<'Hold', HoldInit, HoldEvents, 'status'>;
  declare member: Member;
  declare book: Book;
  declare readonly status: HoldStatus;

  get place(): number {
    return this.book.queue.indexOf(this) + 1;
  }

  get label(): string {
    return `${this.book.title}, held for ${this.member.name}`;
  }

  cancel(): boolean {
    return this.$send('cancel');
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Hold. */
export interface HoldInit {
  member?: Member;
  book?: Book;
}

/** The events of the class Hold, each with its arguments. */
export interface HoldEvents {
  cancel: object;
}

/** The states of `Hold.status`. */
export type HoldStatus = 'Waiting' | 'Ready' | 'Over';

export const holdDefinition: ClassDefinition<Hold> = {
  name: 'Hold',
  entity: Hold,
  source: 'library.ump:110',
  editable: [
    {
      source: 'library.ump:113',
      text: 'false',
      holds: () => false,
      reason: (): string => 'A hold ends with cancel',
    },
  ],
  ends: [
    {
      name: 'member',
      type: 'Member',
      min: 1,
      max: 1,
      opposite: 'holds',
      source: 'library.ump:17',
    },
    {
      name: 'book',
      type: 'Book',
      min: 1,
      max: 1,
      opposite: 'queue',
      source: 'library.ump:47',
    },
  ],
  derived: [
    { name: 'place', type: 'Integer', source: 'library.ump:114' },
    { name: 'label', type: 'String', source: 'library.ump:115' },
  ],
  events: [{ name: 'cancel', source: 'library.ump:118' }],
  machines: [{ name: 'status', logic: holdStatusMachine, source: 'library.ump:117' }],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7O0FBNkdBOzs7QUE3RkE7QUE4QkE7QUFzRUE7O0FBSEE7QUFBQTs7O0FBQ0E7QUFBQTs7O0FBR0E7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFMQSJ9
