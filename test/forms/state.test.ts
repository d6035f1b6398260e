// What a form sends and says, without a browser.

import { describe, expect, test } from 'vitest';
import * as library from '../../generated/library/index.js';
import * as quoridor from '../../generated/quoridor/index.js';
import { describeModel } from '../../runtime/description/describe.js';
import { deskOf } from '../../runtime/desk/local.js';
import { Wording } from '../../ui/base/labels.js';
import { Creating } from '../../ui/forms/state/creating.js';
import { Editing } from '../../ui/forms/state/editing.js';
import { entryOf, read } from '../../ui/forms/state/entries.js';
import { schemaOf } from '../../ui/forms/state/schemas.js';
import { Sending } from '../../ui/forms/state/sending.js';
import { build } from '../support/models.js';
import { SHOP } from './shop.js';

const shop = await build(SHOP);
const { Bike, Bill, Cell, Item, Person, Passport, Rock, Shop, Tag } = shop;
const { attributes } = describeModel(shop.model).classes.find(({ name }) => name === 'Sample');

async function opened(Kind, desk, ...purpose) {
  const form = new Kind(desk, () => {}, ...purpose);
  await form.refresh();
  return form;
}

function type(form, name, entry, sheet = form.root) {
  const field = sheet.field(name);
  form.change(field, () => (field.entry = entry));
  return field;
}

function pick(form, name, partner, sheet = form.root) {
  const field = sheet.field(name);
  const ref = partner.$id ? { id: partner.$id, class: partner.$class, label: '' } : partner;
  form.change(field, () => field.add(ref));
}

const faultsOf = (form) =>
  form.faults.map(({ field, text }) => `${field?.name ?? 'foot'}: ${text(new Wording())}`);

function stocked() {
  const world = shop.createWorld();
  const home = world.create(Shop, { name: 'Corner' });
  const item = world.create(Item, { shop: home, title: 'Tea', code: 'T', stock: 2 });
  return { world, desk: deskOf(world), home, item };
}

describe('types', () => {
  const VALUES = [
    ...[
      '',
      ' ',
      'a',
      'ab',
      '😀',
      '\n',
      '1',
      '1.50',
      '.5',
      '1,5',
      '-1e3',
      '1e1000',
      'Small',
      'small',
    ],
    ...['2030-02-28', '2030-02-30', '2030-2-3', '23:59', '24:00', '23:59:59.5', '7:00'],
    ...[0, -1, 1.5, 2 ** 53, NaN, Infinity, true, null, [], [1], [1.5], ['1'], {}],
  ];

  test.each(attributes)('the schema for $name agrees with the generated one', ({ name, type }) => {
    const admitted = (schema) => VALUES.filter((value) => schema.safeParse(value).success);
    expect(admitted(schemaOf(type))).toEqual(admitted(shop.sampleSchema.shape[name]));
    expect(admitted(schemaOf(type)).length).toBeGreaterThan(0);
  });

  test.each([
    [{ kind: 'Instant' }, Date.UTC(2030, 6, 1, 12, 30, 15)],
    [{ kind: 'Double' }, -1.5e-9],
    [{ kind: 'Boolean' }, false],
    [{ kind: 'Unknown' }, { a: ['b', 1] }],
    [{ kind: 'Unknown' }, '12'],
    [{ kind: 'optional', of: { kind: 'Integer' } }, null],
    [{ kind: 'list', of: { kind: 'list', of: { kind: 'String' } } }, [['a', ''], []]],
  ])('a value of %j comes back from its input', (kind, value) => {
    expect(read(kind, entryOf(kind, value))).toEqual({ value });
  });

  test('text that is no JSON is a fault', () => {
    expect(read({ kind: 'Unknown' }, '{').fault[0]).toBe('form.notJson');
  });
});

describe('creating', () => {
  test('both sides of a one-to-one are made in one step, and the way back is not asked for', async () => {
    const world = shop.createWorld();
    const form = await opened(Creating, deskOf(world), 'Person');
    await form.submit();
    expect(faultsOf(form)).toEqual(['passport: Choose one, or make a new one.']);
    const passport = form.addDraft(form.root.field('passport'));
    expect(form.shown(passport).map(({ name }) => name)).toEqual(['number']);
    type(form, 'number', 'P1', passport);
    const { command, verdict } = await form.submit();
    expect(world.get(verdict.created[0]).passport.number).toBe('P1');
    expect(command.drafts[0]).toMatchObject({
      class: 'Person',
      values: { passport: { draft: 1 } },
    });
    world.undo();
    expect([...world.all(Person), ...world.all(Passport)]).toEqual([]);
  });

  test('a partner that another cannot spare is said to be taken', async () => {
    const world = shop.createWorld();
    const { value: passport } = world.transact(() =>
      world.create(Passport, { number: 'P', person: world.create(Person, { name: 'Ann' }) }),
    );
    const form = await opened(Creating, deskOf(world), 'Person');
    pick(form, 'passport', passport);
    await form.submit();
    expect(faultsOf(form)).toEqual(['passport: That one is taken: Ann must have a passport']);
  });

  test('the way back counts towards a lower bound', async () => {
    const world = shop.createWorld();
    const form = await opened(Creating, deskOf(world), 'Wheel');
    const bike = form.addDraft(form.root.field('bike'));
    await form.submit();
    expect(faultsOf(form)).toEqual(['wheels: Needs at least 2.']);
    form.addDraft(bike.field('wheels'));
    await form.submit();
    expect(world.all(Bike)[0].wheels).toHaveLength(2);
  });

  test('a circle is closed with a draft of the same form', async () => {
    const world = shop.createWorld();
    const form = await opened(Creating, deskOf(world), 'Rock');
    const scissors = form.addDraft(form.addDraft(form.root.field('paper')).field('scissors'));
    pick(form, 'rock', form.draftsFor(scissors.field('rock'))[0], scissors);
    await form.submit();
    const [rock] = world.all(Rock);
    expect(rock.paper.scissors.rock).toBe(rock);
  });

  test('an interface offers its concrete classes, and a change of kind keeps what they share', async () => {
    const world = shop.createWorld();
    const form = await opened(Creating, deskOf(world), 'Bill');
    const payer = form.addDraft(form.root.field('payer'));
    expect(payer.kinds.map(({ name }) => name)).toEqual(['Firm', 'Adult', 'Child']);
    payer.become(payer.kinds[1]);
    type(form, 'name', 'Bo', payer);
    payer.become(payer.kinds[2]);
    await form.submit();
    expect(world.all(Bill)[0].payer).toMatchObject({ $class: 'Child', name: 'Bo' });
  });

  test('parts that a constructor makes are not demanded', async () => {
    const world = shop.createWorld();
    const form = await opened(Creating, deskOf(world), 'Grid');
    expect(form.root.field('cells').isRequired).toBe(false);
    await form.submit();
    expect(world.all(Cell)).toHaveLength(4);
  });

  test('a constructor finds the new partners of its new partners, in order', async () => {
    const world = quoridor.createWorld();
    const form = await opened(Creating, deskOf(world), 'Game');
    expect(form.root.field('tiles').isRequired).toBe(false);
    await form.submit();
    expect(faultsOf(form)).toEqual(['system: Choose one, or make a new one.']);
    const system = form.addDraft(form.root.field('system'));
    for (const name of ['A', 'B']) type(form, 'name', name, form.addDraft(system.field('users')));
    await form.submit();
    const [game] = world.all(quoridor.Game);
    expect([game.tiles.length, ...game.players.map(({ name }) => name)]).toEqual([81, 'A', 'B']);
  });

  test('the only candidate is chosen, and is forgotten when it is deleted', async () => {
    const { desk, home } = stocked();
    const form = await opened(Creating, desk, 'Item');
    expect(form.root.field('shop').picks).toMatchObject([{ label: 'Corner' }]);
    expect(form.root.field('secret')).toBeUndefined();
    home.delete();
    await form.refresh();
    expect(form.root.field('shop').picks).toEqual([]);
  });

  test('an invariant speaks beside its field once that is left, while another is still faulty', async () => {
    const form = await opened(Creating, stocked().desk, 'Item');
    type(form, 'price', 'much');
    const stock = type(form, 'stock', '-1');
    await form.refresh();
    expect(faultsOf(form)).toEqual([]);
    form.leave(stock);
    expect(faultsOf(form)).toEqual(['stock: Stock cannot be negative']);
  });

  test('all the missing partners and broken invariants are told at once', async () => {
    const form = await opened(Creating, deskOf(shop.createWorld()), 'Repair');
    type(form, 'hours', '0');
    await form.submit();
    expect(faultsOf(form)).toEqual([
      'bike: Choose one, or make a new one.',
      'payer: Choose one, or make a new one.',
      'hours: It takes time',
    ]);
  });

  test('a fault of a field that is not shown stands at the foot', async () => {
    const form = await opened(Creating, stocked().desk, 'Item');
    form.configure({ fields: ['title'], presets: { stock: -1 } });
    await form.refresh();
    await form.submit();
    expect(faultsOf(form)).toEqual(['foot: Stock: Stock cannot be negative']);
  });
});

describe('`editable` on a new entity', () => {
  const locksOf = (form, sheet = form.root) =>
    form.shown(sheet).flatMap(({ name, locked }) => (locked ? `${name}: ${locked.reason}` : []));

  test('a member that is never editable is read-only, or left out, unless the page gives it', async () => {
    const world = library.createWorld();
    const form = await opened(Creating, deskOf(world), 'Member');
    expect(form.shown(form.root).map(({ name }) => name)).toEqual(['name', 'category', 'fine']);
    expect(locksOf(form)).toEqual(['fine: A fine is changed only by lateness and payment']);
    type(form, 'name', 'Ann');
    type(form, 'fine', '3');
    await form.submit();
    form.configure({ presets: { name: 'Bo', fine: '2' } });
    await form.refresh();
    expect(form.root.field('fine').locked.text).toBe('2');
    await form.submit();
    expect(world.all(library.Member).map(({ fine }) => String(fine))).toEqual(['0.00', '2']);
  });

  test('a lock follows the other fields, and what was typed comes back', async () => {
    const { world, desk, home } = stocked();
    const closed = world.create(Shop, { name: 'Closed', isOpen: false });
    const form = await opened(Creating, desk, 'Item');
    type(form, 'price', '5');
    pick(form, 'shop', closed);
    await form.refresh();
    expect(locksOf(form)).toEqual(['price: The shop is closed']);
    pick(form, 'shop', home);
    await form.refresh();
    await form.submit();
    expect(String(world.all(Item).at(-1).price)).toBe('5');
  });

  test('a class that only the model can make says so', async () => {
    const form = await opened(Creating, deskOf(library.createWorld()), 'Loan');
    expect(form.impasse(new Wording())).toBe('A loan begins with borrow, and ends with bringBack');
  });

  test('a value does not lock itself, and a fixed list that is needed can be filled', async () => {
    const world = shop.createWorld();
    const form = await opened(Creating, deskOf(world), 'Receipt');
    type(form, 'note', 'Paid');
    type(form, 'text', 'Tea', form.addDraft(form.root.field('lines')));
    await form.refresh();
    expect(locksOf(form)).toEqual([]);
    await form.submit();
    expect(world.all(shop.Receipt)).toMatchObject([{ note: 'Paid', lines: [{ text: 'Tea' }] }]);
  });
});

describe('editing', () => {
  test('only what changed is sent', async () => {
    const { world, desk, item } = stocked();
    const [old, fresh] = ['old', 'fresh'].map((name) => world.create(Tag, { name }));
    item.addTag(old);
    const form = await opened(Editing, desk, item.$id);
    type(form, 'title', 'Coffee');
    type(form, 'stock', '2');
    pick(form, 'tags', fresh);
    const tags = form.root.field('tags');
    form.change(tags, () => tags.remove(tags.held.items[0]));
    const { values, add, remove } = (await form.submit()).command;
    expect([values, add, remove]).toEqual([
      { title: 'Coffee' },
      { tags: [fresh.$id] },
      { tags: [old.$id] },
    ]);
  });

  test('it follows the world, but for what the user has typed', async () => {
    const { desk, item } = stocked();
    const form = await opened(Editing, desk, item.$id);
    const title = type(form, 'title', 'Cof');
    Object.assign(item, { title: 'Cocoa', stock: 9 });
    await form.refresh();
    expect([title.entry, title.meanwhile, form.root.field('stock').entry]).toEqual([
      'Cof',
      'Cocoa',
      '9',
    ]);
  });

  test('locks follow the model, with their reasons', async () => {
    const { desk, item, home } = stocked();
    const form = await opened(Editing, desk, item.$id);
    const locks = () => form.shown(form.root).flatMap(({ locked }) => locked?.reason ?? []);
    expect(locks()).toEqual(['The code of Item#2 cannot be changed']);
    home.isOpen = false;
    await form.refresh();
    expect(locks()).toContain('The shop is closed');
  });

  test('a rule on two fields speaks beside the one that was changed', async () => {
    const { desk, item } = stocked();
    const form = await opened(Editing, desk, item.$id);
    type(form, 'reserved', '5');
    await form.submit();
    expect(faultsOf(form)).toEqual(['reserved: More is reserved than there is']);
  });

  test('a new partner is made in the same step', async () => {
    const { desk, item } = stocked();
    const form = await opened(Editing, desk, item.$id);
    type(form, 'name', 'Market', form.addDraft(form.root.field('shop')));
    await form.submit();
    expect(item.shop.name).toBe('Market');
  });
});

describe('a slow or broken desk', () => {
  test('a late verdict on an earlier entry is dropped', async () => {
    const { desk, item } = stocked();
    const waiting = [];
    const slow = { ...desk };
    const form = await opened(Editing, slow, item.$id);
    slow.attempt = (command) =>
      new Promise((resolve) => waiting.push(() => resolve(desk.attempt(command))));
    form.leave(type(form, 'stock', '-1'));
    await expect.poll(() => waiting.length).toBe(1);
    type(form, 'stock', '5');
    waiting[0]();
    await expect.poll(() => waiting.length).toBe(2);
    expect(faultsOf(form)).toEqual([]);
  });

  test('a second submit while the first is on its way does nothing', async () => {
    const { world, desk } = stocked();
    const form = await opened(Creating, desk, 'Tag');
    await Promise.all([form.submit(), form.submit()]);
    expect(world.all(Tag)).toHaveLength(1);
  });

  test('a lost connection is told at the foot, and what was typed stays', async () => {
    const { desk, item } = stocked();
    const perform = () => Promise.reject(new Error('The connection is lost'));
    const form = await opened(Editing, { ...desk, perform }, item.$id);
    const title = type(form, 'title', 'Coffee');
    await form.submit();
    expect([title.entry, ...faultsOf(form)]).toEqual(['Coffee', 'foot: The connection is lost']);
  });
});

describe('sending', () => {
  test('arguments are offered their domains, and a guard speaks beside its argument', async () => {
    const { world, desk, item } = stocked();
    const [tag] = ['green', 'other'].map((name) => world.create(Tag, { name }));
    item.addTag(tag);
    const form = await opened(Sending, desk, item.$id, 'sell');
    const query = { text: '', offset: 0, limit: 50 };
    expect((await form.candidates(form.root.field('tag'), query)).items).toMatchObject([
      { label: 'green' },
    ]);
    expect(form.root.field('count').domain.items.map(({ value }) => value)).toEqual([1, 2]);
    await form.submit();
    expect(faultsOf(form)).toEqual(['tag: Choose one.', 'count: Choose one.']);
    pick(form, 'tag', tag);
    type(form, 'count', '2');
    await form.submit();
    expect(faultsOf(form)).toEqual(['count: Never in pairs']);
  });
});
