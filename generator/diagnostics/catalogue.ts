// Every diagnostic that the generator can give, by its code.

import { classMessages } from './messages/classes.js';
import { codeMessages } from './messages/code.js';
import { fileMessages } from './messages/files.js';
import { machineMessages } from './messages/machines.js';
import { syntaxMessages } from './messages/syntax.js';
import { traitMessages } from './messages/traits.js';

export const catalogue = {
  ...fileMessages,
  ...syntaxMessages,
  ...classMessages,
  ...traitMessages,
  ...machineMessages,
  ...codeMessages,
};

export type DiagnosticCode = keyof typeof catalogue;
