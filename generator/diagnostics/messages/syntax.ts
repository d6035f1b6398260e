// What can be wrong with a file's text.

import { error } from '../message.js';

export const syntaxMessages = {
  unsupported: error<{ construct: string }>(
    ({ construct }) => `Ruleloom does not support ${construct}.`,
    'Remove it from the model.',
  ),
};
