import { expect, test } from 'vitest';
import { judgeRefusal } from './refusals.js';

const error = (code, excerpt = '') => [{ severity: 'error', code, excerpt }];
const PORTS = 'class Pump { public in Integer flow; }';

test.each([
  ['excepted', 3607, [], PORTS],
  ['wrong', 3607, [], 'class Pump { 1 -> *; }'],
  ['wrong', 3607, error('unknown-type'), PORTS],
  ['excepted', 24, [], '1 -- * Job sorted { due }; Date due;'],
  ['wrong', 24, [], '1 -- * Job sorted { owner }; Date due; Person owner;'],
  ['refused', 5, error('misspelt-range', '1 -- 0..1..2 Job;'), ''],
  ['wrong', 5, error('misspelt-range', '1 -- 0...2 Job;'), ''],
  ['wrong', 81, error('unknown-name', '[aeg > 0]'), ''],
  ['wrong', 181, error('duplicate-role', '1 -- * Job;'), ''],
])('%s: error %i, %j, in %s', (kind, number, diagnostics, text) => {
  expect(judgeRefusal([number], diagnostics, text).kind).toBe(kind);
});
