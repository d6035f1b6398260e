// A world steps random machines exactly as XState does.

import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { comparisonOf } from './agreement.js';

const compare = await comparisonOf({ from: 0, count: 14 });

test('random nested, parallel machines with history and timers agree with an actor', () => {
  expect(compare(80)).toBeGreaterThan(4000);
});

/** The same machine, with every property of one name in its configuration replaced. */
function withEvery(property, replacement) {
  const change = (part) => {
    if (Array.isArray(part)) return part.map(change);
    if (part?.constructor !== Object) return part;
    return Object.fromEntries(
      Object.entries(part).map(([key, value]) => [
        key,
        key === property ? replacement : change(value),
      ]),
    );
  };
  return (machine) => createMachine(change(machine.config), machine.implementations);
}

test.each([
  ['self-transitions that do not re-enter', withEvery('reenter', false)],
  ['deep history that is shallow', withEvery('history', 'shallow')],
])('the comparison notices %s', (_fault, alter) => {
  expect(() => compare(80, alter)).toThrow(/^Seed \d+: expected \{ step/);
});
