// What can be wrong with finding a model's files, and with writing the output.

import { error, warning } from '../message.js';
import { didYouMean, type Misspelt } from '../wording.js';

export const fileMessages = {
  'no-models': error(
    'There is no model here: no folder in `models/` holds a `.ump` file.',
    'Name a model, as in `ruleloom generate shop.ump`, or put it in `models/shop/`.',
  ),
  'missing-model': error<Pick<Misspelt, 'similar'>>(
    'There is no such file or folder.',
    didYouMean('Name a `.ump` file, or a folder that holds some.'),
  ),
  'empty-folder': error(
    'This folder holds no `.ump` file.',
    'Add one, such as `model.ump` with the text `class Thing { name; }`.',
  ),
  'unreadable-file': error<{ path: string; cause: string }>(
    ({ path, cause }) => `${path} cannot be read: ${cause}`,
    'Check that it is a file, and that you may read it.',
  ),
  'missing-file': error<Misspelt>(
    ({ name }) => `The file \`${name}\` was not found.`,
    didYouMean('Put it beside this file or in a folder above, or name its folder with `--lib`.'),
  ),
  'use-of-address': error(
    'A model cannot `use` a web address.',
    'Download the file, put it beside this one, and use it by its name.',
  ),
  'unknown-mixset': warning<Misspelt>(
    ({ name }) => `There is no mixset called \`${name}\`, so this \`use\` does nothing.`,
    ({ name, similar }) =>
      didYouMean(
        name.includes('.')
          ? 'A file is named with `.ump`. A Java type needs no `use`: remove the line.'
          : 'To use a file, write its whole name, with `.ump`.',
      )({ similar }),
  ),
  'model-too-large': error<{ what: string; limit: number }>(
    ({ what, limit }) => `This is past the limit of ${limit.toLocaleString('en')} ${what}.`,
    'Make it smaller, or split it into several models.',
  ),
  'malformed-import': error(
    'This import brings in no names.',
    "Write it as in TypeScript: `import { name } from './file.js';`.",
  ),
  'missing-import': error<Misspelt>(
    ({ name }) => `The imported file \`${name}\` was not found.`,
    didYouMean(
      'The path starts at the folder of this `.ump` file. Write `./paths.js` for `paths.ts`.',
    ),
  ),
  'same-model-name': error<{ name: string; other: string }>(
    ({ name, other }) => `This model and ${other} would both be generated as \`${name}\`.`,
    'Rename one, or generate them separately with different `--out` folders.',
  ),
  'foreign-file': error(
    'Ruleloom would write this file, but it did not write the one that is here.',
    'Move the file away, or choose another folder with `--out`.',
  ),
  'unformattable-file': error(
    'This file was left as it is, since it would be read differently once laid out afresh.',
    'Put each declaration near here on a line of its own, with spaces between its words.',
  ),
  'damaged-encoding': error(
    'This file was left as it is, since it holds bytes that are no text and would be lost.',
    'Open it in an editor, mend the characters that look wrong, and save it as UTF-8.',
  ),
  'unwritable-model': error<{ cause: string }>(
    ({ cause }) => `The formatted text cannot be written: ${cause}`,
    'Check that you may write to this file, and to its folder.',
  ),
  'unwritable-file': error<{ cause: string }>(
    ({ cause }) => `The generated code cannot be written: ${cause}`,
    'Check the folder that `--out` names, and that you may write there.',
  ),
};
