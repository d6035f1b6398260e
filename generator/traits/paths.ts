// Finds what an adjustment's dotted path names in a machine.

import { closest } from '../english.js';
import type { Draft } from '../resolve/drafts.js';
import type { Name } from '../syntax/tree.js';
import { linesWithin, pathOf, type Line } from './drafts.js';

export interface Found {
  /** For a region, the line to its first state. */
  readonly line: Line;
  readonly isRegion: boolean;
}

/** A region is called after its first state, and a state's only region after that state. */
function regionNamed(line: Line, name: string): Draft[] | undefined {
  const { regions, name: own } = line.at(-1)!;
  if (regions.length > 1) return regions.find(([first]) => first!.name.text === name);
  return line.length > 1 && own.text === name ? regions[0] : undefined;
}

/** The regions on the way may be named, as Umple requires, or left out. */
function descend(line: Line, [name, ...rest]: readonly string[]): Found | undefined {
  if (name === undefined) return { line, isRegion: false };
  const into = (states: Draft[], names: readonly string[]): Found | undefined => {
    const child = states.find((state) => state.name.text === names[0]);
    return child && descend([...line, child], names.slice(1));
  };
  const region = regionNamed(line, name);
  if (region && rest.length === 0) return { line: [...line, region[0]!], isRegion: true };
  return (region && into(region, rest)) ?? into(line.at(-1)!.regions.flat(), [name, ...rest]);
}

export function findPath(roots: readonly Draft[], path: readonly string[]): Found | undefined {
  const root = roots.find(({ name }) => name.text === path[0]);
  return root && descend([root], path.slice(1));
}

/** The path that was most likely meant. */
export function similarPath(roots: readonly Draft[], path: readonly string[]): string | null {
  const lines = roots.flatMap((root) => linesWithin([root]));
  const sameEnd = lines.find((line) => line.at(-1)!.name.text === path.at(-1));
  return sameEnd ? pathOf(sameEnd) : closest(path.join('.'), lines.map(pathOf));
}

export function textsOf(path: readonly Name[]): string[] {
  return path.map(({ text }) => text);
}
