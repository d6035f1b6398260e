// Ruleloom generated machines/loanStatusMachine.ts from models/library.
// Do not edit it: change the model, and generate again.

import { rule, type MachineTypes } from 'ruleloom/runtime';
import { and, raise, setup } from 'xstate';
import { Loan } from '../entities.js';
import type { LoanEvents } from '../entities/Loan.js';

const sentByMember = rule.by({
  source: 'library.ump:96',
  text: 'by member',
  allowed: (loan: Loan) => loan.member,
  reason: (loan: Loan): string => `Only ${loan.member.name} can renew this loan`,
});

const renewals = rule.guard({
  source: 'library.ump:97',
  text: 'renewals < MOST_RENEWALS',
  holds: (loan: Loan) => loan.renewals < Loan.MOST_RENEWALS,
  reason: (): string => `A loan can be renewed only ${Loan.MOST_RENEWALS} times`,
});

const bookQueueLengthIs0 = rule.guard({
  source: 'library.ump:98',
  text: 'book.queue.length == 0',
  holds: (loan: Loan) => loan.book.queue.length == 0,
  reason: (loan: Loan): string => `Someone is waiting for ${loan.book.title}`,
});

const renew = rule.action({
  source: 'library.ump:99',
  text: 'renewals++; due += DAYS * 1 day',
  run: (loan: Loan): void => {
    loan.renewals++; loan.due += Loan.DAYS * 86400000;
  },
});

const atDue = rule.at({
  source: 'library.ump:100',
  text: 'due',
  value: (loan: Loan): number | null => loan.due,
});

const afterEvery1Day = rule.afterEvery({ source: 'library.ump:104', text: '1 day', value: (): number => 86400 });

const overdueAfterEvery = rule.action({
  source: 'library.ump:104',
  text: 'member.fine = member.fine.plus(DAILY_FINE)',
  run: (loan: Loan): void => {
    loan.member.fine = loan.member.fine.plus(Loan.DAILY_FINE);
  },
});

const refuseRenew = rule.refusal({
  source: 'library.ump:103',
  reason: (): string => 'An overdue book must be brought back',
});

export const loanStatusMachine = setup({
  types: {} as MachineTypes<Loan, LoanEvents>,
  guards: { sentByMember, renewals, bookQueueLengthIs0, refuseRenew },
  actions: { renew, overdueAfterEvery },
  delays: { atDue, afterEvery1Day },
}).createMachine({
  id: 'status',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'library.ump:90' },
  on: {
    // Anyone may hand a book in.
    bringBack: { target: '.Returned', meta: { source: 'library.ump:92' } },
  },
  initial: 'Running',
  states: {
    Running: {
      meta: { source: 'library.ump:94' },
      on: {
        renew: {
          guard: and(['sentByMember', 'renewals', 'bookQueueLengthIs0']),
          actions: 'renew',
          meta: { source: 'library.ump:95' },
        },
      },
      after: { atDue: { target: 'Overdue', meta: { source: 'library.ump:100' } } },
    },
    Overdue: {
      meta: { source: 'library.ump:102' },
      on: { renew: { guard: 'refuseRenew' } },
      after: {
        afterEvery1Day: {
          actions: [
            'overdueAfterEvery',
            raise(({ event }) => event, {
              delay: 'afterEvery1Day',
              id: 'xstate.after.afterEvery1Day.status.Overdue',
            }),
          ],
          meta: { source: 'library.ump:104' },
        },
      },
    },
    Returned: { meta: { source: 'library.ump:106' }, tags: ['final'] },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7O0FBK0ZBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTs7Ozs7OztBQUNBOzs7Ozs7Ozs7QUFJQTs7Ozs7O0FBREE7OztBQWJBIn0=
