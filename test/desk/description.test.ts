import { expect, test } from 'vitest';
import { describeModel } from '../../runtime/description/describe.js';
import { build } from '../support/models.js';

const { model, createWorld } = await build(`
  enum Genre { Novel, Verse }
  interface Lendable {}
  class Shelf { 0..1 <@>- * Item items; * -> 0..1 Lendable favourite; }
  class Item {
    abstract;
    autounique number;
    immutable title;
    lazy immutable barcode;
    internal Integer uses = 0;
  }
  class Book {
    isA Item, Lendable;
    Optional<Genre> genre;
    Integer twice = { uses * 2 }
    status {
      OnShelf {
        lend(Shelf from in [shelf!], Integer days) by shelf [days > 0] / { uses++; /* counted */ } -> OnLoan;
      }
      OnLoan {
        entry / { uses = uses + 0; }
        lend refuse "It is out";
        lose -> Lost;
        InTime { after(60) -> Overdue; }
        Overdue { when(uses > 9) -> Gone; }
      }
      Lost { find -> OnLoan.H; }
      end Gone {}
    }
  }
`);
const description = describeModel(model);
const book = description.classes.find(({ name }) => name === 'Book');

test('a model and all its worlds share one description, which is plain JSON', () => {
  expect(describeModel(createWorld())).toBe(description);
  expect(JSON.parse(JSON.stringify(description))).toEqual(description);
  expect(description.classes.map(({ name, kind }) => `${kind} ${name}`).sort()).toEqual([
    'abstract Item',
    'class Book',
    'class Shelf',
    'interface Lendable',
  ]);
});

test('members say who declares them and when they can be written', () => {
  expect(book.attributes.map(({ name, owner, writable }) => [name, owner, writable])).toEqual([
    ['number', 'Item', 'never'],
    ['title', 'Item', 'creation'],
    ['barcode', 'Item', 'once'],
    ['uses', 'Item', 'never'],
    ['genre', 'Book', 'always'],
  ]);
  expect(book.attributes.at(-1).type).toEqual({
    kind: 'optional',
    of: { kind: 'enum', name: 'Genre', values: ['Novel', 'Verse'] },
  });
  expect(description.classes.find(({ name }) => name === 'Shelf').ends).toMatchObject([
    { name: 'items', class: 'Item', min: 0, max: null, opposite: 'shelf', isComposite: true },
    { name: 'favourite', class: 'Lendable', max: 1, opposite: null, isList: false },
  ]);
});

test("a machine is told in the model's words", () => {
  const [{ root, transitions }] = book.machines;
  expect(transitions.map(({ from, trigger, to }) => `${from} ${trigger} ${to}`)).toEqual([
    'OnShelf lend(from, days) OnLoan',
    'OnLoan lose Lost',
    'OnLoan lend(from, days) null',
    'OnLoan.InTime after(60) OnLoan.Overdue',
    'OnLoan.Overdue when(uses > 9) Gone',
    'Lost find OnLoan.H',
  ]);
  expect(transitions[0]).toMatchObject({
    event: 'lend',
    by: 'shelf',
    guards: ['from in [shelf!]', 'days > 0'],
    actions: ['uses++'],
    source: 'model.ump:18',
  });
  expect(transitions[2].refuses).toBe(true);
  expect(root.children.map(({ kind }) => kind)).toEqual(['state', 'state', 'state', 'end']);
  expect(root.children[1]).toMatchObject({
    initial: 'OnLoan.InTime',
    entry: ['uses = uses + 0'],
    children: [{ name: 'InTime' }, { name: 'Overdue' }, { path: 'OnLoan.H', kind: 'history' }],
  });
});
