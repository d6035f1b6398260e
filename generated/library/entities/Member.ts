// Ruleloom generated entities/Member.ts from models/library.
// Do not edit it: change the model, and generate again.

import {
  Decimal,
  Entity,
  statics,
  type ClassDefinition,
  type EntityTypes,
  type World,
} from 'ruleloom/runtime';
import { Category } from '../enums.js';
import { memberStandingMachine } from '../machines/memberStandingMachine.js';
import type { Hold } from './Hold.js';
import type { Loan } from './Loan.js';

export class Member extends Entity {
  declare readonly $types: EntityTypes<'Member', MemberInit, MemberEvents, 'standing'>;
  declare readonly card: number;
  declare name: string;
  declare category: Category;
  declare fine: Decimal;
  declare loans: readonly Loan[];
  declare holds: readonly Hold[];
  declare readonly standing: MemberStanding;

  /** How many books the member may have out at once. */
  get allowance(): number {
    return this.category == Category.Child ? 2 : 5;
  }

  /** Pays off some or all of the fine. */
  pay(amount: Decimal): boolean {
    return this.$send('pay', { amount });
  }

  protected requireSettled(): void {

  }

  /** The one with this `card`. Outside the model, pass the world. */
  static getWithCard(value: number, world?: World): Member | null {
    return statics.find(Member, 'card', value, world);
  }

  static hasWithCard(value: number, world?: World): boolean {
    return statics.find(Member, 'card', value, world) !== null;
  }

  addLoan(loan: Loan): boolean {
    return this.$add('loans', loan);
  }

  removeLoan(loan: Loan): boolean {
    return this.$remove('loans', loan);
  }

  /** Adds to `loans` at an index. False if it is there already. */
  addLoanAt(loan: Loan, index: number): boolean {
    return this.$add('loans', loan, { index });
  }

  /** Puts it at an index of `loans`, whether or not it was there. */
  addOrMoveLoanAt(loan: Loan, index: number): boolean {
    return this.$add('loans', loan, { index, move: true });
  }

  addHold(hold: Hold): boolean {
    return this.$add('holds', hold);
  }

  removeHold(hold: Hold): boolean {
    return this.$remove('holds', hold);
  }

  /** Adds to `holds` at an index. False if it is there already. */
  addHoldAt(hold: Hold, index: number): boolean {
    return this.$add('holds', hold, { index });
  }

  /** Puts it at an index of `holds`, whether or not it was there. */
  addOrMoveHoldAt(hold: Hold, index: number): boolean {
    return this.$add('holds', hold, { index, move: true });
  }

  /** Deletes it, and whatever cannot exist without it. */
  delete(): void {
    this.$delete();
  }
}

/** What `world.create` takes for the class Member. */
export interface MemberInit {
  name: string;
  category?: Category;
  fine?: Decimal | string;
  loans?: readonly Loan[];
  holds?: readonly Hold[];
}

/** The events of the class Member, each with its arguments. */
export interface MemberEvents {
  pay: { amount: Decimal };
}

/** The states of `Member.standing`. */
export type MemberStanding = 'Good' | 'Barred';

export const memberDefinition: ClassDefinition<Member> = {
  name: 'Member',
  entity: Member,
  source: 'library.ump:5',
  attributes: [
    { name: 'card', type: 'Integer', unique: 'auto', source: 'library.ump:6' },
    { name: 'name', type: 'String', source: 'library.ump:7' },
    {
      name: 'category',
      type: { enum: Category, name: 'Category' },
      initial: (): Category => Category.Adult,
      source: 'library.ump:9',
      literal: true,
    },
    {
      name: 'fine',
      type: 'Decimal',
      initial: () => Decimal.of('0.00'),
      editable: {
        source: 'library.ump:10',
        text: 'false',
        holds: () => false,
        reason: (): string => 'A fine is changed only by lateness and payment',
      },
      source: 'library.ump:10',
      literal: true,
    },
  ],
  ends: [
    {
      name: 'loans',
      type: 'Loan',
      min: 0,
      max: Infinity,
      opposite: 'member',
      editable: {
        source: 'library.ump:16',
        text: 'false',
        holds: () => false,
        reason: (): string => 'A loan begins with borrow, and ends with bringBack',
      },
      source: 'library.ump:16',
    },
    {
      name: 'holds',
      type: 'Hold',
      min: 0,
      max: Infinity,
      opposite: 'member',
      editable: {
        source: 'library.ump:17',
        text: 'false',
        holds: () => false,
        reason: (): string => 'A hold begins with reserve, and ends with cancel',
      },
      source: 'library.ump:17',
    },
  ],
  derived: [{ name: 'allowance', type: 'Integer', source: 'library.ump:13' }],
  methods: [
    {
      name: 'requireSettled',
      source: 'library.ump:33',
      pre: [
        {
          source: 'library.ump:34',
          text: 'loans.length == 0',
          holds: (member: Member) => member.loans.length == 0,
          reason: (member: Member): string => `${member.name} must first bring back every book`,
        },
        {
          source: 'library.ump:35',
          text: 'fine == 0',
          holds: (member: Member) => Decimal.equal(member.fine, 0),
          reason: (member: Member): string => `${member.name} must first pay ${member.fine}`,
        },
      ],
    },
  ],
  events: [
    {
      name: 'pay',
      parameters: [{ name: 'amount', type: 'Decimal' }],
      source: 'library.ump:21',
    },
  ],
  machines: [
    { name: 'standing', logic: memberStandingMachine, source: 'library.ump:19' },
  ],
  invariants: [
    {
      source: 'library.ump:8',
      text: 'name.trim() != ""',
      holds: (member: Member) => member.name.trim() != "",
      reason: (): string => 'A member needs a name',
    },
    {
      source: 'library.ump:14',
      text: 'loans.length <= allowance',
      holds: (member: Member) => member.loans.length <= member.allowance,
      reason: (member: Member): string =>
        `${member.name} may have only ${member.allowance} books at once`,
    },
  ],
  injections: [
    {
      on: 'delete',
      source: 'library.ump:32',
      run(member: Member, proceed: () => void) {
        member['requireSettled']();
        proceed();
      },
    },
  ],
};

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7Ozs7Ozs7QUFJQTs7QUFDQTtBQUNBO0FBRUE7QUFDQTtBQU1BO0FBQ0E7QUFFQTs7O0FBTkE7QUFBQTs7OztBQVFBO0FBQUE7OztBQVlBOzs7Ozs7QUEzQkE7Ozs7QUFBQTs7OztBQVVBOzs7O0FBQUE7Ozs7O0FBQUE7Ozs7O0FBQUE7Ozs7QUFDQTs7OztBQUFBOzs7OztBQUFBOzs7OztBQUFBOzs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7Ozs7QUFSQTs7Ozs7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7Ozs7Ozs7Ozs7O0FBTUE7Ozs7Ozs7Ozs7Ozs7O0FBQ0E7Ozs7Ozs7Ozs7Ozs7O0FBaUJBO0FBQUE7Ozs7O0FBQ0E7QUFBQTs7Ozs7Ozs7Ozs7Ozs7Ozs7OztBQTNCQTtBQUFBOzs7OztBQU1BOztBQUFBOzs7Ozs7O0FBa0JBO0FBQUEifQ==
