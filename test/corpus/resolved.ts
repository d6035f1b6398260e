// Whether a model resolves to the same when all its files are formatted.

import { Report } from '../../generator/diagnostics/report.js';
import { Disk } from '../../generator/disk.js';
import { load } from '../../generator/load.js';
import { resolve } from '../../generator/resolve/resolve.js';
import type { Source } from '../../generator/source.js';
import { decode } from '../../generator/syntax/decode.js';
import type { Code } from '../../generator/syntax/tree.js';
import { meaningOfCode } from './formatting.js';

const PLACES = new Set(['span', 'source', 'start', 'end', 'origins']);

/** A trait's body is pasted in between braces, with whatever space was around it. */
function meaningOf({ text, origins }: Code): string {
  return JSON.stringify(meaningOfCode(origins ? text.replace(/\s*([{}])\s*/g, '$1') : text));
}

/** A line for each value in a graph, by its shortest path. An object met again is named by that. */
function factsOf(root: object): string[] {
  const facts: string[] = [];
  const paths = new Map<object, string>([[root, '']]);
  for (const [owner, path] of paths) {
    const entries = Object.entries(Symbol.iterator in owner ? [...owner] : owner);
    for (const [key, value] of entries) {
      const at = `${path}/${key}`;
      if (PLACES.has(key)) continue;
      if (key === 'code') facts.push(`${at} = ${meaningOf(value)}`);
      else if (typeof value !== 'object' || value === null) facts.push(`${at} = ${value}`);
      else if (paths.has(value)) facts.push(`${at} is ${paths.get(value)}`);
      else paths.set(value, at);
    }
  }
  return facts;
}

function resolved(path: string, libraries: readonly string[], disk: Disk) {
  const report = new Report(true);
  const loaded = load(path, libraries, report, undefined, disk);
  const { model } = resolve(loaded, report);
  const faults = report.diagnostics.map(({ code }) => code);
  return { files: loaded.files, facts: factsOf({ model, faults }) };
}

/** The first thing in which the model differs once `rewrite` has had each of its files, or null. */
export function changeToModel(
  path: string,
  libraries: readonly string[],
  rewrite: (source: Source) => string,
): string | null {
  const disk = new Disk();
  const { files, facts: before } = resolved(path, libraries, disk);
  const texts = files.map((file) => [file, rewrite(decode(file, disk.read(file)))] as const);
  const { facts: after } = resolved(path, libraries, disk.with(texts));
  const longer = before.length < after.length ? after : before;
  const at = longer.findIndex((_, index) => before[index] !== after[index]);
  return at < 0 ? null : `${before[at] ?? 'nothing'} becomes ${after[at] ?? 'nothing'}`;
}
