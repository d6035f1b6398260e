import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Cache } from '../../generator/cache.js';
import { compile } from '../../generator/compile.js';
import { Memo } from '../../generator/memo.js';
import { chainModel } from '../bench/chain-model.js';
import { folderWith } from '../support/models.js';

// Each piece is one of a few texts. Many of them change what other classes and files generate.
const PIECES = {
  'a.ump': [
    ['', '\n\n', '// A shop.\n', 'use extra;\n'],
    ['class Shop { name; }', 'class Shop { name; key { name } }', 'class Shop { isA Named; }'],
    ['class Shop { 1 -- * Item; }', 'class Shop { 0..1 <@>- * Item wares; }', ''],
    ['', 'class Shop { Integer size() { return 1; } }', 'class ItemInit {}', 'class Entity {}'],
    ['', 'mixset extra { class Item { Boolean sale; } }', 'class Item { isA Timed; }'],
  ],
  'b.ump': [
    ['', '\n', 'enum Size { S, M }', 'enum Size { S, M, L } class Item { Size size; }'],
    ['class Item { Integer cost; }', 'class Item {\n  Double cost;\n  [cost >= 0]\n}'],
    ['', 'class Book { isA Item; }', 'class Book { isA Item; void delete() {} }'],
    ['', 'class Item { sm { New { sell [cost > 1] -> Sold; } Sold {} } }'],
    ['', 'class Item { Integer twice = { 2 * getCost() } }', 'class Item { after setCost { } }'],
  ],
  'c.ump': [
    ['trait Named { name; }', 'trait Named {\n  name;\n  [name != ""]\n}'],
    ['trait Timed { age { Fresh { after(5) -> Old; } Old {} } }', 'trait Timed { Integer age; }'],
    ['', '', '', '', 'class Odd { Strng s; }', 'class Odd { name', 'class Odd { display "x"; }'],
  ],
};
const SLOTS = Object.entries(PIECES).flatMap(([file, slots]) =>
  slots.map((texts) => ({ file, texts })),
);

function outcomeOf({ files, report }) {
  const placeOf = ({ offset, span }) => [offset, span.source.path, span.start, span.end].join();
  return {
    diagnostics: report.diagnostics,
    files: files?.map(({ path, text, marks }) => ({ path, text, marks: marks.map(placeOf) })),
  };
}

test('after any edits, the output and the diagnostics are those of a cold run', () => {
  const folder = folderWith();
  const out = join(folder, 'out');
  const edit = fc.tuple(fc.nat(SLOTS.length - 1), fc.nat(83));
  const seen = { good: 0, broken: 0 };
  const property = fc.property(fc.array(edit, { minLength: 12, maxLength: 12 }), (edits) => {
    const cache = new Cache();
    const chosen = SLOTS.map(({ texts }) => texts[0]);
    for (const [slot, choice] of edits) {
      chosen[slot] = SLOTS[slot].texts[choice % SLOTS[slot].texts.length];
      for (const name of Object.keys(PIECES)) {
        const texts = chosen.filter((_, index) => SLOTS[index].file === name);
        writeFileSync(join(folder, name), texts.join('\n'));
      }
      const cold = outcomeOf(compile(folder, out, []));
      expect(outcomeOf(compile(folder, out, [], cache))).toEqual(cold);
      seen[cold.files ? 'good' : 'broken']++;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 8 });
  expect(seen.good).toBeGreaterThan(50);
  expect(seen.broken).toBeGreaterThan(3);
});

test('an edit parses one file and prints one class, and the cache does not grow', () => {
  const folder = folderWith({ 'other.ump': 'class Other {}' });
  const cache = new Cache();
  const save = (text) => {
    writeFileSync(join(folder, 'chain.ump'), text);
    compile(folder, join(folder, 'out'), [], cache);
  };
  save(chainModel(10));
  const { size } = cache;

  const computed = [];
  const { get } = Memo.prototype;
  const spy = vi.spyOn(Memo.prototype, 'get').mockImplementation(function (key, compute) {
    return get.call(this, key, () => (computed.push(key), compute()));
  });
  save(chainModel(10, { 3: '  extra;\n' }));
  spy.mockRestore();
  const parsed = computed.filter((key) => key.includes('\0'));
  const printed = computed.filter((key) => key.startsWith('{'));
  expect(parsed).toEqual([expect.stringContaining('chain.ump')]);
  expect(printed.map((key) => JSON.parse(key).name)).toEqual([
    expect.stringMatching(/C3$/),
    'C3Init',
  ]);

  for (let round = 0; round < 10; round++) {
    save(`class Broken${round} {`);
    save(chainModel(10, { [round]: `  extra${round};\n` }));
  }
  expect(cache.size).toBe(size);
});
