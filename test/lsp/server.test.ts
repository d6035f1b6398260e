import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from 'ruleloom/generator';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { folderWith } from '../support/models.js';
import { Editor, uriOf } from './editor.js';
import { SHOP } from './shop.js';

let editor, root, goods, order, priced;
const text = (name) => SHOP[`models/my shop/${name}`];
const configure = (ruleloom) =>
  editor.notify('workspace/didChangeConfiguration', { settings: { ruleloom } });

beforeAll(async () => {
  root = folderWith({
    ...SHOP,
    'loose/main.ump': 'use parts/part.ump;\nclass Main {}\n',
    'loose/parts/part.ump': 'class Part { Main main; }\n',
    'vendor/extra.ump': 'class Extra {}\n',
  });
  [goods, order, priced] = ['my shop/goods', 'my shop/order', 'lib/priced'].map((name) =>
    uriOf(join(root, `models/${name}.ump`)),
  );
  editor = await Editor.start(root, { args: ['--stdio', `--clientProcessId=${process.pid}`] });
});

afterEach(() => {
  editor.close();
  expect(editor.complaints.splice(0)).toEqual([]);
});

afterAll(async () => expect(await editor.stop()).toBe(0));

describe('diagnostics', () => {
  test('are those of `check`, with their ranges', async () => {
    const path = join(
      folderWith({ 'a.ump': 'class A {\n  Strng name;\n  [nme != ""]\n}' }),
      'a.ump',
    );
    const found = await editor.diagnostics(editor.write(uriOf(path)));
    const expected = check({ models: [path] })[0].diagnostics;
    expect(expected).toHaveLength(2);
    expect(found).toMatchObject(
      expected.map(({ code, message, suggestion, line, column, length }) => ({
        code,
        severity: 1,
        message: `${message}\n${suggestion}`,
        range: {
          start: { line: line - 1, character: column - 1 },
          end: { line: line - 1, character: column - 1 + length },
        },
      })),
    );
  });

  test('follow an unsaved text into other files, and go when it is closed', async () => {
    editor.write(goods, text('goods.ump').replace('class Service', 'class Work'));
    await editor.diagnostics(order, ['unknown-name']);
    editor.close(goods);
    await editor.diagnostics(order, []);
  });

  test('tell of types, also when an imported file changes on the disk', async () => {
    const tax = join(root, 'models/my shop/tax.ts');
    await editor.diagnostics(editor.write(goods), []);
    writeFileSync(
      tax,
      text('tax.ts')
        .replace('price: number', 'price: bigint')
        .replace(' * 1.2', '.toString().length'),
    );
    const [{ range }] = await editor.diagnostics(goods, ['type-error']);
    expect(editor.describe({ uri: goods, range })).toBe('goods.ump:11 price');
    writeFileSync(tax, text('tax.ts'));
    await editor.diagnostics(goods, []);
  });

  test('count a file that is not written yet, and one that appears', async () => {
    const extra = join(root, 'models/my shop/extra.ump');
    editor.write(order, `${text('order.ump')}class Till { Coin coin; }`);
    await editor.diagnostics(order, ['unknown-type']);
    editor.write(uriOf(extra), 'class Coin {}');
    await editor.diagnostics(order, []);
    editor.close(uriOf(extra));
    await editor.diagnostics(order, ['unknown-type']);
    writeFileSync(extra, 'class Coin {}');
    await editor.diagnostics(order, []);
    rmSync(extra);
    await editor.diagnostics(order, ['unknown-type']);
  });

  test('take a file as part of the entry that uses it', async () => {
    const part = editor.write(uriOf(join(root, 'loose/parts/part.ump')));
    expect(await editor.diagnostics(part)).toEqual([]);
    editor.write(uriOf(join(root, 'loose/main.ump')), 'class Main {}');
    await editor.diagnostics(part, ['unknown-type']);
  });

  test('name the other place of a clash', async () => {
    editor.write(order, `class Item { Integer name; }\n${text('order.ump')}`);
    const [{ relatedInformation }] = await editor.diagnostics(order, ['duplicate-member']);
    expect(editor.describe(relatedInformation[0].location)).toBe('goods.ump:9 name');
  });

  test.each([
    ['class A { Strng name; }', 'class A { String name; }'],
    ['class A { name; [nme != ""] }', 'class A { name; [name != ""] }'],
    ['class A { name\n}', 'class A { name;\n}'],
    [
      '\uFEFFclass A { /* 😀 */ cafe\u0301; Strng b; }',
      '\uFEFFclass A { /* 😀 */ cafe\u0301; String b; }',
    ],
    [
      'class A {\r\n  s { On { go -> Finishd; } Finished {} }\r\n}',
      'class A {\r\n  s { On { go -> Finished; } Finished {} }\r\n}',
    ],
  ])('have a quick fix for %j, in an untitled document', async (wrong, right) => {
    const uri = editor.write('untitled:Untitled-1', wrong);
    const diagnostics = await editor.diagnostics(uri);
    const [fix] = await editor.request('textDocument/codeAction', {
      textDocument: { uri },
      range: diagnostics[0].range,
      context: { diagnostics },
    });
    expect(editor.edited(uri, fix.edit.changes[uri])).toBe(right);
  });

  test('follow the settings', async () => {
    const uri = editor.write('untitled:Untitled-1', 'use lib:extra.ump;\nclass A { Widget w; }');
    await editor.diagnostics(uri, ['missing-file']);
    await configure({ lib: ['vendor'] });
    expect(await editor.diagnostics(uri, ['unknown-type'])).toMatchObject([{ severity: 1 }]);
    await configure({ lib: ['vendor'], lenient: true });
    editor.write(uri, 'use lib:extra.ump;\nclass A { Widget w; }\n');
    expect(await editor.diagnostics(uri)).toMatchObject([{ severity: 2 }]);
    await configure({ lib: 'vendor' });
    await editor.diagnostics(uri, ['missing-file']);
    expect(editor.complaints.splice(0)).toEqual([
      expect.stringMatching(/ignores its settings[^]*lib/),
    ]);
  });
});

describe('completion', () => {
  const inOrder = (line) =>
    text('order.ump').replace('  Boolean isDone', () => `  ${line}\n  Boolean isDone`);
  const inState = (line) =>
    text('order.ump').replace('      pay [', () => `      ${line}\n      pay [`);

  test.each([
    ['keywords at the top', '§', ['class', 'use'], ['lazy']],
    ['files', 'use §', ['goods.ump', 'lib:priced.ump', 'lib:room.ump'], ['order.ump', 'tax.ts']],
    ['libraries', 'use lib:§', ['lib:lobby.ump'], ['goods.ump']],
    ['types in a class', inOrder('§'), ['Integer', 'Colour', 'Item', 'lazy'], ['Priced', 'entry']],
    ['types in a class that is cut off', 'class A {\n  lazy In§', ['Integer', 'Item'], ['lazy']],
    ['parents', inOrder('isA Clerk, §'), ['Priced', 'Item'], ['Integer']],
    ['classes in an association', inOrder('1 -- * §'), ['Service'], ['Integer', 'Priced']],
    ['types of parameters', inState('drop(§'), ['Item', 'String'], ['pay']],
    ['events in a state', inState('§'), ['pay', 'add', 'entry', 'when'], ['sell', 'Integer']],
    ['clauses of a transition', inState('drop §'), ['by', 'refuse'], ['Open']],
    ['targets', inState('drop -> §'), ['Open', 'Closed', 'Paid'], ['Stocked', 'pay']],
    ['targets in an open state', inState('Held { drop -> §'), ['Closed', 'Held'], ['Stocked']],
    ['substates', inState('drop -> Closed.§'), ['Paid', 'H'], ['Open']],
    [
      'names in an open guard',
      inState('drop(Item it) [§'),
      ['it', 'lines', '$sender', 'Red'],
      ['class'],
    ],
    [
      'variables',
      inOrder('void f() { const n = 1; if (§ }'),
      ['n', 'addLine', '$world', 'taxed'],
      [],
    ],
    ['names in an invariant', inOrder('[§]'), ['lines'], ['$sender']],
    [
      'members by type',
      inOrder('[lines.some((one) => one.§'),
      ['price', 'sell'],
      ['lines', '$types'],
    ],
    ['members of a list', inOrder('Integer n = { lines.§ }'), ['length', 'map'], ['price', 'push']],
    ['members of the sender', inState('drop by clerk / { $sender.§'), ['hire'], ['price']],
    ['members of the world', inState('drop / { $world.random.§ };'), ['pick'], ['now']],
    ['members in a reason', inState('drop [true else "${clerk.§'), ['hire'], ['price']],
    ['values of an enum', inOrder('Colour c = Colour.§'), ['Red', 'Green'], ['Open']],
    [
      'keys',
      inOrder('void f() { $world.create(Item, { name: "", § }); }'),
      ['colour'],
      ['name', 'lines'],
    ],
    ['members in an unused trait', 'trait T { Item it; [it.§] }', ['gross'], []],
    ['members beside other faults', inOrder('Strng s; [1 +] [clerk.§]'), ['hire'], []],
  ])('offers %s', async (_, marked, wanted, unwanted) => {
    editor.write(order, marked.replace('§', ''));
    const labels = (await editor.ask('completion', order, marked)).map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(wanted));
    expect(labels.filter((label) => unwanted.includes(label))).toEqual([]);
  });

  test.each(['// a §', 'class A { name = "a §"; }', 'class A { [true else "a §"] }'])(
    'offers nothing in %s',
    async (marked) => {
      editor.write(order, marked.replace('§', ''));
      expect(await editor.ask('completion', order, marked)).toEqual([]);
    },
  );

  test('puts first what a comparison wants, in the place of what is typed', async () => {
    const [first] = await editor.ask('completion', order, 'item.status == St§ocked');
    expect(first).toMatchObject({ label: 'Stocked', detail: 'Stocked' });
    expect(editor.documentOf(order).getText(first.textEdit.range)).toBe('St');
  });
});

describe('hover', () => {
  test.each([
    ['line.pri§ce', /Integer price\n[^]*In cents\.[^]*Attribute of `Item`/],
    ['* It§em', /class Item\n[^]*A thing on a shelf/],
    ['{ a§dd refuse', /add\(Item item\)\n[^]*Puts one more in/],
    ['Closed.Pa§id', /Closed\.Paid[^]*State of `status`/],
    ['(l§ine) =>', /line: Item/],
    ['b§y clerk', /Who may send/],
    ['$wor§ld', /The object's world/],
    ['hire(Str§ing', /Text\./],
  ])('explains %s', async (around, wanted) => {
    expect((await editor.ask('hover', order, around)).contents.value).toMatch(wanted);
  });

  test('gives the comment of an import', async () => {
    const { contents } = await editor.ask('hover', goods, 'tax§ed(price)');
    expect(contents.value).toMatch(/taxed\(price: number\): number[^]*With the tax on top/);
  });

  test.each(['one more i§n.', 'are i§n"'])('takes %s for no keyword', async (around) => {
    expect(await editor.ask('hover', order, around)).toBeNull();
  });
});

describe('navigation', () => {
  const places = async (...question) =>
    (await editor.ask(...question)).map((location) => editor.describe(location));

  test.each([
    ['line.pri§ce', ['priced.ump:4 price']],
    ['${item.na§me}', ['goods.ump:9 name']],
    ['${li§nes.length}', ['order.ump:2 lines']],
    ['add§Line', ['order.ump:2 lines']],
    ['addLine(it§em)', ['order.ump:7 item']],
    ['|| li§ne', ['order.ump:10 line']],
    ['== Sto§cked', ['goods.ump:12 Stocked']],
    ['item.sta§tus', ['goods.ump:12 status']],
    ['item.se§ll', ['goods.ump:12 sell']],
    ['-> Clo§sed.Paid', ['order.ump:12 Closed']],
    ['Colour.Gre§en', ['goods.ump:4 Green']],
    ['class Or§der', ['order.ump:1 Order', 'order.ump:22 Order']],
  ])('finds the definition of %s', async (around, wanted) => {
    expect(await places('definition', order, around)).toEqual(wanted);
  });

  test.each([
    ['lib:pri§ced', ['priced.ump:1']],
    ['isA Pri§ced', ['priced.ump:2 Priced']],
    ['tax§ed(price)', ['tax.ts:2 taxed']],
  ])('follows %s to another file', async (around, wanted) => {
    expect(await places('definition', goods, around)).toEqual(wanted);
  });

  test('finds definitions in code that does not parse', async () => {
    editor.write(order, text('order.ump').replace('item.sell(); }', 'item.sell(; }'));
    expect(await places('definition', order, 'add§Line')).toEqual(['order.ump:2 lines']);
  });

  const references = (uri, around, includeDeclaration = false) =>
    places('references', uri, around, { context: { includeDeclaration } });

  test("finds a trait's member in every class that uses it", async () => {
    expect(await references(priced, 'Integer pri§ce', true)).toEqual([
      'fair.ump:2 price',
      'priced.ump:4 price',
      'priced.ump:5 price',
      'goods.ump:11 price',
      'order.ump:10 price',
      'order.ump:19 price',
    ]);
  });

  test('finds names in a trait that no class uses, and in one with a parameter', async () => {
    const traits = 'trait T { size; [size != ""] }\ntrait U<P> { 1 home -- * P kids; }\n';
    editor.write(order, `${traits}class A { isA U<P = B>; }\nclass B { [home != null] }`);
    expect(await references(order, 'T { si§ze')).toEqual(['order.ump:1 size']);
    expect(await references(order, '1 ho§me')).toEqual(['order.ump:4 home']);
  });

  test('tells apart what shares a name', async () => {
    expect(await references(goods, '  na§me;')).toEqual(['order.ump:8 name']);
    expect(await references(goods, 'So§ld {}')).toEqual(['goods.ump:12 Sold']);
    expect(await references(order, 'Clo§sed {')).toEqual(
      [10, 14, 22].map((line) => `order.ump:${line} Closed`),
    );
  });
});

test('the outline is nested as the model is, and survives a fault', async () => {
  editor.write(order, text('order.ump').replace('* -> 1 Clerk clerk;', '* -> ;'));
  const shape = ({ name, children }) =>
    children.length > 0 ? `${name}(${children.map(shape).join(' ')})` : name;
  const symbols = await editor.request('textDocument/documentSymbol', {
    textDocument: { uri: order },
  });
  expect(symbols.map(shape)).toEqual([
    'Order(lines status(Open(add pay) Closed(Paid(ship) Sold)) isDone)',
    'Clerk(name hire)',
    'Order(status(Closed(add)))',
  ]);
});

test('formatting keeps line endings, and leaves broken text alone', async () => {
  const format = (written) => {
    const uri = editor.write('untitled:Untitled-1', written);
    const options = { tabSize: 8, insertSpaces: false };
    return editor.request('textDocument/formatting', { textDocument: { uri }, options });
  };
  const edits = await format('class A{\r\nname ; // 😀\r\n}');
  expect(editor.edited('untitled:Untitled-1', edits)).toBe('class A {\r\n  name; // 😀\r\n}\r\n');
  expect(await format('class A{ name ; ')).toEqual([]);
});
