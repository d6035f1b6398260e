// Durations such as `2 days`, and deadlines that are given as dates.

import { dateOf, endOfDay, startOfDay } from 'ruleloom/runtime';
import { expect, test } from 'vitest';
import { faultsOf, generateModel } from '../support/models.js';
import { one } from './trace.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

test('a duration is the same length in a wait, a deadline, a value, a guard and an action', async () => {
  const { a, clock } = await one(`class A {
    Integer days = 3;
    Instant due = $world.now + 2 weeks;
    note = "in 2 days"; // or 3 days
    Double age = { (due - $world.now) / 1 day }
    sm { On {
      after(250 milliseconds) / {};
      after(1 hour + 30 minutes) / {};
      afterEvery(1.5 days) / {};
      after(days * 1 day) / {};
      at(due - 1_000 seconds) / {};
      extend [due - $world.now < 2 weeks and not (days > 3)] / { due += days * .5 days; };
    } }
  }`);
  const deadlines = [250, 1.5 * HOUR, 1.5 * DAY, 3 * DAY, 14 * DAY - 1_000_000];
  expect(a.$timers.map(({ deadline }) => deadline)).toEqual(deadlines);
  expect([a.note, a.age]).toEqual(['in 2 days', 14]);
  expect(() => a.extend()).toThrow('due - $world.now < 2 weeks');
  clock.increment(1);
  a.extend();
  expect(a.due).toBe(15.5 * DAY);
});

test.each([
  'const Integer WAIT = 2 days;',
  'Integer wait = (1 hour + 30 minutes) * 2;',
  'Integer wait = 1 day / 2;',
  'Integer wait; void f() { wait = wait > 0 ? 1 day : 0; }',
  'void f() { console.log(-1 day); }',
  'sm { On { at(2 days) -> On; } }',
])('a duration that would lose its unit is refused: %s', (member) => {
  expect(faultsOf(`class A { ${member} }`)).toEqual(['1: lone-duration']);
});

test('a fault after a duration is marked where it was written', () => {
  const source = 'class A { sm { On { after(2 weeks + slak) -> On; } } }';
  const [{ code, column }] = generateModel(source).diagnostics;
  expect([code, column]).toEqual(['unknown-name', source.indexOf('slak') + 1]);
});

test('a name on the next line is no unit', () => {
  const source = 'class A { Integer days; void f() { const n = 2\n days = n; } }';
  expect(faultsOf(source)).toEqual([]);
});

test.each([
  ['2030-01-01', undefined, '2030-01-01T00:00Z', 24],
  ['2024-01-01', 'Europe/London', '2024-01-01T00:00Z', 24],
  ['2024-03-31', 'Europe/Paris', '2024-03-30T23:00Z', 23],
  ['2024-11-03', 'America/New_York', '2024-11-03T04:00Z', 25],
  ['2024-02-29', 'Asia/Kathmandu', '2024-02-28T18:15Z', 24],
  ['2024-06-01', 'Pacific/Kiritimati', '2024-05-31T10:00Z', 24],
  // The clocks skipped midnight.
  ['2018-11-04', 'America/Sao_Paulo', '2018-11-04T03:00Z', 23],
])('%s in %s starts at %s and has %d hours', (date, zone, start, hours) => {
  const [first, end] = [startOfDay(date, zone), endOfDay(date, zone)];
  expect([first, (end - first) / HOUR]).toEqual([Date.parse(start), hours]);
  const isThatDay = [first - 1, first, end - 1, end].map((at) => dateOf(at, zone) === date);
  expect(isThatDay).toEqual([false, true, true, false]);
});

test('no date gives no deadline, and a wrong date or zone is named', () => {
  expect([startOfDay(null), endOfDay(null)]).toEqual([null, null]);
  expect(() => endOfDay('2030-02-30')).toThrow('"2030-02-30" is not a date');
  expect(() => endOfDay('2030-02-03', 'Europe/Pariss')).toThrow('Europe/Pariss');
});
