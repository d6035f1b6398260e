// Keeping a world in storage, without a browser.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Keeper } from '../../ui/app/storage/keeper.js';
import { Slot } from '../../runtime/snapshot/slot.js';
import { build } from '../support/models.js';
import { CLUB } from './club.js';

const club = await build(CLUB);
const changed = await build(CLUB.replace('lazy nickname;', ''), { typeCheck: false });
const SAVE = readFileSync(join(import.meta.dirname, 'fixtures/save-format-1.txt'), 'utf8');
const SAVED_AT = Date.UTC(2030, 0, 1);

beforeEach(() => void vi.useFakeTimers({ now: SAVED_AT }));
afterEach(() => void vi.useRealTimers());

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [['key', text]]);
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

function tab(storage, { model } = club) {
  const listener = { changed() {}, opened() {}, saved() {}, failed: expect.unreachable };
  const keeper = new Keeper(model, new Slot(storage, 'key'), listener);
  keeper.wake();
  return keeper;
}

function addTeam(keeper, name) {
  keeper.world.create(club.Team, { name });
  vi.advanceTimersByTime(0);
}

const teamsIn = (text) =>
  tab(storageWith(text))
    .world.all(club.Team)
    .map(({ name }) => name);
const refuse = () => {
  throw new Error('Refused by the browser');
};

test('a save of format 1 opens whole, and its timer runs on', () => {
  const [player] = tab(storageWith(SAVE)).world.all(club.Player);
  expect([player.team.name, player.nickname, player.status]).toEqual(['Owls', 'Ace', 'Resting']);
  vi.advanceTimersByTime(60_000);
  expect(player.status).toBe('Fit');
});

test.each([
  ['damaged', SAVE.slice(0, 80)],
  ['damaged', 'null'],
  ['damaged', ''],
  ['newer', SAVE.replace('"format":1', '"format":2')],
  ['newer', SAVE.replace('"snapshot":{"format":1', '"snapshot":{"format":99')],
  ['unfit', SAVE.replace('"entities":[', '"entities":[7,')],
])('a save that is %s is left alone, then kept under a spare key', (kind, text) => {
  const storage = storageWith(text);
  const keeper = tab(storage);
  keeper.sleep();
  keeper.wake();
  expect([keeper.world, keeper.trouble.obstacle.kind, keeper.text]).toEqual([null, kind, text]);
  expect([...storage.items]).toEqual([['key', text]]);
  keeper.recover('afresh');
  expect(storage.items.get('key.kept-1')).toBe(text);
  expect(teamsIn(storage.items.get('key'))).toEqual([]);
});

test('of a save for an older model, what fits can be kept, and no earlier copy is overwritten', () => {
  const storage = storageWith(SAVE);
  storage.setItem('key.kept-1', 'earlier');
  const keeper = tab(storage, changed);
  expect(keeper.trouble.obstacle.reasons).toEqual([expect.stringContaining('nickname')]);
  expect(vi.getTimerCount()).toBe(0);
  keeper.recover('what fits');
  expect(tab(storage, changed).world.all(changed.Player)[0].name).toBe('Ann');
  expect([1, 2].map((n) => storage.items.get(`key.kept-${n}`))).toEqual(['earlier', SAVE]);
});

test('without room for the copy, a save that did not open is not overwritten', () => {
  const storage = storageWith('damaged');
  const { setItem } = storage;
  storage.setItem = (key, value) => (key === 'key' ? setItem(key, value) : refuse());
  const keeper = tab(storage);
  keeper.recover('afresh');
  addTeam(keeper, 'Owls');
  expect([keeper.trouble.kind, storage.items.get('key')]).toEqual(['unsaved', 'damaged']);
  storage.setItem = setItem;
  addTeam(keeper, 'Bats');
  expect([keeper.trouble, storage.items.get('key.kept-1')]).toEqual([null, 'damaged']);
  expect(teamsIn(storage.items.get('key'))).toEqual(['Owls', 'Bats']);
});

test('where storage is forbidden, the app works and its data can be downloaded', () => {
  const keeper = tab({ getItem: refuse, setItem: refuse });
  addTeam(keeper, 'Owls');
  expect([keeper.trouble.kind, teamsIn(keeper.text)]).toEqual(['unsaved', ['Owls']]);
});

test.each([
  ['mine', 'Bats', 'Owls'],
  ['theirs', 'Owls', 'Bats'],
])('when two tabs have each changed, keeping %s loses neither', (winner, kept, spare) => {
  const storage = storageWith();
  const [first, second] = [tab(storage), tab(storage)];
  addTeam(first, 'Owls');
  addTeam(second, 'Bats');
  expect([second.trouble.kind, teamsIn(storage.items.get('key'))]).toEqual(['conflict', ['Owls']]);
  second.settle(winner);
  expect([second.trouble, teamsIn(second.text)]).toEqual([null, [kept]]);
  expect(['key', 'key.kept-1'].map((key) => teamsIn(storage.items.get(key)))).toEqual([
    [kept],
    [spare],
  ]);
});

test('a timer that fires in two tabs is no conflict', () => {
  const storage = storageWith(SAVE);
  const tabs = [tab(storage), tab(storage)];
  vi.advanceTimersByTime(61_000);
  const states = tabs.map(({ trouble, world }) => [trouble, world.all(club.Player)[0].status]);
  expect(states).toEqual([
    [null, 'Fit'],
    [null, 'Fit'],
  ]);
});

test('asleep, it has saved and has no timer; awake again, what fell due fires', () => {
  const storage = storageWith(SAVE);
  const keeper = tab(storage);
  const [player] = keeper.world.all(club.Player);
  keeper.world.create(club.Team, { name: 'Bats' });
  keeper.sleep();
  expect(vi.getTimerCount()).toBe(0);
  expect(storage.items.get('key')).toContain('Bats');
  vi.advanceTimersByTime(90_000);
  expect(player.status).toBe('Resting');
  keeper.wake();
  vi.advanceTimersByTime(10);
  expect(player.status).toBe('Fit');
});
