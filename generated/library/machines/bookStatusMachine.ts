// Ruleloom generated machines/bookStatusMachine.ts from models/library.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import { Hold, Loan } from '../entities.js';
import type { Book, BookEvents } from '../entities/Book.js';
import type { Member } from '../entities/Member.js';

const sentByMember = rule.by({
  source: 'library.ump:73',
  text: 'by member',
  allowed: (_book: Book, { member }: BookEvents['reserve']) => member,
  reason: (): string => 'Members reserve for themselves',
});

const memberIsNotLoanMember = rule.guard({
  source: 'library.ump:74',
  text: 'member != loan?.member',
  holds: (book: Book, { member }: BookEvents['reserve']) => member != book.loan?.member,
  reason: (book: Book, { member }: BookEvents['reserve']): string =>
    `${member.name} has ${book.title} already`,
});

const notQueueSomeHoldHold = rule.guard({
  source: 'library.ump:75',
  text: '!queue.some((hold) => hold.member == member)',
  holds: (book: Book, { member }: BookEvents['reserve']) =>
    !book.queue.some((hold) => hold.member == member),
  reason: (_book: Book, { member }: BookEvents['reserve']): string =>
    `${member.name} is in the queue already`,
});

const reserve = rule.action({
  source: 'library.ump:76',
  text: '$world.create(Hold, { book: this, member })',
  run: (book: Book, { member }: BookEvents['reserve']): void => {
    book.$world.create(Hold, { book: book, member });
  },
});

const sentByMember2 = rule.by({
  source: 'library.ump:55',
  text: 'by member',
  allowed: (_book: Book, { member }: BookEvents['borrow']) => member,
  reason: (): string => 'Members borrow for themselves',
});

const memberInMayBorrow = rule.domain({
  source: 'library.ump:54',
  text: 'member in mayBorrow',
  parameter: 'member',
  values: (book: Book): Iterable<Member> | null | undefined => book.mayBorrow,
  reason: (book: Book): string => `${book.title} is kept for ${book.mayBorrow[0]?.name}`,
});

const memberStandingIsGood = rule.guard({
  source: 'library.ump:56',
  text: 'member.standing == Good',
  holds: (_book: Book, { member }: BookEvents['borrow']) => member.standing == 'Good',
  reason: (_book: Book, { member }: BookEvents['borrow']): string =>
    `${member.name} must first pay ${member.fine}`,
});

const borrow = rule.action({
  source: 'library.ump:57',
  text: 'queue[0]?.delete(); $world.create(Loan, { book: this, member })',
  run: (book: Book, { member }: BookEvents['borrow']): void => {
    book.queue[0]?.delete(); book.$world.create(Loan, { book: book, member });
  },
});

const whenQueueLengthAbove0 = rule.when({
  source: 'library.ump:62',
  text: 'queue.length > 0',
  holds: (book: Book) => book.queue.length > 0,
});

const refuseReserve = rule.refusal({
  source: 'library.ump:61',
  reason: (book: Book): string => `${book.title} is on the shelf, so borrow it instead`,
});

const whenQueueLengthIs0 = rule.when({
  source: 'library.ump:64',
  text: 'queue.length == 0',
  holds: (book: Book) => book.queue.length == 0,
});

const whenNotLoan = rule.when({
  source: 'library.ump:68',
  text: '!loan',
  holds: (book: Book) => !book.loan,
});

const refuseBorrow = rule.refusal({
  source: 'library.ump:67',
  reason: (book: Book): string => `${book.title} is out on loan`,
});

export const bookStatusMachine = setup({
  types: {} as MachineTypes<Book, BookEvents>,
  guards: {
    sentByMember,
    memberIsNotLoanMember,
    notQueueSomeHoldHold,
    sentByMember2,
    memberInMayBorrow,
    memberStandingIsGood,
    whenQueueLengthAbove0,
    refuseReserve,
    whenQueueLengthIs0,
    whenNotLoan,
    refuseBorrow,
  },
  actions: { reserve, borrow },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'library.ump:52' },
  on: {
    // Joins the queue.
    reserve: {
      guard: and(['sentByMember', 'memberIsNotLoanMember', 'notQueueSomeHoldHold']),
      actions: 'reserve',
      meta: { source: 'library.ump:72' },
    },
  },
  initial: 'In',
  states: {
    In: {
      meta: { source: 'library.ump:53' },
      on: {
        borrow: {
          guard: and(['sentByMember2', 'memberInMayBorrow', 'memberStandingIsGood']),
          target: 'OnLoan',
          actions: 'borrow',
          meta: { source: 'library.ump:54' },
        },
      },
      initial: 'OnShelf',
      states: {
        OnShelf: {
          meta: { source: 'library.ump:60' },
          on: {
            '$when1:In.OnShelf': {
              guard: 'whenQueueLengthAbove0',
              target: 'SetAside',
              meta: { source: 'library.ump:62' },
            },
            reserve: { guard: 'refuseReserve' },
          },
        },
        SetAside: {
          meta: { source: 'library.ump:64' },
          on: {
            '$when1:In.SetAside': {
              guard: 'whenQueueLengthIs0',
              target: 'OnShelf',
              meta: { source: 'library.ump:64' },
            },
          },
        },
      },
    },
    OnLoan: {
      meta: { source: 'library.ump:66' },
      on: {
        '$when1:OnLoan': { guard: 'whenNotLoan', target: 'In', meta: { source: 'library.ump:68' } },
        borrow: { guard: 'refuseBorrow' },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7OztBQXdFQTtBQUFBOzs7Ozs7QUFDQTs7QUFBQTs7Ozs7OztBQUNBOztBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFyQkE7QUFBQTs7Ozs7OztBQURBO0FBQUE7Ozs7OztBQUVBOztBQUFBOzs7Ozs7O0FBQ0E7Ozs7Ozs7QUFLQTs7Ozs7QUFEQTs7Ozs7O0FBR0E7Ozs7OztBQUlBOzs7OztBQURBOzs7QUFmQSJ9
