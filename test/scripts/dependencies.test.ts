import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { missingIn } from '../../scripts/dependencies.js';
import { emptyFolder, repository } from '../package/project.js';

const COMPLETE = {
  'package.json': { dependencies: { a: '^1.0.0' } },
  'package-lock.json': {
    packages: {
      '': { version: '0.1.0' },
      'node_modules/a': { version: '1.1.0' },
      'node_modules/other-platform': { version: '1.0.0', optional: true },
    },
  },
  'node_modules/.package-lock.json': {},
  'node_modules/a/package.json': { version: '1.1.0' },
};

test.each([
  ['a complete install', {}, []],
  ['an interrupted install', { 'node_modules/.package-lock.json': null }, ['node_modules']],
  ['a removed package', { 'node_modules/a/package.json': null }, ['node_modules/a']],
  [
    'an install older than the lock file',
    { 'node_modules/a/package.json': { version: '1.0.0' } },
    ['node_modules/a'],
  ],
  [
    'a dependency that is not locked yet',
    { 'package.json': { devDependencies: { b: '^1.0.0' } } },
    ['node_modules/b'],
  ],
])('what is missing from %s', (name, changes, missing) => {
  const root = emptyFolder(name);
  for (const [path, content] of Object.entries({ ...COMPLETE, ...changes })) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (content) writeFileSync(join(root, path), JSON.stringify(content));
  }
  expect(missingIn(root)).toEqual(missing);
});

test('the lock file names no registry', () => {
  const { packages } = JSON.parse(readFileSync(join(repository, 'package-lock.json'), 'utf8'));
  // A workspace is resolved to its folder.
  const named = Object.entries(packages).filter(([, { resolved, link }]) => resolved && !link);
  expect(named).toEqual([]);
});
