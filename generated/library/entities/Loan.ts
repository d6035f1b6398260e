// Ruleloom generated entities/Loan.ts from models/library.
// Do not edit it: change the model, and generate again.

import { Decimal, Entity, type ClassDefinition, type EntityTypes } from 'ruleloom/runtime';
import { loanStatusMachine } from '../machines/loanStatusMachine.js';
import type { Book } from './Book.js';
import type { Member } from './Member.js';

export class Loan extends Entity {
  static readonly DAYS: number = 21;
  static readonly MOST_RENEWALS: number = 2;
  static readonly DAILY_FINE: Decimal = Decimal.of('0.25');
  declare readonly $types: EntityTypes<'Loan', LoanInit, LoanEvents, 'status'>;
  declare member: Member;
  declare book: Book;
  declare due: number;
  declare renewals: number;
  declare readonly status: LoanStatus;

  get label(): string {
    return `${this.book.title}, lent to ${this.member.name}`;
  }

  /** Anyone may hand a book in. */
  bringBack(): boolean {
    return this.$send('bringBack');
  }

  renew(): boolean {
    return this.$send('renew');
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Loan. */
export interface LoanInit {
  member?: Member;
  book?: Book;
  due?: number;
  renewals?: number;
}

/** The events of the class Loan, each with its arguments. */
export interface LoanEvents {
  bringBack: object;
  renew: object;
}

/** The states of `Loan.status`. */
export type LoanStatus = 'Running' | 'Overdue' | 'Returned';

export const loanDefinition: ClassDefinition<Loan> = {
  name: 'Loan',
  entity: Loan,
  source: 'library.ump:80',
  editable: [
    {
      source: 'library.ump:85',
      text: 'false',
      holds: () => false,
      reason: (): string => 'A loan is changed only by renew and bringBack',
    },
  ],
  attributes: [
    {
      name: 'due',
      type: 'Instant',
      initial: (loan: Loan): number => loan.$world.now + Loan.DAYS * 86400000,
      source: 'library.ump:86',
    },
    {
      name: 'renewals',
      type: 'Integer',
      initial: () => 0,
      source: 'library.ump:87',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'member',
      type: 'Member',
      min: 1,
      max: 1,
      opposite: 'loans',
      source: 'library.ump:16',
    },
    {
      name: 'book',
      type: 'Book',
      min: 1,
      max: 1,
      opposite: 'loan',
      source: 'library.ump:45',
    },
  ],
  derived: [{ name: 'label', type: 'String', source: 'library.ump:88' }],
  events: [
    { name: 'bringBack', source: 'library.ump:92' },
    { name: 'renew', source: 'library.ump:95' },
  ],
  machines: [{ name: 'status', logic: loanStatusMachine, source: 'library.ump:90' }],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7O0FBK0VBOzs7OztBQWhFQTtBQTZCQTtBQXlDQTtBQUNBO0FBR0E7O0FBRkE7QUFBQTs7OztBQUlBO0FBQUE7OztBQUdBO0FBQUE7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7O0FBVkE7Ozs7Ozs7QUFDQSJ9
