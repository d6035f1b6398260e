import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { folderWith } from '../support/models.js';
import { Editor, uriOf } from './editor.js';
import { SHOP } from './shop.js';

let editor, order, goods;

beforeAll(async () => {
  const root = folderWith(SHOP);
  [order, goods] = ['order', 'goods'].map((name) =>
    uriOf(join(root, `models/my shop/${name}.ump`)),
  );
  editor = await Editor.start(root);
});
afterEach(() => editor.close());
afterAll(() => editor.stop());

const rename = (uri, around, newName) => editor.ask('rename', uri, around, { newName });

test('a member is renamed with its accessors', async () => {
  const { changes } = await rename(order, 'Item li§nes', 'entries');
  const renamed = SHOP['models/my shop/order.ump']
    .replaceAll('lines', 'entries')
    .replace('addLine', 'addEntry');
  expect(editor.edited(order, changes[order])).toBe(renamed);
});

test('a value in a shorthand keeps its key', async () => {
  const { changes } = await rename(order, 'hire(String na§me', 'title');
  expect(editor.edited(order, changes[order])).toMatch(/String title\).*\{ name: title, price/);
});

test('a key in a shorthand keeps its value', async () => {
  const { changes } = await rename(goods, 'isA Priced; na§me; }', 'title');
  expect(editor.edited(order, changes[order])).toMatch(/String name\).*\{ title: name, price/);
});

test('a state is renamed in other files, and its namesake is not', async () => {
  const { changes } = await rename(order, '== Sto§cked', 'Shelved');
  expect(editor.edited(goods, changes[goods])).toContain('{ Shelved { sell');
  expect(Object.keys((await rename(goods, '-> So§ld', 'Gone')).changes)).toEqual([goods]);
});

test.each([
  ['Item li§nes', 'clerk', /would break the model/],
  ['Item li§nes', 'a b', /is not a name/],
  ['line.pri§ce', 'cost', /which other models may use/],
  ['lines.len§gth', 'size', /Only a name that the model declares/],
])('%s is not renamed to %s', async (around, newName, why) => {
  await expect(rename(order, around, newName)).rejects.toThrow(why);
});

test('a name that a parameter would capture is refused, though the model would check', async () => {
  const uri = editor.write('untitled:A', 'class A { size; String f(String n) { return size; } }');
  await expect(rename(uri, '{ si§ze', 'n')).rejects.toThrow(/already means something else/);
});

test('nothing is renamed in a model with errors', async () => {
  const uri = editor.write('untitled:A', 'class A { size; [size +] }');
  await expect(rename(uri, '{ si§ze', 'n')).rejects.toThrow(/errors first/);
});
