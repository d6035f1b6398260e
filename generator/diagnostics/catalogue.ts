// Every diagnostic that the generator can give, by its code.

import { syntaxMessages } from './messages/syntax.js';

export const catalogue = { ...syntaxMessages };

export type DiagnosticCode = keyof typeof catalogue;
