// What can be wrong with the TypeScript in a model.

import { error, warning } from '../message.js';
import { didYouMean, type Misspelt } from '../wording.js';

export const codeMessages = {
  'invalid-code': error<{ problem: string; looksLikeJava: boolean }>(
    ({ problem }) => `This is not valid TypeScript: ${problem}`,
    ({ looksLikeJava }) =>
      looksLikeJava
        ? 'Code in a model is TypeScript, not Java: declare variables with `const` or `let`.'
        : 'Look for a missing or extra operator, bracket or quote at the mark, or just before it.',
  ),
  'clause-after-value': error<{ clause: string }>(
    ({ clause }) => `\`${clause}\` cannot follow the initial value.`,
    'Move it to just after the name, before the `=`.',
  ),
  'lone-duration': error(
    'A duration cannot be kept or passed on, since it would lose its unit.',
    'Write it in `after(…)`, or add it to an Instant. To keep one, keep a count: `after(DAYS * 1 day)`.',
  ),
  'type-error': error<{ problem: string; advice: string | null }>(
    ({ problem }) => problem,
    ({ advice }) =>
      advice ?? 'Change the code, or the types that the model declares, so that they agree.',
  ),
  'unknown-name': error<Misspelt & { owner: string }>(
    ({ name, owner }) =>
      `\`${name}\` is no member of \`${owner}\`, and is not declared or imported.`,
    didYouMean('Declare it as a member or a variable, or `import` it at the top of the file.'),
  ),
  'no-typescript-body': warning<{ language: string }>(
    ({ language }) => `This code is written only in ${language}, so it is left out.`,
    'Add a body for Ruleloom after it: `TypeScript { … }`.',
  ),
  'unrepeatable-code': error<{ name: string; instead: string }>(
    ({ name }) => `\`${name}\` would make a run impossible to replay or undo.`,
    ({ instead }) => `Use ${instead}.`,
  ),
  'decimal-operator': error<{ operator: string; method: string }>(
    ({ operator }) => `\`${operator}\` would not keep a Decimal exact.`,
    ({ method }) =>
      `Write \`a.${method}\`. For text, use a template string; for a number, \`toNumber()\`.`,
  ),
  'list-changed-in-place': error<{ name: string }>(
    ({ name }) => `An entity's list is read-only, so \`${name}\` cannot change it.`,
    'Use its `addX` and `removeX` methods, or assign a new list. `toSorted` and `toReversed` give a copy.',
  ),
  'comma-in-condition': error(
    'What stands before this comma would never count.',
    'Join conditions with `&&`, or give each its own brackets.',
  ),
  'new-entity': error<{ name: string }>(
    ({ name }) => `An entity belongs to a world, so \`new ${name}\` cannot make one.`,
    ({ name }) => `Write \`$world.create(${name}, { … })\`, with the values by name.`,
  ),
  'change-in-condition': error<{ what: string }>(
    ({ what }) =>
      `Guards, invariants and derived attributes may only read, so this cannot ${what}.`,
    'To compare, write `==`. To change something, use an action: `/ { … }`.',
  ),
  'timeless-code': error<{ name: string }>(
    ({ name }) => `This must follow from the data alone, so it cannot read \`${name}\`.`,
    'Use a guard for who and when, and `after(seconds)` or `at(instant)` to act on time.',
  ),
  'unassignable-member': error<{ name: string; kind: 'derived' | 'machine' }>(
    ({ name, kind }) =>
      `\`${name}\` is ${kind === 'derived' ? 'derived' : 'a state machine'}, and cannot be assigned.`,
    ({ kind }) => (kind === 'derived' ? 'Change what it is derived from.' : 'Send it an event.'),
  ),
  'member-in-static-code': error<{ name: string }>(
    ({ name }) => `Static code has no entity whose \`${name}\` it could use.`,
    'Remove `static` or `const`, or pass the entity as a parameter.',
  ),
  'misplaced-await': error<{ isLoop: boolean }>(
    ({ isLoop }) =>
      isLoop
        ? 'A model cannot use `for await` here.'
        : 'A step cannot wait, so this code cannot `await`.',
    'Wait in a `do { … }` activity or an `active { … }` block, with one `await` for each value.',
  ),
  'unknown-operation': warning<Misspelt & { owner: string; isExcluded: boolean }>(
    ({ name, owner, isExcluded }) =>
      `\`${owner}\` has nothing that matches \`${name}\`, so ${isExcluded ? 'nothing is excluded' : 'this code never runs'}.`,
    didYouMean(
      'Name a method, an event, an accessor such as `setName`, `constructor` or `delete`.',
    ),
  ),
  'unknown-label': error<Misspelt & { method: string }>(
    ({ name, method }) => `Code cannot be pasted at \`${name}\` in \`${method}\`.`,
    didYouMean(
      "Name a label that one of the class's own methods has once. `around` may name two in one block, and needs one `around_proceed:`.",
    ),
  ),
  'around-without-proceed': warning(
    'This code never lets the operation happen.',
    'Write `around_proceed:` where it should.',
  ),

  'mismatched-comparison': warning<{ name: string; type: string; given: string }>(
    ({ name, type, given }) =>
      `\`${name}\`, whose type is ${type}, cannot be compared with ${given}.`,
    'Change the value or the type. An attribute without a type is a String.',
  ),
};
