// Umple passes on as Java, with a warning, whatever it cannot read within a class. So for a model
// written for Java, these faults are warnings there. It refuses bad names and open brackets too.

import type { SyntaxCode } from './cursor.js';

export const PASSED_ON: ReadonlySet<SyntaxCode> = new Set<SyntaxCode>([
  'action-without-slash',
  'dotted-event',
  'extra-word-in-end',
  'incomplete',
  'java-modifier',
  'missing-arrow',
  'missing-comma',
  'missing-expression',
  'missing-multiplicity',
  'missing-semicolon',
  'misspelt-arrow',
  'misspelt-keyword',
  'not-a-member',
  'not-in-a-state',
  'parent-in-heading',
  'transition-out-of-order',
  'transition-outside-state',
  'type-after-name',
  'unexpected',
  'unknown-language',
]);

export const SKIPPED = 'The declaration is left out.';
export const MENDED = 'It is read as if that were put right.';
export const EMPTY_STATE = 'As in Umple, it is taken as an empty state.';
