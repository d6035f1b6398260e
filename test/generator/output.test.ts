import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { generate } from 'ruleloom/generator';
import { expect, test } from 'vitest';
import { folderWith, generateModel } from '../support/models.js';

const SHOP = `
// Where things are sold.
class Shop {
  // Over the door.
  name;
  1 -- * Item;
  // Whether one can come in.
  status { Closed { open [items.length > 0 else "Nothing to sell"] -> Open; } Open {} }
}
class Item { Integer price; [price > 0] }
enum Day { Monday, Sunday }
`;

function project(files = { 'shop.ump': SHOP }) {
  const folder = folderWith(files);
  const out = join(folder, 'out/shop');
  const within = (paths) => paths.map((path) => relative(out, path).replaceAll('\\', '/')).sort();
  return {
    folder,
    out,
    edit: (text) => writeFileSync(join(folder, 'shop.ump'), text),
    run() {
      const [result] = generate({ models: [join(folder, 'shop.ump')], out: join(folder, 'out') });
      const codes = result.diagnostics.map(({ code }) => code);
      return { codes, written: within(result.written), removed: within(result.removed) };
    },
  };
}

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  );
  return Object.fromEntries(
    files
      .sort()
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

test('the generated code is what a reviewer has seen', async () => {
  const shop = project();
  shop.run();
  const listing = Object.values(contentsOf(shop.out))
    .join('\n')
    .replace(/base64,.*/g, 'base64,…');
  await expect(listing).toMatchFileSnapshot('snapshots/shop.txt');
});

test('the same model gives the same bytes, wherever it is and however it was saved', () => {
  const forms = [
    SHOP,
    `\uFEFF${SHOP.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\uFEFF${SHOP}`, 'utf16le'),
    SHOP.replaceAll('\n  ', '\n\t'),
    SHOP.trimEnd(),
  ];
  const [first, ...others] = forms.map((text) => {
    const shop = project({ 'shop.ump': text });
    shop.run();
    return contentsOf(shop.out);
  });
  for (const other of others) expect(other).toEqual(first);
});

test('only changed files are rewritten', () => {
  const shop = project();
  shop.run();
  const identity = () => statSync(join(shop.out, 'entities/Shop.ts')).ino;
  const before = identity();
  expect(shop.run()).toEqual({ codes: [], written: [], removed: [] });
  shop.edit(SHOP.replace('price > 0', 'price > 1'));
  expect(shop.run().written).toEqual(['entities/Item.ts']);
  expect(identity()).toBe(before);
});

test('a generated file that was edited or deleted is put right', () => {
  const shop = project();
  shop.run();
  const good = contentsOf(shop.out);
  writeFileSync(join(shop.out, 'enums.ts'), `${good['enums.ts']}// mine\n`);
  writeFileSync(join(shop.out, 'index.ts'), good['index.ts'].replaceAll('\n', '\r\n'));
  rmSync(join(shop.out, 'model.ts'));
  expect(shop.run().written).toEqual(['enums.ts', 'model.ts']);
});

test('stale files go, and files that it did not write stay', () => {
  const shop = project();
  shop.run();
  writeFileSync(join(shop.out, 'entities/notes.ts'), '// mine');
  cpSync(join(shop.out, 'entities/Item.ts'), join(shop.out, 'entities/Item copy.ts'));
  shop.edit('class Shop {}');
  expect(shop.run().removed).toEqual([
    'entities/Item.ts',
    'enums.ts',
    'machines/shopStatusMachine.ts',
  ]);
  expect(readdirSync(join(shop.out, 'entities')).sort()).toEqual([
    'Item copy.ts',
    'Shop.ts',
    'notes.ts',
  ]);
  expect(existsSync(join(shop.out, 'machines'))).toBe(false);
});

test('a file in the way is reported, and nothing is written', () => {
  const shop = project({ 'shop.ump': SHOP, 'out/shop/index.ts': 'export const mine = 1;' });
  expect(shop.run().codes).toEqual(['foreign-file']);
  expect(contentsOf(shop.out)).toEqual({ 'index.ts': 'export const mine = 1;' });
});

test('an output folder that cannot be made is reported', () => {
  expect(project({ 'shop.ump': SHOP, out: 'a file' }).run().codes).toEqual(['unwritable-file']);
});

test('a faulty model leaves the last good output alone', () => {
  const shop = project();
  shop.run();
  const good = contentsOf(shop.out);
  shop.edit('class Shop { Itme best; }');
  expect(shop.run().codes).toEqual(['unknown-type']);
  expect(contentsOf(shop.out)).toEqual(good);
});

test('two models of one name do not overwrite each other', () => {
  const folder = folderWith({ 'a/shop.ump': 'class A {}', 'b/shop.ump': 'class B {}' });
  const models = ['a', 'b'].map((name) => join(folder, name, 'shop.ump'));
  const results = generate({ models, out: join(folder, 'out') });
  expect(results.map(({ diagnostics }) => diagnostics.map(({ code }) => code))).toEqual([
    [],
    ['same-model-name'],
  ]);
  expect(readdirSync(join(folder, 'out/shop/entities'))).toEqual(['A.ts']);
});

test("a member named as one of Object's says that it overrides, for noImplicitOverride", () => {
  const { folder } = generateModel('class A { String toString() { return "a"; } void f() {} }');
  const overrides = readFileSync(join(folder, 'entities/A.ts'), 'utf8').match(/override \w+/g);
  expect(overrides).toEqual(['override toString']);
});
