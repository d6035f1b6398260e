import { describe, expect, test } from 'vitest';
import { refusalOf } from '../support/models.js';
import { atHand, dealt, gather, openTown, phaseOf, rolesIn } from './town.js';

const guests = (count) => Array.from({ length: count }, (_, at) => `guest${at}`);
const namesOf = (players) => players.map(({ name }) => name).join(' ');

function joined(...names) {
  const room = openTown();
  for (const name of names) room.town.join(name);
  return atHand(room);
}

function deal(count, options) {
  const { town, next } = gather(guests(count), options);
  next();
  return rolesIn(town);
}

function cast(count, settings) {
  const roles = Object.values(deal(count, { settings }));
  return ['Mafioso', 'Detective', 'Bodyguard', 'Citizen'].map(
    (role) => roles.filter((one) => one === role).length,
  );
}

describe('settings', () => {
  test.each([
    [{ debateSeconds: 4 }, 'The debate lasts 5 to 1800 seconds'],
    [{ voteSeconds: 301 }, 'The vote lasts 5 to 300 seconds'],
    [{ nightSeconds: 0 }, 'A night choice lasts 5 to 300 seconds'],
    [{ announcementSeconds: 0 }, 'An announcement lasts 1 to 120 seconds'],
    [{ mafiaCount: 0 }, 'There are 1 to 9 mafiosi'],
    [{ mafiaCount: 10 }, 'There are 1 to 9 mafiosi'],
  ])('%o is refused', (settings, reason) => {
    expect(refusalOf(() => openTown(1, settings)).message).toBe(reason);
  });

  test('only the host changes them, and only while the room waits', () => {
    const { town, as, reason, ann, bo } = joined('ann', 'bo');
    as(ann, 'setTimers', 60, 20, 10, 5);
    as(ann, 'setRoles', 2, false, true, false);
    expect(town).toMatchObject({ debateSeconds: 60, voteSeconds: 20, nightSeconds: 10 });
    expect(town).toMatchObject({ announcementSeconds: 5, mafiaSize: 2, minPlayers: 5 });
    expect(town).toMatchObject({ hasDetective: false, hasBodyguard: true, deadMayWatch: false });
    expect(reason(bo, 'setTimers', 60, 20, 10, 5)).toMatch(/^Only the host/);
    expect(reason(bo, 'setRoles', null, true, true, true)).toMatch(/^Only the host/);
    const late = gather(guests(4));
    expect(late.reason(late.guest0, 'setRoles', 1, true, true, true)).toMatch(/^It is too late/);
  });
});

describe('characters', () => {
  test('one is tidied, and can be changed', () => {
    const { world, as, ann } = joined('ann');
    as(ann, 'playAs', 'Ada', 'Baker', '');
    as(ann, 'playAs', ' Ada ', 'Night\nporter', 'Never  sleeps.');
    expect(world.all(ann.character.constructor)).toMatchObject([
      { name: 'Ada', occupation: 'Night porter', description: 'Never sleeps.' },
    ]);
  });

  test.each([
    [[' ', 'Baker', ''], 'Give your character a name'],
    [['Bea', '', ''], 'Give your character an occupation'],
    [['B'.repeat(41), 'Baker', ''], "A character's name has at most 40 characters"],
    [['Bea', 'B'.repeat(41), ''], 'An occupation has at most 40 characters'],
    [['Bea', 'Baker', 'B'.repeat(201)], 'A description has at most 200 characters'],
    [['ADA', 'Baker', ''], 'Someone already plays ADA'],
  ])('bad character %# is refused', (character, why) => {
    const { as, reason, ann, bo } = joined('ann', 'bo');
    as(ann, 'playAs', 'Ada', 'Baker', '');
    expect(reason(bo, 'playAs', ...character)).toBe(why);
  });
});

describe('seats', () => {
  test('taking spot k puts the player at k, and moves those from k on forward', () => {
    const { town, as, reason, ann, bo, cy, dee } = joined('ann', 'bo', 'cy', 'dee');
    expect(town.spots).toEqual([0]);
    as(ann, 'takeSeat', 0);
    as(bo, 'takeSeat', 0);
    as(cy, 'takeSeat', 1);
    expect([namesOf(town.seats), town.spots]).toEqual(['bo cy ann', [0, 1, 2]]);
    expect(reason(dee, 'takeSeat', 3)).toBe('There is no such spot');
  });

  test.each([
    [0, 'c d b a'],
    [1, 'd c b a'],
    [2, 'd c b a'],
    [3, 'd b c a'],
  ])('one who moves to spot %i ends up before whoever sat there', (spot, order) => {
    const { town, as, c } = gather(['a', 'b', 'c', 'd']);
    as(c, 'takeSeat', spot);
    expect(namesOf(town.seats)).toBe(order);
  });

  test('the queue closes up behind one who leaves', () => {
    const { town, b } = gather(['a', 'b', 'c']);
    town.leave(b);
    expect(namesOf(town.seats)).toBe('c a');
  });
});

describe('starting', () => {
  test('being ready needs a character and a seat', () => {
    const { as, reason, ann } = joined('ann');
    expect(reason(ann, 'ready')).toBe('Make up a character first');
    as(ann, 'playAs', 'Ada', 'Baker', '');
    expect(reason(ann, 'ready')).toBe('Take a seat first');
    as(ann, 'takeSeat', 0);
    expect(reason(ann, 'ready')).toBeNull();
  });

  test('the countdown needs four, and stops when one stands up', () => {
    expect(phaseOf(gather(guests(3)).town)).toBe('Waiting');
    const { town, as, guest1 } = gather(guests(4));
    expect(phaseOf(town)).toBe('Countdown');
    as(guest1, 'standUp');
    expect([phaseOf(town), guest1.isReady]).toEqual(['Waiting', false]);
  });

  test('the mafia must start outnumbered', () => {
    const settings = { mafiaCount: 3 };
    expect(phaseOf(gather(guests(6), { settings }).town)).toBe('Waiting');
    expect(phaseOf(gather(guests(7), { settings }).town)).toBe('Countdown');
  });

  test('a quarter are mafiosi, unless the host says otherwise', () => {
    expect([4, 7, 8, 20].map((count) => cast(count))).toEqual([
      [1, 1, 1, 1],
      [1, 1, 1, 4],
      [2, 1, 1, 4],
      [5, 1, 1, 13],
    ]);
    expect(cast(5, { mafiaCount: 2, hasBodyguard: false })).toEqual([2, 1, 0, 2]);
    expect(cast(4, { hasDetective: false })).toEqual([1, 0, 1, 2]);
  });

  test('anyone may be dealt any role', () => {
    const deals = Array.from({ length: 24 }, (_, seed) => Object.entries(deal(4, { seed })));
    expect(new Set(deals.flat().map(String)).size).toBe(16);
  });

  test('newcomers are turned away, with the reason', () => {
    const full = gather(guests(20)).town;
    expect(refusalOf(() => full.join('late')).message).toBe('This room is full');
    expect(refusalOf(() => dealt().town.join('late')).message).toBe('The game has already started');
  });

  test('a computer is ready only once it has a character and a seat', () => {
    const { town, as, a } = gather(['a', 'b', 'c']);
    as(a, 'addComputer', 'Medium');
    const computer = town.players.at(-1);
    as(computer, 'playAs', 'Ada', 'Baker', '');
    expect(phaseOf(town)).toBe('Waiting');
    as(computer, 'takeSeat', 0);
    expect(phaseOf(town)).toBe('Countdown');
  });
});
