// What could make the generator run for ever, or out of stack, is refused with one message.

import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Report } from '../../generator/diagnostics/report.js';
import { load } from '../../generator/load.js';
import { limits } from '../../generator/syntax/limits.js';
import { lines } from '../../scripts/diagnostics/example.js';
import { folderWith } from '../support/models.js';
import { findingsOf } from './mutants.js';

const twice = (text) => `${text} ${text}`;
const list = (count, item) => lines(count, item).replaceAll('\n', ', ');

test.each([
  [
    'machines that double',
    'copies',
    `statemachine M0 { S {} } class A { sm as M40; }
    ${lines(40, (n) => twice(`statemachine M${n + 1} as M${n} {}`))}`,
  ],
  [
    'traits that double with their types',
    'copies',
    `trait T0<${list(12, (n) => `P${n} = Date`)}> {} class A { isA T12; }
    ${lines(12, (n) => {
      const use = (type) => `isA T${n}<${list(12, (p) => `P${p} = ${p === n ? type : `P${p}`}`)}>;`;
      return `trait T${n + 1}<${list(12, (p) => `P${p} = Date`)}> { ${use('String')} ${use('Time')} }`;
    })}`,
  ],
  [
    'states that double',
    'transitions in one trait',
    `trait T0 { sm { A { go -> A; } } } class A { isA T40; }
    ${lines(40, (n) => `trait T${n + 1} { sm { S { X {} Y {} } } isA T${n}<sm as sm.S.X>, T${n}<sm as sm.S.Y>; }`)}`,
  ],
  [
    'code that doubles',
    'characters of code',
    `trait T0 { sm { S { go / { /*${' '.repeat(100_000)}*/ }; } } } class A { isA T40; }
    ${lines(40, (n) => `trait T${n + 1} { isA T${n}; sm { S { go / { ${twice('superCall;')} }; } } }`)}`,
  ],
  [
    'a line of interfaces',
    'above one class',
    `${lines(1100, (n) => `interface I${n} { isA I${n + 1}; }`)} interface I1100 {}`,
  ],
  ['an endless enum', 'in one declaration', `enum E { ${list(limits.parts + 1, (n) => `V${n}`)} }`],
  ['mixsets', 'mixsets', `use M0; ${lines(limits.mixsets + 1, (n) => `mixset M${n} {}`)}`],
  ['a path of states', 'levels deep', `class A { sm${'.S'.repeat(5000)} {} }`],
  ['lists of lists', 'levels deep', `class A { String${'[]'.repeat(5000)} grid; }`],
])('%s', (_, words, model) => {
  expect(findingsOf(model).map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test('a pattern with many wildcards is matched at once', () => {
  const model = `class A { ${'a'.repeat(60)}; before ${'*a'.repeat(25)}b {} }`;
  expect(findingsOf(model)).toMatchObject([{ code: 'unknown-operation' }]);
});

function loading(path) {
  const report = new Report();
  load(path, [], report);
  return report.diagnostics;
}

const numbered = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.ump`, text(n)]));

test('too many files', () => {
  expect(loading(folderWith(numbered(limits.files + 1, () => '')))).toMatchObject([
    { message: expect.stringContaining('2,000 files') },
  ]);
});

test('too long a line of files', () => {
  const folder = folderWith(numbered(limits.uses + 1, (n) => `use ${n + 1}.ump;`));
  expect(loading(join(folder, '0.ump'))).toMatchObject([{ code: 'model-too-large' }]);
});

test('a huge file is refused unread', () => {
  const folder = folderWith({ 'huge.ump': '' });
  truncateSync(join(folder, 'huge.ump'), 5 * limits.size);
  expect(loading(folder)).toMatchObject([{ code: 'file-too-large' }]);
});
