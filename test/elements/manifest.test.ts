// The elements as the manifest and the guide describe them.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as lobby from 'ruleloom/lobby';
import * as ui from 'ruleloom/ui';
import { expect, test } from 'vitest';
import { EXTRA } from '../support/extra.js';
import { folderWith } from '../support/models.js';

const ROOT = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

test('--check names each stale file, and no other', EXTRA, () => {
  const out = folderWith({
    'custom-elements.json': read('custom-elements.json'),
    'docs/element-reference.md': `${read('docs/element-reference.md')}An edit\n`,
  });
  const flags = ['--import=tsx', 'scripts/manifest.ts', '--check', '--out', out];
  const { status, stderr } = spawnSync(process.execPath, flags, { cwd: ROOT, encoding: 'utf8' });
  expect(stderr).toBe('docs/element-reference.md is stale. Run: npx tsx scripts/manifest.ts\n');
  expect(status).toBe(1);
});

test('the manifest has the public elements, with each attribute and property, inherited or not', () => {
  const { modules } = JSON.parse(read('custom-elements.json'));
  const declared = new Map(
    modules.flatMap((one) => one.declarations).map((one) => [one.tagName, one]),
  );
  const games = Object.values(import.meta.glob('../../ui/games/*/element.ts', { eager: true }));
  const elements = [ui, lobby, ...games].flatMap(Object.values).filter((one) => one.tag);
  expect([...declared.keys()].sort()).toEqual(elements.map(({ tag }) => tag).sort());
  for (const element of elements) {
    const { attributes, members } = declared.get(element.tag);
    expect(attributes.map(({ name }) => name).sort()).toEqual(element.observedAttributes.sort());
    const properties = [...element.elementProperties].filter(([, { state }]) => !state);
    expect(members.map(({ name }) => name)).toEqual(
      expect.arrayContaining(properties.map(([name]) => name)),
    );
  }
});

test('the guide lists the key of every label', () => {
  const keys = readdirSync(join(ROOT, 'ui/elements'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => join('ui/elements', file))
    .flatMap((file) => [...read(file).matchAll(/\['(\w+\.\w+)', '/g)].map(([, key]) => key));
  expect(keys.length).toBeGreaterThan(20);
  expect(keys.filter((key) => !read('docs/elements.md').includes(`\`${key}\``))).toEqual([]);
});
