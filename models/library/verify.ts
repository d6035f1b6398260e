// What `ruleloom verify` explores: two members who want the same book.

import type { Scenario } from 'ruleloom/verify';
import type * as Library from '../../generated/library/index.js';

export default {
  setUp(world, { Book, Member }) {
    world.create(Member, { name: 'Ann' });
    world.create(Member, { name: 'Bob', category: 'Child' });
    return world.create(Book, { title: 'Emma', author: 'Jane Austen' });
  },
  always: {
    'a book is on loan exactly while it has a loan': (book) =>
      book.$isIn('status', 'OnLoan') === (book.loan !== null),
    'nobody waits for a book that is on the shelf': (book) =>
      !book.$isIn('status', 'OnShelf') || book.queue.length === 0,
    'nobody waits twice': ({ queue }) =>
      new Set(queue.map(({ member }) => member)).size === queue.length,
  },
  reachable: {
    'a member is barred': (book) => book.loan?.member.standing === 'Barred',
    'a book is set aside': (book) => book.$isIn('status', 'SetAside'),
  },
  steps: 20_000,
} satisfies Scenario<typeof Library, Library.Book>;
