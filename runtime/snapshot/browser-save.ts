// The envelope in which a page keeps a snapshot. `docs/formats.md` describes it for readers.

import { LaterModelError } from '../migration/chain.js';
import { LossError } from '../migration/losses.js';
import { messageOf } from '../values/message.js';
import { SNAPSHOT_FORMAT, type Snapshot } from './format.js';
import { parseStored } from './text.js';

const SAVE_FORMAT = 1;

/** The field that names the owner: `<rl-app>` writes `app`, and a game's element `game`. */
export type Owner = 'app' | 'game';

/** Why a save does not open. */
export class SaveFault extends Error {
  readonly kind: 'damaged' | 'newer' | 'unfit';
  /** Sentences. */
  readonly reasons: readonly string[];

  constructor(kind: SaveFault['kind'], ...reasons: string[]) {
    super(reasons.join(' '));
    this.kind = kind;
    this.reasons = reasons;
  }
}

export function damagedSave(problem: string): SaveFault {
  return new SaveFault('damaged', `The save cannot be read: ${problem}.`);
}

/** Whatever was thrown while a save was read or restored. */
export function faultOfSave(error: unknown): SaveFault {
  if (error instanceof SaveFault) return error;
  if (error instanceof LossError) {
    return new SaveFault('unfit', ...error.losses.map(({ message }) => message));
  }
  return new SaveFault(error instanceof LaterModelError ? 'newer' : 'unfit', messageOf(error));
}

export function writeSave(owner: Owner, name: string, snapshot: Snapshot): string {
  return JSON.stringify({ format: SAVE_FORMAT, [owner]: name, snapshot });
}

function requireNotNewer(subject: string, format: unknown, known: number): void {
  if (typeof format !== 'number' || format <= known) return;
  throw new SaveFault('newer', `${subject} has the format ${format}. This version reads ${known}.`);
}

export function openEnvelope(owner: Owner, data: unknown): { name: string; snapshot: unknown } {
  const { format, [owner]: name, snapshot } = Object(data) as Record<string, unknown>;
  if (typeof name !== 'string') throw damagedSave(`it names no ${owner}`);
  requireNotNewer('The save', format, SAVE_FORMAT);
  if (format !== SAVE_FORMAT) throw damagedSave('it has no format version');
  if (!snapshot) throw damagedSave('it has no snapshot');
  requireNotNewer('Its snapshot', (snapshot as Snapshot).format, SNAPSHOT_FORMAT);
  return { name, snapshot };
}

export function readSave(owner: Owner, text: string): { name: string; snapshot: unknown } {
  return openEnvelope(owner, parseStored(text, damagedSave));
}
