// Files that `ruleloom fmt` leaves as they are.

import { join } from 'node:path';
import type { Diagnostic } from '../../../generator/diagnostics/report.js';
import { formatBytes, replaceFile } from '../../../generator/format/files.js';
import { told, writeFiles, type Examples } from '../example.js';

function formatted(folder: string, bytes: Buffer): readonly Diagnostic[] {
  const result = formatBytes(join(folder, 'model.ump'), bytes, {});
  return result.ok ? [] : result.diagnostics;
}

export const formatting: Examples = {
  'unformattable-file': told(
    'A declaration parses only because of what shares its line, as in `isFeature class A name;`. Give it braces.',
    (folder, isFixed) =>
      formatted(folder, Buffer.from(`isFeature class A ${isFixed ? '{ name; }' : 'name;'}`)),
  ),
  'damaged-encoding': told(
    'A file in UTF-16 holds half of a character. Delete that.',
    (folder, isFixed) =>
      formatted(folder, Buffer.from(`class A{} // ${isFixed ? '' : '\uD800'}`, 'utf16le')),
  ),
  'unwritable-model': told(
    'The file is read-only, or has just been removed. Allow writing to it.',
    (folder, isFixed) => {
      if (isFixed) writeFiles(folder, { 'model.ump': '' });
      return replaceFile(join(folder, 'model.ump'), Buffer.from(''))?.diagnostics ?? [];
    },
  ),
};
