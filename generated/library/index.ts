// Ruleloom generated index.ts from models/library.
// Do not edit it: change the model, and generate again.

export { createWorld, model, restoreWorld } from './model.js';

export { Category } from './enums.js';

export { Member, type MemberInit, type MemberEvents, type MemberStanding } from './entities/Member.js';
export { Book, type BookInit, type BookEvents, type BookStatus } from './entities/Book.js';
export { Loan, type LoanInit, type LoanEvents, type LoanStatus } from './entities/Loan.js';
export { Hold, type HoldInit, type HoldEvents, type HoldStatus } from './entities/Hold.js';

export { memberStandingMachine } from './machines/memberStandingMachine.js';
export { bookStatusMachine } from './machines/bookStatusMachine.js';
export { loanStatusMachine } from './machines/loanStatusMachine.js';
export { holdStatusMachine } from './machines/holdStatusMachine.js';

export {
  memberSchema,
  memberPayArgsSchema,
  bookSchema,
  bookReserveArgsSchema,
  bookBorrowArgsSchema,
  loanSchema,
  loanBringBackArgsSchema,
  loanRenewArgsSchema,
  holdSchema,
  holdCancelArgsSchema,
  schemas,
} from './schemas.js';
