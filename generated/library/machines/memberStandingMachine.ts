// Ruleloom generated machines/memberStandingMachine.ts from models/library.
// Do not edit it: change the model, and generate again.

import { Decimal, rule, type MachineTypes } from 'ruleloom/runtime';
import { and, setup } from 'xstate';
import type { Member, MemberEvents } from '../entities/Member.js';

const sentBy = rule.by({
  source: 'library.ump:22',
  text: 'by this',
  allowed: (member: Member) => member,
  reason: (): string => 'Members pay their own fines',
});

const amountAbove0 = rule.guard({
  source: 'library.ump:23',
  text: 'amount > 0',
  holds: (_member: Member, { amount }: MemberEvents['pay']) =>
    Decimal.of(amount).compare(0) > 0,
  reason: (): string => 'A payment must be more than nothing',
});

const amountIsAmountRound2 = rule.guard({
  source: 'library.ump:24',
  text: 'amount == amount.round(2)',
  holds: (_member: Member, { amount }: MemberEvents['pay']) =>
    Decimal.equal(amount, amount.round(2)),
  reason: (): string => 'Pay in whole cents',
});

const amountAtMostFine = rule.guard({
  source: 'library.ump:25',
  text: 'amount <= fine',
  holds: (member: Member, { amount }: MemberEvents['pay']) =>
    Decimal.of(amount).compare(member.fine) <= 0,
  reason: (member: Member): string => `${member.name} owes only ${member.fine}`,
});

const pay = rule.action({
  source: 'library.ump:26',
  text: 'fine = fine.minus(amount).round(2)',
  run: (member: Member, { amount }: MemberEvents['pay']): void => {
    member.fine = member.fine.minus(amount).round(2);
  },
});

const whenFineAtLeast5 = rule.when({
  source: 'library.ump:28',
  text: 'fine >= 5',
  holds: (member: Member) => Decimal.of(member.fine).compare(5) >= 0,
});

const whenFineIs0 = rule.when({
  source: 'library.ump:29',
  text: 'fine == 0',
  holds: (member: Member) => Decimal.equal(member.fine, 0),
});

export const memberStandingMachine = setup({
  types: {} as MachineTypes<Member, MemberEvents>,
  guards: {
    sentBy,
    amountAbove0,
    amountIsAmountRound2,
    amountAtMostFine,
    whenFineAtLeast5,
    whenFineIs0,
  },
  actions: { pay },
}).createMachine({
  id: 'standing',
  context: ({ input }) => ({ entity: input?.entity }),
  options: { maxIterations: 100000 },
  meta: { source: 'library.ump:19' },
  on: {
    // Pays off some or all of the fine.
    pay: {
      guard: and(['sentBy', 'amountAbove0', 'amountIsAmountRound2', 'amountAtMostFine']),
      actions: 'pay',
      meta: { source: 'library.ump:21' },
    },
  },
  initial: 'Good',
  states: {
    Good: {
      meta: { source: 'library.ump:28' },
      on: {
        '$when1:Good': {
          guard: 'whenFineAtLeast5',
          target: 'Barred',
          meta: { source: 'library.ump:28' },
        },
      },
    },
    Barred: {
      meta: { source: 'library.ump:29' },
      on: {
        '$when1:Barred': { guard: 'whenFineIs0', target: 'Good', meta: { source: 'library.ump:29' } },
      },
    },
  },
});

//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbIi4uLy4uLy4uL21vZGVscy9saWJyYXJ5L2xpYnJhcnkudW1wIl0sIm5hbWVzIjpbXSwibWFwcGluZ3MiOiI7Ozs7Ozs7Ozs7QUFxQkE7QUFBQTs7Ozs7OztBQUNBO0FBQUE7Ozs7Ozs7QUFDQTtBQUFBOzs7Ozs7O0FBQ0E7QUFBQTs7Ozs7OztBQUNBOzs7Ozs7O0FBRUE7Ozs7OztBQUNBOzs7QUFWQSJ9
