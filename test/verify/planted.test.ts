// Faults planted in our smaller models. Those of the games are in `planted.full.test.ts`.

import { test } from 'vitest';
import { expectToFind } from './planted.js';

const library = (text, replacement) => ({
  model: 'library',
  edits: [['library.ump', text, replacement]],
});

test.each([
  {
    name: 'an action that counts on a hold',
    ...library('queue[0]?.delete();', 'queue[0]!.delete();'),
    kind: 'error',
    message: /TypeError/,
    source: /^library\.ump:\d+$/,
    throws: /delete/,
    longest: 1,
    with: { steps: 500 },
  },
  {
    name: 'two states that hand a book back and forth',
    ...library('when(queue.length == 0) -> OnShelf', 'when(queue.length > 0) -> OnShelf'),
    kind: 'endless-loop',
    message: /library\.ump:\d+/,
    throws: /endless loop|was stopped/,
    longest: 3,
    with: { steps: 500 },
  },
  {
    name: 'a fine that its own invariant refuses',
    ...library('  standing {', '  [fine <= 2 else "No fine is above 2"]\n  standing {'),
    kind: 'refused-timer',
    message: /No fine is above 2/,
    throws: /No fine is above 2/,
    longest: 11,
  },
  {
    name: 'a member who can queue twice',
    ...library('!queue.some((hold) => hold.member == member)', 'queue.length < 3'),
    kind: 'always',
    message: /nobody waits twice/,
    shows: (world, { Member }) => world.all(Member).some(({ holds }) => holds.length === 2),
    longest: 3,
    with: { steps: 1000 },
  },
  {
    name: 'a worker who walks through rock',
    model: 'workers',
    edits: [['worker.ump', 'if (isBlocked(field.barred, nextX, nextY)) return;', '']],
    kind: 'always',
    message: /no worker stands in an obstacle/,
    shows: (world, { Worker }) => world.all(Worker).some(({ x }) => x + 0.25 + 0.2 >= 0.6),
    longest: 11,
    with: { steps: 4000 },
  },
])('finds $name', expectToFind);
