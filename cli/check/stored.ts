// Reads whatever `--against` names, and tells its kind by its content. It writes nothing.

import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { LARGEST_RUN } from '../../runtime/probe/run-format.js';
import { openEnvelope } from '../../runtime/snapshot/browser-save.js';
import { parseStored } from '../../runtime/snapshot/text.js';
import { isPlainObject } from '../../runtime/values/plain.js';
import { decoded } from '../../ui/base/decoded.js';

export type Stored =
  | { readonly kind: 'snapshot' | 'save'; readonly snapshot: unknown }
  | { readonly kind: 'run'; readonly text: string }
  | { readonly kind: 'rooms' };

const SQLITE = 'SQLite format 3\0';

function unreadable(problem: string): Error {
  return new Error(`It cannot be read: ${problem}.`);
}

function isAddress(source: string): boolean {
  return /^[\s"']*postgres(ql)?:/i.test(source);
}

/** An address may hold a password, before its host or in its query. */
export function nameOf(source: string): string {
  const [, place] = /^\w+:\/\/(?:[^/?#]*@)?([^@?#]*)(?:\?[^@]*)?$/.exec(source) ?? [];
  if (!isAddress(source)) return source;
  return place === undefined ? 'PostgreSQL' : `postgres://${place}`;
}

function isDatabase(path: string): boolean {
  const start = Buffer.alloc(SQLITE.length);
  const file = openSync(path, 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString('latin1') === SQLITE;
}

export function readStored(source: string): Stored {
  if (isAddress(source)) return { kind: 'rooms' };
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw unreadable(stats ? 'it is not a file' : 'there is no such file');
  if (isDatabase(source)) return { kind: 'rooms' };
  // UTF-16 takes two bytes for a character.
  if (stats.size > 2 * LARGEST_RUN) throw unreadable(`it has over ${2 * LARGEST_RUN} bytes`);
  const text = decoded(readFileSync(source));
  const data = parseStored(text, unreadable);
  if (isPlainObject(data)) {
    if (data['ruleloom'] === 'run') return { kind: 'run', text };
    const owner = (['app', 'game'] as const).find((field) => field in data);
    if (owner) return { kind: 'save', snapshot: openEnvelope(owner, data).snapshot };
    if ('entities' in data || 'model' in data) return { kind: 'snapshot', snapshot: data };
  }
  throw unreadable('it is no snapshot, browser save, run file or rooms database');
}
