// Mistakes in finding a model's files, and in writing the output.

import { createServer } from 'node:net';
import { join, relative } from 'node:path';
import { noModels } from '../../../generator/defaults.js';
import { limits } from '../../../generator/syntax/limits.js';
import { generating, lines, mend, oversized, told, writeFiles, type Examples } from '../example.js';

const BOOK = 'class Book {}';

export const files: Examples = {
  'missing-file': mend('use boks.ump;', 'boks', 'books', { files: { 'books.ump': BOOK } }),
  'use-of-address': mend('use https://example.com/books.ump;', 'https://example.com/', '', {
    files: { 'books.ump': BOOK },
  }),
  'unknown-mixset': mend('mixset Audit { class Log {} }\nuse Audti;', 'Audti', 'Audit'),
  'malformed-import': mend("import './dice.js';", 'import', 'import { roll } from', {
    files: { 'dice.ts': 'export const roll = 4;' },
  }),
  'missing-import': mend("import { roll } from './dcie.js';", 'dcie', 'dice', {
    files: { 'dice.ts': 'export const roll = 4;' },
  }),

  'no-models': told(
    '`ruleloom generate` is run where there is no `models/`. Name the model.',
    (folder, isFixed) => {
      writeFiles(folder, { 'shop.ump': BOOK });
      return isFixed ? generating(folder, 'shop.ump') : noModels().diagnostics;
    },
  ),
  'missing-model': told('`ruleloom generate shpo.ump`, for `shop.ump`.', (folder, isFixed) => {
    writeFiles(folder, { 'shop.ump': BOOK });
    return generating(folder, isFixed ? 'shop.ump' : 'shpo.ump');
  }),
  'empty-folder': told(
    'The folder `shop` holds only `model.txt`. Rename it `model.ump`.',
    (folder, isFixed) => {
      writeFiles(folder, { [isFixed ? 'shop/model.ump' : 'shop/model.txt']: BOOK });
      return generating(folder, 'shop');
    },
  ),
  'unreadable-file': told(
    '`shop.ump` is a socket, or a file that you may not read. Put a file there.',
    (folder, isFixed) => {
      const path = join(folder, 'shop.ump');
      if (isFixed) writeFiles(folder, { 'shop.ump': BOOK });
      // Permissions would not stop an administrator. A socket's path must be short.
      const socket = isFixed ? null : createServer().listen(relative('.', path));
      try {
        return generating(folder, 'shop.ump');
      } finally {
        socket?.close();
      }
    },
  ),
  'same-model-name': told(
    '`ruleloom generate old/shop.ump new/shop.ump`. Rename one.',
    (folder, isFixed) => {
      const second = isFixed ? 'new/store.ump' : 'new/shop.ump';
      writeFiles(folder, { 'old/shop.ump': BOOK, [second]: BOOK });
      return generating(folder, 'old/shop.ump', second);
    },
  ),
  'foreign-file': told(
    'Your own `index.ts` is in the folder that `shop.ump` is generated to. Move it.',
    (folder, isFixed) => {
      writeFiles(folder, {
        'shop.ump': BOOK,
        [isFixed ? 'index.ts' : 'out/shop/index.ts']: 'export {};',
      });
      return generating(folder, 'shop.ump');
    },
  ),
  'unwritable-file': told('`--out` names a file. Name a folder.', (folder, isFixed) => {
    writeFiles(folder, { 'shop.ump': BOOK, [isFixed ? 'out/notes' : 'out']: '' });
    return generating(folder, 'shop.ump');
  }),
  'model-too-large': oversized(
    'A model is past one of the [limits](language.md#limits), here with its classes. Split it.',
    limits.classes + 1,
    (size) => lines(size, (n) => `class C${n} {}`),
  ),
};
