// What a run is made of: a start, and the commands given since. All of it is plain data.

import type { Snapshot } from 'ruleloom/runtime';
import { Worker, type Field } from '../../generated/workers/index.js';
import { sendWalking, type Point, type SetUp } from './setup.js';

export type Command =
  | { readonly kind: 'hire'; readonly count: number }
  | { readonly kind: 'walk'; readonly ids: readonly number[]; readonly to: Point };

/** A command, with the field's `time` when it was given. */
export type Given = Command & { readonly time: number };

export type Start =
  { readonly setUp: SetUp; readonly seed: number | string } | { readonly snapshot: Snapshot };

export interface Recording {
  readonly start: Start;
  readonly commands: readonly Given[];
  readonly end: { readonly time: number; readonly state: string };
}

export function workersOf(field: Field, ids: readonly number[]): Worker[] {
  return ids.map((id) => field.$world.get(id)).filter((entity) => entity instanceof Worker);
}

/** Makes one step, or throws the model's refusal. */
export function obey(field: Field, command: Command): void {
  if (command.kind === 'hire') field.hire(command.count);
  else sendWalking(field, workersOf(field, command.ids), command.to);
}

/** All that the rules decide, to the last bit of each number. */
export function stateOf({ time, workers }: Field): string {
  const rows = workers.map((one) => [
    [one.$id, one.task, one.facing, one.side],
    [one.x, one.y, one.targetX, one.targetY, one.recordedX, one.recordedY, one.recordedAt],
  ]);
  return JSON.stringify([time, rows]);
}
