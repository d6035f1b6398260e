// Finds a machine's former states among its present ones, which may be renamed or moved.

import type { StateValue } from 'xstate';
import type { State } from '../machines/position.js';
import type { Machine } from '../model/members.js';
import { namesIn } from '../snapshot/type-text.js';
import { isPlainObject, own } from '../values/plain.js';

/** By former path, with undefined for a state that is gone. */
export type StateMap = ReadonlyMap<string, State | undefined>;

/** Such a region is numbered by its position, and only its states tell which it is. */
const UNNAMED_REGION = /^region\d+$/;

function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('.')));
}

/** A path and those around it, innermost first, down to the machine's own. */
export function lineOf(path: string): string[] {
  return path === '' ? [''] : [path, ...lineOf(parentOf(path))];
}

/** `text` is the former machine's shape, or that of the enum which it was. */
export function mapStates({ chart, statesWere = {} }: Machine, text: string): StateMap {
  const paths = namesIn(text).sort((a, b) => a.length - b.length);
  const map = new Map<string, State | undefined>([['', chart.root]]);
  const free = new Set(chart.states.values());
  const claim = (path: string, candidates: readonly State[]): void => {
    const name = path.slice(path.lastIndexOf('.') + 1);
    const found =
      candidates.find((state) => free.has(state) && state.name === name) ??
      candidates.find((state) => own(statesWere, state.path) === name);
    map.set(path, found);
    if (found) free.delete(found);
  };
  for (const path of paths) claim(path, map.get(parentOf(path))?.children ?? []);

  // The rest may have moved. Each is sought in ever wider circles around where it was.
  for (const path of paths) {
    for (const outer of UNNAMED_REGION.test(path.split('.').at(-1)!) ? [] : lineOf(path).slice(1)) {
      const around = map.get(outer)?.path;
      if (map.get(path) || around === undefined) continue;
      const within = [...free].filter((state) => lineOf(state.path).includes(around));
      claim(path, within);
    }
  }
  return map;
}

/** The innermost former states that a stored value names. Null stands for one that was none. */
export function leavesOf(value: unknown, map: StateMap, path = ''): (string | null)[] {
  if (!map.has(path) || !(typeof value === 'string' || isPlainObject(value))) return [null];
  const entries = typeof value === 'string' ? [[value, {}] as const] : Object.entries(value);
  if (entries.length === 0) return [path || null];
  return entries.flatMap(([name, inner]) => leavesOf(inner, map, path ? `${path}.${name}` : name));
}

/**
 * The states that are active in `top`, outermost first: those that the former ones became, or the
 * nearest around them that remain, and the initial ones where that leaves a choice.
 */
export function activate(top: State, formerPaths: readonly string[], map: StateMap): State[] {
  const nearest = (path: string): State => map.get(lineOf(path).find((outer) => map.get(outer))!)!;
  const wanted = new Set(formerPaths.flatMap((path) => lineOf(nearest(path).path)));
  const descend = (state: State): State[] => {
    const { children, isParallel } = state;
    const chosen = children.find(({ path }) => wanted.has(path)) ?? children[0];
    return [state, ...(isParallel || !chosen ? children : [chosen]).flatMap(descend)];
  };
  return descend(top);
}

export function stateValueOf(state: State, active: readonly State[]): StateValue {
  const children = state.children.filter((child) => active.includes(child));
  if (!state.isParallel && children[0]?.children.length === 0) return children[0].name;
  return Object.fromEntries(children.map((child) => [child.name, stateValueOf(child, active)]));
}
