// Carries a machine over: its states, its history, and all that it is waiting for.

import type { State } from '../machines/position.js';
import type { Machine } from '../model/members.js';
import { waitsOf, type Note } from '../snapshot/notes.js';
import { own } from '../values/plain.js';
import { damage, type Draft } from './draft.js';
import type { FormerMember } from './former.js';
import type { Losses } from './losses.js';
import { activate, leavesOf, lineOf, mapStates, stateValueOf, type StateMap } from './states.js';

/** Each restore reads its own former members, so nothing here outlives it. */
const stateMaps = new WeakMap<FormerMember, Map<Machine, StateMap>>();

function stateMapOf(machine: Machine, origin: FormerMember): StateMap {
  const maps = stateMaps.get(origin) ?? new Map<Machine, StateMap>();
  stateMaps.set(origin, maps);
  if (!maps.has(machine)) maps.set(machine, mapStates(machine, origin.text));
  return maps.get(machine)!;
}

function isLeaf({ children }: State): boolean {
  return children.length === 0;
}

/**
 * The former name of each of a state's waits, which are numbered by position. Those that are
 * written the same pair up first, and then those of one kind. Without a note, position decides.
 */
function formerWaits(state: State, path: string, note: Note | undefined): Map<string, string> {
  const waits = waitsOf(state);
  if (!note) return new Map(waits.map(([name]) => [name, name.replace(/:.*/, () => `:${path}`)]));
  const free = Object.entries(note).filter(([name]) => name.endsWith(`:${path}`));
  const pairs = new Map<string, string>();
  for (const keyOf of [(text: string) => text, (text: string) => text.split('(')[0]]) {
    for (const [name, text] of waits) {
      const index = free.findIndex(([, former]) => keyOf(former) === keyOf(text));
      if (index >= 0 && !pairs.has(name)) pairs.set(name, free.splice(index, 1)[0]![0]);
    }
  }
  return pairs;
}

/** Keeps what a state that stays active is waiting for, and returns the events that it gained. */
function carryWaits(
  { stored, lists }: Draft,
  machine: string,
  origin: FormerMember,
  path: string,
  state: State,
): string[] {
  const pairs = formerWaits(state, path, origin.note);
  const { timers = [], seen = [], activities = [] } = stored;
  for (const { event, rule } of state.triggers) {
    const isIt = (item: { machine: string; event: string }): boolean =>
      item.machine === origin.name && item.event === pairs.get(event);
    const renamed = <Item>(item: Item): Item => ({ ...item, machine, event });
    if (rule.kind !== 'when') lists.timers.push(...timers.filter(isIt).map(renamed));
    if (!rule.kind.startsWith('after')) lists.seen.push(...seen.filter(isIt).map(renamed));
  }
  for (const { name } of state.activities) {
    const was = pairs.get(name);
    const isRunning = activities.some((run) => run.machine === origin.name && run.name === was);
    if (isRunning || !was) lists.activities.push({ machine, name });
  }
  return waitsOf(state).flatMap(([name]) => (pairs.has(name) ? [] : [name]));
}

function loseStates(
  draft: Draft,
  { name, source }: Machine,
  how: string,
  lost: readonly string[],
  active: readonly State[],
  losses: Losses,
): void {
  const nearest = active.filter(isLeaf).map(({ path }) => path);
  for (const path of lost) {
    losses.add('state', `${name} ${how} ${path}`, source, draft, (who) => {
      return `The ${name} of ${who} cannot ${how} ${path}: the nearest state is ${nearest.join(' and ')}`;
    });
  }
}

function carryHistory(draft: Draft, machine: Machine, origin: FormerMember, losses: Losses): void {
  const map = stateMapOf(machine, origin);
  const history = draft.stored.history?.filter((one) => one.machine === origin.name) ?? [];
  const known = new Set(history.map(({ of }) => of));
  for (const { of, states } of history) {
    const dot = of.lastIndexOf('.');
    if (![of.slice(0, dot), ...states].every((path) => map.has(path))) throw damage(draft, origin);
    const owner = map.get(of.slice(0, dot));
    // A history of another depth, which is new, takes what it can from this one.
    const isHeir = (depth: string): boolean =>
      `${of.slice(0, dot)}.${depth}` === of || !known.has(`${of.slice(0, dot)}.${depth}`);
    const depths = owner?.histories.filter(isHeir) ?? [];
    if (!owner || depths.length === 0) continue;
    const active = activate(owner, states, map);
    const lost = states.filter((path) => !active.includes(map.get(path)!));
    loseStates(draft, machine, 'remember', lost, active, losses);
    for (const depth of depths) {
      const kept = active.filter((state) =>
        depth === 'H' ? owner.children.includes(state) : isLeaf(state),
      );
      draft.lists.history.push({
        machine: machine.name,
        of: `${owner.path}.${depth}`,
        states: kept.map(({ path }) => path),
      });
    }
  }
}

export function translateMachine(draft: Draft, machine: Machine, losses: Losses): void {
  const { name, chart } = machine;
  const origin = draft.origins.get(machine);
  const map = origin ? stateMapOf(machine, origin) : new Map<string, State>();
  const value = origin ? own(draft.stored.values, origin.name) : null;
  const wasEmpty = !origin || (value === null && origin.text.endsWith('?'));
  const leaves = wasEmpty ? [] : leavesOf(value, map);
  if (!leaves.every((leaf) => leaf !== null)) throw damage(draft, origin!);

  const active = activate(chart.root, leaves, map);
  const lost = leaves.filter((path) => !active.includes(map.get(path)!));
  loseStates(draft, machine, 'stay in', lost, active, losses);
  const entered = new Set(active);
  const events = [...new Set(leaves.flatMap(lineOf))].flatMap((path) => {
    const state = origin!.entered?.includes(path) ? undefined : map.get(path);
    return state && entered.delete(state) ? carryWaits(draft, name, origin!, path, state) : [];
  });
  if (origin) carryHistory(draft, machine, origin, losses);
  draft.values.set(name, stateValueOf(chart.root, active));
  if (entered.size + events.length > 0) {
    draft.starts.push({ machine, entered: [...entered], events });
  }
}
