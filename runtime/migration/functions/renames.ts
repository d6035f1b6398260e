// Renames a class, a member, a state or an enum's value throughout the stored data.

import { namesIn } from '../../snapshot/type-text.js';
import { own } from '../../values/plain.js';
import { describe } from '../../values/types.js';
import { isEnd } from '../former.js';
import type { Item } from './item.js';
import { partnersIn } from './relink.js';
import { leavesIn, pathAmong, valueOf } from './restate.js';
import type { Workspace } from './workspace.js';

type Entry = Partial<Record<'event' | 'name' | 'of', string> & { states: string[] }>;

function changeEntries(item: Item, machine: string, change: (entry: Entry) => object): void {
  for (const list of ['history', 'timers', 'seen', 'activities'] as const) {
    const changed = item.lists[list]?.map((entry) =>
      entry.machine === machine ? { ...entry, ...change(entry) } : entry,
    );
    item.lists = { ...item.lists, [list]: changed };
  }
}

function renameMember(item: Item, from: string, to: string): void {
  const cell = item.cells.get(from)!;
  const { origin } = cell;
  if (item.cells.has(to)) throw new Error(`${item.label} already has ${describe(to)}`);
  item.cells.delete(from);
  item.cells.set(to, { ...cell, origin: { ...origin, name: to } });
  item.lists.sealed = item.lists.sealed?.map((name) => (name === from ? to : name));
  changeEntries(item, from, () => ({ machine: to }));
  const { serials } = item.workspace;
  serials[`${origin.owner}.${to}`] ??= own(serials, `${origin.owner}.${from}`);

  const opposite = origin.note?.['opposite'];
  if (opposite === undefined || !isEnd(origin)) return;
  for (const { cells } of partnersIn(cell)) {
    const back = cells.get(opposite);
    const note = { ...back?.origin.note, opposite: to };
    if (back) cells.set(opposite, { ...back, origin: { ...back.origin, note } });
  }
}

/** A private event ends in its state's path, as `$timer1:On.Idle` does. */
function renameState(item: Item, key: string, state: string, name: string): void {
  const { origin, value } = item.cells.get(key)!;
  const names = origin.text.includes('(') ? namesIn(origin.text) : [state];
  const from = pathAmong(names, state);
  if (from === undefined) return;
  const to = from.replace(/[^.]*$/, () => name);
  const swap = (text: string): string => {
    const start = text.indexOf(':') + 1;
    const isWithin = `${text.slice(start)}.`.startsWith(`${from}.`);
    return isWithin ? text.slice(0, start) + to + text.slice(start + from.length) : text;
  };
  const swapValue = (one: unknown): unknown => (one === from ? to : one);
  const notes = Object.entries(origin.note ?? {}).map(([wait, text]) => [swap(wait), text]);
  item.cells.set(key, {
    origin: {
      ...origin,
      text: origin.text.replace(/\(.*\)/, () => `(${names.map(swap).join(' ')})`),
      note: origin.note && (Object.fromEntries(notes) as Record<string, string>),
      entered: origin.entered?.map(swap),
    },
    value: origin.text.startsWith('machine(')
      ? valueOf(leavesIn(value).map(swap))
      : Array.isArray(value)
        ? value.map(swapValue)
        : swapValue(value),
  });
  changeEntries(item, key, ({ event, name: activity, of, states }) => {
    if (event !== undefined) return { event: swap(event) };
    return of === undefined
      ? { name: swap(activity!) }
      : { of: swap(of), states: states!.map(swap) };
  });
}

export function rename(workspace: Workspace, path: string, name: string): void {
  const [className, member, ...state] = path.split('.') as [string, ...string[]];
  if (name.includes('.')) throw new TypeError(`The new name of ${path} must be one word`);
  for (const item of workspace.all(className)) {
    if (member === undefined) {
      const was = item.lineage.includes(className)
        ? className
        : workspace.presentClass(className)!.definition.was;
      item.lineage = item.lineage.map((one) => (one === was ? name : one));
    } else if (!item.has(member)) continue;
    else if (state.length > 0) renameState(item, item.keyOf(member), state.join('.'), name);
    else if (item.keyOf(member) !== name) renameMember(item, item.keyOf(member), name);
  }
}
