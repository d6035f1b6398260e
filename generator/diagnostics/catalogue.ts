// Every diagnostic that the generator can give, by its code.

import { lenientMessages } from '../lenient/messages.js';
import { classMessages } from './messages/classes.js';
import { codeMessages } from './messages/code.js';
import { doubtMessages } from './messages/doubts.js';
import { fileMessages } from './messages/files.js';
import { machineMessages } from './messages/machines.js';
import { syntaxMessages } from './messages/syntax.js';
import { traitMessages } from './messages/traits.js';

// Written out, so that the declaration file need not name each message's own types.
type Catalogue = typeof fileMessages &
  typeof syntaxMessages &
  typeof classMessages &
  typeof traitMessages &
  typeof machineMessages &
  typeof codeMessages &
  typeof lenientMessages &
  typeof doubtMessages;

export const catalogue: Catalogue = {
  ...fileMessages,
  ...syntaxMessages,
  ...classMessages,
  ...traitMessages,
  ...machineMessages,
  ...codeMessages,
  ...lenientMessages,
  ...doubtMessages,
};

export type DiagnosticCode = keyof typeof catalogue;
