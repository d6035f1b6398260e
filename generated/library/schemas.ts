// Ruleloom generated schemas.ts from models/library.
// Do not edit it: change the model, and generate again.

import { Decimal } from 'ruleloom/runtime';
import * as z from 'zod';
import { Book, Hold, Loan, Member } from './entities.js';
import { Category } from './enums.js';

const $jitless = z.config().jitless ?? false;
// Or else zod tries `eval`, which a strict Content-Security-Policy reports.
z.config({ jitless: true });

/** The data that `world.create` takes for the class Member. */
export const memberSchema = z.object({
  name: z.string(),
  category: z.enum(Category).optional(),
  fine: z.union([
    z.string().regex(/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i, 'Must be a decimal number'),
    z.custom<Decimal>((value) => value instanceof Decimal),
  ]).transform((value) => Decimal.of(value)).optional(),
  loans: z.array(z.instanceof(Loan)).optional(),
  holds: z.array(z.instanceof(Hold)).optional(),
});

/** The arguments of `Member.pay`. */
export const memberPayArgsSchema = z.object({
  amount: z.union([
    z.string().regex(/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i, 'Must be a decimal number'),
    z.custom<Decimal>((value) => value instanceof Decimal),
  ]).transform((value) => Decimal.of(value)),
});

/** The data that `world.create` takes for the class Book. */
export const bookSchema = z.object({
  title: z.string(),
  author: z.string(),
  published: z.iso.date().nullable().optional(),
  loan: z.instanceof(Loan).nullable().optional(),
  queue: z.array(z.instanceof(Hold)).optional(),
});

/** The arguments of `Book.reserve`. */
export const bookReserveArgsSchema = z.object({ member: z.instanceof(Member) });

/** The arguments of `Book.borrow`. */
export const bookBorrowArgsSchema = z.object({ member: z.instanceof(Member) });

/** The data that `world.create` takes for the class Loan. */
export const loanSchema = z.object({
  member: z.instanceof(Member).optional(),
  book: z.instanceof(Book).optional(),
  due: z.int().optional(),
  renewals: z.int().optional(),
});

/** The arguments of `Loan.bringBack`. */
export const loanBringBackArgsSchema = z.object({});

/** The arguments of `Loan.renew`. */
export const loanRenewArgsSchema = z.object({});

/** The data that `world.create` takes for the class Hold. */
export const holdSchema = z.object({
  member: z.instanceof(Member).optional(),
  book: z.instanceof(Book).optional(),
});

/** The arguments of `Hold.cancel`. */
export const holdCancelArgsSchema = z.object({});

z.config({ jitless: $jitless });

/** The schemas of each class's data and own events, by their names. */
export const schemas = {
  Member: { data: memberSchema, events: { pay: memberPayArgsSchema } },
  Book: {
    data: bookSchema,
    events: { reserve: bookReserveArgsSchema, borrow: bookBorrowArgsSchema },
  },
  Loan: {
    data: loanSchema,
    events: { bringBack: loanBringBackArgsSchema, renew: loanRenewArgsSchema },
  },
  Hold: { data: holdSchema, events: { cancel: holdCancelArgsSchema } },
};
