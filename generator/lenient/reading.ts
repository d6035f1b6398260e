// Which text Umple reads, where that is not what Ruleloom reads.

import { join } from 'node:path';
import { isMixinPath } from '../mixin.js';
import { packageFolder } from '../package.js';
import { textOf, type Source } from '../source.js';
import type { ClassDeclaration, Statement } from '../syntax/tree.js';

/** Umple never sees the file of TypeScript bodies, or the models that Ruleloom ships. */
export function isOurOwn({ path }: Source): boolean {
  return isMixinPath(path) || path.startsWith(join(packageFolder, 'models', 'lib'));
}

/** To Umple, the mark before a diagram's layout is only a comment. No offset changes. */
export function withLayout(source: Source): Source {
  return {
    ...source,
    text: source.text.replaceAll('//$?[End_of_model]$?', '//  [End_of_model]  '),
  };
}

/** An empty class for each tag, if the statement is FIXML. */
export function classesOfFixml(statement: Statement): ClassDeclaration[] {
  if (statement.kind !== 'unreadable') return [];
  const text = textOf(statement);
  if (!text.startsWith('<') || !text.includes('<FIXML')) return [];
  return [...text.matchAll(/<(?!FIXML\b)([A-Za-z_]\w*)/g)].map(({ 0: tag, 1: name, index }) => {
    const start = statement.start + index;
    const span = { source: statement.source, start, end: start + tag.length };
    const empty = { doc: null, was: null, nesting: null, typeParameters: [], members: [] };
    return { ...span, ...empty, kind: 'class', form: 'class', name: { ...span, text: name! } };
  });
}
