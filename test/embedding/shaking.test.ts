// A page pays only for what it uses, and a game's file shares no tag with another.

import { build } from 'esbuild';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FOR_BROWSERS } from '../../generator/bundle/browser.js';
import { gameFile, games, withPrivateTags } from '../../scripts/game-files.js';

const tagsIn = (script) => [...script.matchAll(/\btag="(rl-[\w-]+)"/g)].map(([, tag]) => tag);

async function bundled(contents) {
  const stdin = { contents, resolveDir: join(import.meta.dirname, '../..') };
  return (await build({ ...FOR_BROWSERS, stdin, format: 'esm' })).outputFiles[0].text;
}

test('one class brings no other element', async () => {
  expect(tagsIn(await bundled("export { TableElement } from 'ruleloom/ui';"))).toEqual([
    'rl-table',
  ]);
});

test('an entry that registers nothing leaves nothing when it is unused', async () => {
  const entries = [
    'ui',
    'runtime',
    'inspect',
    'client',
    ...games().map((game) => `games/${game}/element`),
  ];
  expect(await bundled(entries.map((entry) => `import 'ruleloom/${entry}';`).join(''))).toBe('');
});

test.each(games())("%s's file defines only tags of its own", async (game) => {
  const tags = tagsIn(await gameFile(game));
  expect(tags.filter((tag) => !tag.startsWith(`rl-${game}--`))).toEqual([`rl-${game}`]);
});

test('a private tag is renamed in markup and selectors, but not as an event or a property', () => {
  const script = (tag) =>
    `tag="rl-go";tag="${tag}";\`<${tag} @rl-note=x></${tag}>\`;\`${tag}{--rl-note:1}\`;` +
    `a.querySelector("${tag}");fire("rl-note");\`<rl-notes>\``;
  expect(withPrivateTags(script('rl-note'), 'go')).toBe(script('rl-go--note'));
});
