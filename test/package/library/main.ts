// A user's program. It prints what it saw as JSON.

import { Refusal } from 'ruleloom/runtime';
import { Book, bookSchema, createWorld, Member, restoreWorld } from './generated/library/index.js';

const world = createWorld();
const member = world.create(Member, { name: 'Ada' });
const emma = world.create(Book, { title: 'Emma' });
const persuasion = world.create(Book, { title: 'Persuasion' });

emma.lend(member);
const second = world.attempt(() => persuasion.lend(member));
const restored = restoreWorld(JSON.parse(JSON.stringify(world.snapshot())));

console.log(
  JSON.stringify({
    borrowed: member.books.map((book) => book.title),
    refusal: !second.ok && second.refusal instanceof Refusal && second.refusal.message,
    states: restored.all(Book).map((book) => book.status),
    valid: [{ title: 'Emma' }, { title: 7 }].map((data) => bookSchema.safeParse(data).success),
  }),
);

// Never called. It stops compiling if the types fall back to `any`.
export function misuse(): void {
  // @ts-expect-error A title is text.
  world.create(Book, { title: 7 });
  // @ts-expect-error A book is lent to a member.
  emma.lend(persuasion);
}
