// Opens the last model's world under the next, in the thread that runs it.

import type { Clock } from '../../runtime/clock.js';
import { migration, type Migration } from '../../runtime/migration/functions/migration.js';
import { renamesOf, type Rename } from '../../runtime/migration/renames.js';
import type { Classes } from '../../runtime/model/classes.js';
import type { Snapshot } from '../../runtime/snapshot/format.js';
import { accept, tryRestore } from '../../runtime/snapshot/restore.js';
import { textOfType } from '../../runtime/snapshot/type-text.js';
import { messageOf } from '../../runtime/values/message.js';
import { World } from '../../runtime/world.js';
import type { Still } from './thread-protocol.js';

export interface Carried {
  readonly world: World;
  readonly losses: string[];
  /** What to hand on in place of the world, for as long as that is unchanged. */
  readonly original: Pick<Still, 'snapshot' | 'renames'> | null;
}

/** Whether the model has this name in use. `renamed` gives the names that it has had since. */
function isInUse(classes: Classes, path: string, renamed: (path: string) => string[]): boolean {
  const [owner, name, ...state] = path.split('.') as [string, ...string[]];
  if (name === undefined) return classes.byName.has(owner);
  return renamed(owner).some((className) => {
    const members = classes.byName.get(className)?.members;
    if (state.length === 0) return members?.has(name);
    return renamed(`${owner}.${name}`).some((one) => {
      const member = members?.get(one);
      const names =
        member?.kind === 'machine'
          ? [...member.chart.states.values()].map((known) => known.name)
          : member?.kind === 'attribute' && textOfType(member.type).split(/[ ()]/);
      return names && names.includes(state.at(-1)!);
    });
  });
}

/**
 * An original has not been through the `was` of the models in between, which may since have been
 * taken out. So those are made again, and then taken back where the edit has been undone.
 */
function replayOf(renames: readonly Rename[], classes: Classes): Migration {
  const backwards = ([path, name]: Rename): Rename => [
    path.replace(/[^.]*$/, () => name),
    path.split('.').at(-1)!,
  ];
  const both = [...renames, ...renames.map(backwards)];
  const renamed = (path: string): string[] => [
    path.split('.').at(-1)!,
    ...both.filter(([one]) => one === path).map(([, name]) => name),
  ];
  const undone = renames.filter(([path]) => isInUse(classes, path, renamed));
  return migration('was', (data) => {
    for (const [path, name] of [...renames, ...undone.map(backwards).sort(innermostFirst)]) {
      try {
        data.rename(path, name);
      } catch {
        // The name is taken or unclear, and what that costs is told as a loss.
      }
    }
  });
}

function innermostFirst([a]: Rename, [b]: Rename): number {
  return b.split('.').length - a.split('.').length;
}

/** Throws what a migration function threw, so that the last good model goes on. */
export function carryOver(
  classes: Classes,
  { snapshot: text, renames = [] }: Still,
  options: { readonly clock: Clock; readonly onError: (error: unknown) => void },
): Carried {
  const snapshot = JSON.parse(text) as Snapshot;
  // While a model is being edited, taking a migration out does not make the world too new for it.
  const migrations = snapshot.model.migrations?.filter((name) =>
    classes.migrations.some((one) => one.name === name),
  );
  const stored = { ...snapshot, model: { ...snapshot.model, migrations } };
  const migrate = renames.length > 0 ? replayOf(renames, classes) : undefined;
  const known = new Set(renames.map(String));
  const added = renamesOf(classes).filter((one) => !known.has(String(one)));
  const original = { snapshot: text, renames: [...renames, ...added] };
  let trial;
  try {
    trial = tryRestore(classes, stored, { ...options, migrate });
  } catch (error) {
    const losses = [`No object could be kept. ${messageOf(error)}`];
    return { world: new World(classes, options), losses, original };
  }
  if (trial.failure) throw trial.failure.cause;
  const losses: string[] = [];
  const world = accept(trial, ({ message }) => losses.push(message));
  const isAsItWas = losses.length === 0 && trial.migrations.every((one) => one === migrate);
  return { world, losses, original: isAsItWas ? null : original };
}
