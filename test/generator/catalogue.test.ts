// Each entry's example gives that diagnostic and no other, and its fix gives none.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogue } from '../../generator/diagnostics/catalogue.js';
import { limits } from '../../generator/syntax/limits.js';
import { examples, page, PAGE, runExample } from '../../scripts/diagnostics/page.js';
import { folderWith } from '../support/models.js';

const root = folderWith();
const told = new Map();

function toldOf(name, example) {
  if (!told.has(name)) told.set(name, runExample(root, name, example, false));
  return told.get(name);
}

test('every diagnostic has an example', () => {
  expect(Object.keys(examples).sort()).toEqual(Object.keys(catalogue).sort());
});

const quick = Object.entries(examples).filter(([, { isSlow }]) => !isSlow);

test.each(quick)('%s', (name, example) => {
  const earlier = name === 'too-many-errors' ? Array(limits.errors).fill('missing-semicolon') : [];
  expect(toldOf(name, example).map(({ code }) => code)).toEqual([...earlier, name]);
  expect(runExample(root, name, example, true).map(({ message }) => message)).toEqual([]);
});

test('the manual is what scripts/diagnostics/main.ts writes', () => {
  const fresh = page((name, example) => toldOf(name, example).at(-1));
  expect(readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n')).toBe(fresh);
});
