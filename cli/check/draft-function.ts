// Drafts the migration function that some losses call for. What only its author can decide is
// left as `TODO`, which does not compile.

import { keyName, quote } from '../../generator/emit/identifiers.js';
import type { Group } from '../../runtime/migration/losses.js';

function remedyFor({ kind, subject, source }: Group): string {
  const [first, ...rest] = subject.split(' ') as [string, ...string[]];
  const name = quote(first);
  switch (kind) {
    case 'class':
      return 'one.become(TODO); // Or give it up: one.delete();';
    case 'member':
      return `one.drop(${quote(subject.split('.').at(-1)!)}); // Read it first, to keep it elsewhere.`;
    case 'value':
    case 'required':
    case 'link':
      return `one.set({ ${keyName(first)}: TODO });`;
    case 'state':
      return rest[0] === 'remember'
        ? `one.forget(${name});`
        : `if (one.isIn(${name}, ${quote(rest.at(-1)!)})) one.moveTo(${name}, TODO);`;
    case 'event':
      return `one.forget(${name});`;
    case 'object':
    case 'migration':
      return `TODO; // Make it meet the rule at ${source}, or else one.delete().`;
  }
}

export function draftFunction(groups: readonly Group[]): string | null {
  if (groups.length === 0) return null;
  const byClass = new Map<string, Set<string>>();
  // What is dropped may be needed to set the rest.
  const last = (group: Group): number => Number(group.kind === 'member');
  for (const group of groups.toSorted((a, b) => last(a) - last(b))) {
    const className = group.label.split('#')[0]!;
    byClass.set(className, (byClass.get(className) ?? new Set<string>()).add(remedyFor(group)));
  }
  const loops = [...byClass].flatMap(([className, remedies]) => [
    `  for (const one of data.all(${quote(className)})) {`,
    ...[...remedies].map((remedy) => `    ${remedy}`),
    '  }',
  ]);
  return ["migration('what has changed', (data) => {", ...loops, '}),'].join('\n');
}
