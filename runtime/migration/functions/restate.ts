// Reads and changes the state of a stored machine.

import type { StateValue } from 'xstate';
import type { State } from '../../machines/position.js';
import type { Machine } from '../../model/members.js';
import { namesIn } from '../../snapshot/type-text.js';
import { isPlainObject } from '../../values/plain.js';
import { describe } from '../../values/types.js';
import { hasStates } from '../former.js';
import { lineOf, mapStates } from '../states.js';
import type { Cell, Item } from './item.js';

/** The paths of the innermost states that a value names. */
export function leavesIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(isPlainObject(value) ? value : {}).flatMap(([name, inner]) => {
    const leaves = leavesIn(inner);
    return leaves.length === 0 ? [name] : leaves.map((leaf) => `${name}.${leaf}`);
  });
}

function below(leaves: readonly string[], path: string): string[] {
  if (path === '') return [...leaves];
  return leaves.flatMap((leaf) => (leaf.startsWith(`${path}.`) ? leaf.slice(path.length + 1) : []));
}

function heads(leaves: readonly string[]): string[] {
  return [...new Set(leaves.map((leaf) => leaf.split('.')[0]!))];
}

export function valueOf(leaves: readonly string[]): StateValue {
  if (leaves.length === 1 && !leaves[0]!.includes('.')) return leaves[0]!;
  return Object.fromEntries(heads(leaves).map((name) => [name, valueOf(below(leaves, name))]));
}

/** The path that is `state`, or else the only one that ends in it. */
export function pathAmong(paths: readonly string[], state: string): string | undefined {
  const found = paths.includes(state) ? [state] : paths.filter((one) => one.endsWith(`.${state}`));
  if (found.length > 1) throw new Error(`${describe(state)} may be ${found.join(' or ')}`);
  return found[0];
}

/** A state of today's machine, in the terms of the stored one. */
function storedPath(machine: Machine, text: string, state: State): string {
  const paths = new Map([...mapStates(machine, text)].map(([path, now]) => [now?.path, path]));
  const outer = lineOf(state.path).find((path) => paths.has(path))!;
  const rest = outer === '' ? [state.path] : below([state.path], outer);
  return [paths.get(outer), ...rest].filter(Boolean).join('.');
}

function machineIn(item: Item, key: string): Cell | undefined {
  const cell = item.cells.get(key);
  return cell && hasStates(cell.origin) ? cell : undefined;
}

/** A state that neither the data nor today's model has may have come and gone in between. */
function pathOf(item: Item, key: string, state: string): string {
  const text = machineIn(item, key)?.origin.text;
  const stored = text && pathAmong(namesIn(text), state);
  const machine = item.present(key);
  if (stored || machine?.kind !== 'machine') return stored ?? state;
  const { states } = machine.chart;
  const path = pathAmong([...states.keys()], state);
  return path && text ? storedPath(machine, text, states.get(path)!) : (path ?? state);
}

export function isIn(item: Item, key: string, state: string): boolean {
  const cell = machineIn(item, key);
  if (!cell) throw item.has(key) ? new TypeError(`${key} is no machine`) : item.lacks(key);
  return leavesIn(cell.value)
    .flatMap(lineOf)
    .includes(pathOf(item, key, state));
}

/** The other regions of a parallel state stay as they are. */
export function moved(item: Item, key: string, state: string): Cell {
  const cell = machineIn(item, key);
  const target = pathOf(item, key, state);
  const line = lineOf(target);
  const before = leavesIn(cell?.value);
  const staying = before.filter((leaf) => {
    const shared = lineOf(leaf).find((path) => line.includes(path))!;
    return shared !== target && heads(below(before, shared)).length > 1;
  });
  const active = before.flatMap(lineOf);
  const paths = new Set([...(cell ? namesIn(cell.origin.text) : []), ...line.slice(0, -1)]);
  const origin = {
    ...(cell?.origin ?? { name: key, owner: item.class, note: {} }),
    text: `machine(${[...paths].join(' ')})`,
    entered: [...(cell?.origin.entered ?? []), ...line.filter((path) => !active.includes(path))],
  };
  return { origin, value: valueOf([...staying, target]) };
}
