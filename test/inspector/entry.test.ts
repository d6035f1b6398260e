// What `ruleloom/inspect` costs, and the parts of the inspector that need no browser.

import { build } from 'esbuild';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createWorld } from '../../generated/quoridor/index.js';
import { engineOf } from '../../runtime/world.js';
import { durationOf, durationText } from '../../ui/inspector/parts/words.js';
import { decoded } from '../../ui/base/decoded.js';

/** The files that a script loads at once, and those that it may load at all. */
async function filesOf(contents) {
  const { metafile } = await build({
    stdin: { contents, resolveDir: join(import.meta.dirname, '../..') },
    conditions: ['ruleloom-source'],
    external: ['elkjs', 'zod', 'xstate', 'lit', '@lit/context'],
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const atOnce = new Set(['<stdin>']);
  for (const file of atOnce) {
    for (const { path, kind } of metafile.inputs[file]?.imports ?? []) {
      if (kind !== 'dynamic-import') atOnce.add(path);
    }
  }
  return { atOnce: [...atOnce], all: Object.keys(metafile.inputs) };
}

test('a page that does not import it bundles none of it', async () => {
  const entries = ['runtime', 'ui', 'ui/register', 'games/quoridor'];
  const { all } = await filesOf(
    entries.map((entry) => `export * from 'ruleloom/${entry}';`).join(''),
  );
  expect(all).toContain('runtime/world.ts');
  expect(all.filter((file) => /ui\/inspector|runtime\/probe/.test(file))).toEqual([]);
});

test('Lit is loaded only to show something', async () => {
  const { atOnce, all } = await filesOf(`export * from 'ruleloom/inspect';`);
  expect(all).toContain('ui/inspector/inspector.ts');
  expect(atOnce).toContain('runtime/probe/world-probe.ts');
  expect(atOnce.filter((file) => /^@?lit|elkjs/.test(file))).toEqual([]);
});

test('in Node, it exports two functions, and a wrong call attaches nothing', async () => {
  const entry = await import('ruleloom/inspect');
  expect(Object.keys(entry).sort()).toEqual(['inspect', 'reportTo']);
  const world = createWorld();
  const { clock } = engineOf(world);
  expect(() => entry.inspect({})).toThrow('inspect() takes a world');
  expect(() => entry.inspect(world, { url: 'nowhere' })).toThrow('The url must be');
  expect(engineOf(world).taps).toEqual([]);
  expect(engineOf(world).clock).toBe(clock);
});

test('a run file reads the same however it was saved', () => {
  const text = '{"name":"Öfen 😀"}';
  const saves = ['', '\uFEFF'].flatMap((mark) => [
    Buffer.from(mark + text),
    Buffer.from(mark + text, 'utf16le'),
    Buffer.from(mark + text, 'utf16le').swap16(),
  ]);
  expect(saves.map(decoded)).toEqual(saves.map(() => text));
  expect(() => decoded(Buffer.from(text, 'latin1'))).toThrow('not text in UTF-8 or UTF-16');
});

test('lengths of time are read and written', () => {
  const texts = ['90', '1.5 min', '2D 3h', ' 250ms ', '1 week'];
  expect(texts.map(durationOf)).toEqual([90_000, 90_000, 183_600_000, 250, 604_800_000]);
  for (const text of ['', '0', '-5 s', '3 months', '1,5 h']) expect(durationOf(text)).toBeNull();
  expect([-5, 400, 90_000, 86_405_000].map(durationText)).toEqual([
    '0 s',
    '1 s',
    '1 min 30 s',
    '1 d',
  ]);
});
