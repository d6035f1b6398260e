import { describe, expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import {
  Book,
  createWorld,
  Hold,
  Loan,
  Member,
  restoreWorld,
} from '../../generated/library/index.js';
import { deskOf } from '../../runtime/desk/local.js';
import { refusalOf } from '../support/models.js';

const DAY = 86_400_000;

function library() {
  const clock = new SimulatedClock();
  const onError = (error) => {
    throw error;
  };
  const world = createWorld({ clock, onError });
  const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name) => world.create(Member, { name }));
  const [emma, odes, kim] = ['Emma', 'Odes', 'Kim'].map((title) =>
    world.create(Book, { title, author: 'Anon' }),
  );
  return { world, ann, bo, cy, emma, odes, kim, wait: (days) => clock.increment(days * DAY) };
}

const reasonOf = (change) => refusalOf(change).message;

test('a person can lend a book from an empty world, with forms and buttons alone', async () => {
  const world = createWorld({ clock: new SimulatedClock() });
  const desk = deskOf(world);
  const create = (name, values) => ({ kind: 'create', drafts: [{ class: name, values }] });
  const commands = [
    create('Member', { name: 'Ann' }),
    create('Member', { name: 'Bo', category: 'Child' }),
    create('Book', { title: 'Emma', author: 'Austen', published: '1815-12-23' }),
    { kind: 'send', id: 3, event: 'borrow', args: { member: 1 } },
    { kind: 'send', id: 4, event: 'renew', by: 1 },
    { kind: 'send', id: 3, event: 'reserve', args: { member: 2 }, by: 2 },
    { kind: 'send', id: 4, event: 'bringBack' },
  ];
  for (const command of commands) expect(await desk.perform(command)).toMatchObject({ ok: true });
  expect(world.all(Hold).map(({ status }) => status)).toEqual(['Ready']);
});

describe('a loan', () => {
  test('takes a book off the shelf until it is brought back', () => {
    const { world, ann, bo, emma } = library();
    emma.borrow(ann);
    expect([emma.status, emma.loan.member, emma.loan.due]).toEqual(['OnLoan', ann, 21 * DAY]);
    expect(reasonOf(() => emma.borrow(bo))).toBe('Emma is out on loan');
    world.as(bo, () => emma.loan.bringBack());
    expect([emma.status, ann.loans, world.all(Loan)]).toEqual([{ In: 'OnShelf' }, [], []]);
  });

  test('counts against an allowance, which is smaller for a child', () => {
    const { ann, emma, odes, kim } = library();
    ann.category = 'Child';
    emma.borrow(ann);
    odes.borrow(ann);
    expect(reasonOf(() => kim.borrow(ann))).toBe('Ann may have only 2 books at once');
    ann.category = 'Adult';
    kim.borrow(ann);
    expect(reasonOf(() => (ann.category = 'Child'))).toBe('Ann may have only 2 books at once');
  });

  test('is renewed twice at most, and falls overdue at its last due time', () => {
    const { ann, emma, wait } = library();
    emma.borrow(ann);
    emma.loan.renew();
    emma.loan.renew();
    expect(reasonOf(() => emma.loan.renew())).toBe('A loan can be renewed only 2 times');
    wait(62);
    expect(emma.loan.status).toBe('Running');
    wait(1);
    expect(reasonOf(() => emma.loan.renew())).toBe('An overdue book must be brought back');
  });

  test('is not renewed while someone waits', () => {
    const { ann, bo, emma } = library();
    emma.borrow(ann);
    emma.reserve(bo);
    expect(reasonOf(() => emma.loan.renew())).toBe('Someone is waiting for Emma');
  });
});

describe('a fine', () => {
  test('grows for each whole day and each late book, until that is back', () => {
    const { ann, emma, odes, wait } = library();
    emma.borrow(ann);
    odes.borrow(ann);
    wait(24.5);
    expect(`${ann.fine}`).toBe('1.50');
    emma.loan.bringBack();
    wait(1);
    expect(`${ann.fine}`).toBe('1.75');
  });

  test('bars its member from 5.00, until all of it is paid', () => {
    const { ann, emma, odes, wait } = library();
    emma.borrow(ann);
    wait(40);
    expect(ann.standing).toBe('Good');
    wait(1);
    emma.loan.bringBack();
    ann.pay('4.9');
    expect(reasonOf(() => odes.borrow(ann))).toBe('Ann must first pay 0.10');
    expect(reasonOf(() => ann.pay('0.11'))).toBe('Ann owes only 0.10');
    expect(reasonOf(() => ann.pay('0.001'))).toBe('Pay in whole cents');
    expect(reasonOf(() => ann.pay(-1))).toBe('A payment must be more than nothing');
    ann.pay('0.10');
    expect(odes.borrow(ann)).toBe(true);
  });

  test('goes on growing while the world is stored', () => {
    const { world, ann, emma } = library();
    emma.borrow(ann);
    const clock = new SimulatedClock();
    clock.set(31 * DAY);
    const later = restoreWorld(JSON.parse(JSON.stringify(world.snapshot())), { clock });
    clock.increment(0);
    expect(`${later.get(ann.$id).fine}`).toBe('2.50');
  });
});

describe('a hold', () => {
  function queued() {
    const scene = library();
    const { emma, ann, bo, cy } = scene;
    emma.borrow(ann);
    emma.reserve(bo);
    emma.reserve(cy);
    return scene;
  }

  test('is only for a book that one cannot have, and only once', () => {
    const { ann, bo, emma, odes } = queued();
    expect(reasonOf(() => odes.reserve(ann))).toBe('Odes is on the shelf, so borrow it instead');
    expect(reasonOf(() => emma.reserve(ann))).toBe('Ann has Emma already');
    expect(reasonOf(() => emma.reserve(bo))).toBe('Bo is in the queue already');
  });

  test('keeps a returned book for the first in the queue', () => {
    const { world, bo, cy, emma } = queued();
    emma.loan.bringBack();
    expect(emma.status).toEqual({ In: 'SetAside' });
    expect(reasonOf(() => emma.borrow(cy))).toBe('Emma is kept for Bo');
    expect(world.options(emma, { event: 'borrow' }).map(({ args }) => args.member)).toEqual([bo]);
    emma.borrow(bo);
    expect([bo.holds, cy.holds[0].place, cy.holds[0].status]).toEqual([[], 1, 'Waiting']);
  });

  test('lapses three days after its turn has come', () => {
    const { world, cy, emma, wait } = queued();
    wait(10);
    emma.loan.bringBack();
    wait(2.9);
    expect(emma.queue.map(({ status }) => status)).toEqual(['Ready', 'Waiting']);
    wait(0.1);
    expect([emma.mayBorrow, cy.holds[0].status]).toEqual([[cy], 'Ready']);
    wait(3);
    expect([emma.status, world.all(Hold)]).toEqual([{ In: 'OnShelf' }, []]);
  });

  test('that is cancelled gives the next its turn', () => {
    const { bo, cy, emma } = queued();
    emma.loan.bringBack();
    bo.holds[0].cancel();
    expect(cy.holds[0].status).toBe('Ready');
  });
});

describe('nobody can', () => {
  test('act for another member', () => {
    const { world, ann, bo, cy, emma, odes } = library();
    emma.borrow(ann);
    emma.reserve(cy);
    const acts = [
      () => odes.borrow(ann),
      () => emma.reserve(ann),
      () => emma.loan.renew(),
      () => cy.holds[0].cancel(),
      () => ann.pay(1),
    ];
    expect(acts.map((act) => reasonOf(() => world.as(bo, act)))).toEqual([
      'Members borrow for themselves',
      'Members reserve for themselves',
      'Only Ann can renew this loan',
      'Only Cy can cancel this hold',
      'Members pay their own fines',
    ]);
  });

  test('get round the rules by editing', () => {
    const { world, ann, bo, emma, odes } = library();
    emma.borrow(ann);
    emma.reserve(bo);
    const edits = [
      () => (ann.fine = '-1'),
      () => (emma.loan.due += DAY),
      () => emma.loan.delete(),
      () => emma.delete(),
      () => world.create(Loan, { book: odes, member: bo }),
      () => world.create(Hold, { book: odes, member: bo }),
    ];
    expect(edits.map((edit) => refusalOf(edit).kind)).toEqual(edits.map(() => 'editable'));
    expect(reasonOf(() => (ann.name = ' '))).toBe('A member needs a name');
    expect(reasonOf(() => (emma.title = ''))).toBe('A book needs a title');
  });

  test('leave with a book or a fine', () => {
    const { ann, emma, wait } = library();
    emma.borrow(ann);
    wait(22);
    expect(reasonOf(() => ann.delete())).toBe('Ann must first bring back every book');
    emma.loan.bringBack();
    expect(reasonOf(() => ann.delete())).toBe('Ann must first pay 0.25');
    ann.pay('0.25');
    ann.delete();
    expect(ann.$deleted).toBe(true);
  });
});
