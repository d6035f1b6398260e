// Applies the operators of one `isA Trait<…>` to the trait's members.

import type { Context } from '../resolve/context.js';
import type { IsA, Member } from '../syntax/tree.js';
import { adjustMachines, newNamesInCode } from './adjust-machines.js';
import { adjustMethods } from './adjust-methods.js';
import { declarationOf, draftOf } from './drafts.js';
import type { Bindings } from './parameters.js';
import { selectInMachines, triggersWithin } from './select-in-machines.js';
import { renames, Selection, type Operator } from './selection.js';
import { renamedInCode } from './words.js';

/** What one `isA` brings to a class or a trait. */
export interface Brought {
  readonly use: IsA;
  readonly members: readonly Member[];
  /** Old and new names of methods and events. The code still has the old ones. */
  readonly renamedCalls: ReadonlyMap<string, string>;
}

/** Marks a class as lacking something, for which a diagnostic has been given. */
export function gapAt({ source, start, end }: IsA): Member {
  return { kind: 'unreadable', source, start, end };
}

export function adjust(
  context: Context,
  use: IsA,
  bindings: Bindings,
  members: readonly Member[],
): Brought {
  const selection = new Selection(use.name.text, bindings, context.report);
  const { renamedCalls } = selection;
  const operators = use.adjustments.filter((adjustment) => adjustment.kind !== 'bind');
  if (operators.length === 0) return { use, members, renamedCalls };

  const machines = members.flatMap((one) =>
    one.kind === 'machine' ? draftOf(context, [one]) : [],
  );
  const roots = machines.map(({ root }) => root);
  const events = new Set(roots.flatMap(triggersWithin).map(({ name }) => name.text));
  const namesMethod = ({ path, parameterTypes, guard, kind }: Operator): boolean => {
    const name = path[0]!.text;
    if (path.length > 1 || guard !== null) return false;
    if (members.some((one) => one.kind === 'method' && one.name.text === name)) return true;
    return parameterTypes !== null && !(kind === 'rename' && events.has(name));
  };
  const ofMethods: Operator[] = [];
  for (const operator of operators) {
    if (operator.kind === 'remove' && renames(operator)) {
      selection.refuse('misplaced-as', operator, { fault: 'removed' });
    } else if (namesMethod(operator)) ofMethods.push(operator);
    else selectInMachines(selection, roots, operator);
  }

  const others = members.filter(({ kind }) => kind !== 'machine');
  const adjusted = [
    ...adjustMethods(selection, others, ofMethods),
    ...adjustMachines(selection, machines).map(declarationOf),
  ];
  const renamed = renamedInCode(adjusted, newNamesInCode(selection, machines, others));
  return { use, members: selection.failed ? [...renamed, gapAt(use)] : renamed, renamedCalls };
}
