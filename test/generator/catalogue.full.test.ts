// The catalogue's examples that take the type checker.

import { expect, test } from 'vitest';
import { examples, runExample } from '../../scripts/diagnostics/page.js';
import { folderWith } from '../support/models.js';

test.each(Object.entries(examples).filter(([, { isSlow }]) => isSlow))('%s', (name, example) => {
  const root = folderWith();
  expect(runExample(root, name, example, false).map(({ code }) => code)).toEqual([name]);
  expect(runExample(root, name, example, true).map(({ message }) => message)).toEqual([]);
});
