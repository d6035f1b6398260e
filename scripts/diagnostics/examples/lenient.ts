// What is said of a model written for Java.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate } from '../../../generator/commands.js';
import type { Diagnostic } from '../../../generator/diagnostics/report.js';
import { diagnose, mend, told, writeFiles, type Examples } from '../example.js';

const LENIENT = { lenient: true };
const SLOW = { isSlow: true };
const JAVA = 'class Bell { status { Still { entry / { Toolkit.beep(); } ring -> Still; } } }';

function scaffold(folder: string): readonly Diagnostic[] {
  writeFiles(folder, { 'model.ump': JAVA });
  const models = [join(folder, 'model.ump')];
  return generate({ models, out: join(folder, 'out'), lenient: true, scaffold: true })[0]!
    .diagnostics;
}

/** The scaffold of `JAVA`, with TypeScript in place of its `throw`. */
function filledIn(folder: string): Record<string, string> {
  const text = readFileSync(join(folder, 'model.ts.ump'), 'utf8');
  return { 'model.ts.ump': text.replace(/^\s*throw .*$/m, "console.log('Ring');") };
}

export const lenient: Examples = {
  'java-body': mend(
    'class Bell { void ring() { Toolkit.beep(); } }',
    '{ Toolkit.beep(); }',
    "Java { Toolkit.beep(); } TypeScript { console.log('Ring'); }",
    LENIENT,
  ),
  'unwritten-body': told(
    '`--scaffold` wrote a body that throws. Write it.',
    (folder, isFixed) => {
      scaffold(folder);
      return diagnose(folder, JAVA, { ...LENIENT, files: isFixed ? filledIn(folder) : {} });
    },
    SLOW,
  ),
  'unused-stand-in': told(
    'A Java action was removed after its TypeScript was written. Remove that too.',
    (folder, isFixed) => {
      scaffold(folder);
      return diagnose(folder, 'class Bell {}', {
        ...LENIENT,
        files: isFixed ? { 'model.ts.ump': '' } : filledIn(folder),
      });
    },
    SLOW,
  ),
  'unwritable-scaffold': told(
    'The file that `--scaffold` would add to was saved as UTF-16. Save it as UTF-8.',
    (folder, isFixed) => {
      writeFileSync(join(folder, 'model.ts.ump'), '// Bodies\n', isFixed ? 'utf8' : 'utf16le');
      return scaffold(folder).filter(({ code }) => !['java-body', 'unwritten-body'].includes(code));
    },
    SLOW,
  ),
  'renamed-member': mend(
    'class Door { Boolean open; void open() {} }',
    'Boolean open',
    'Boolean ajar',
    LENIENT,
  ),
  'umple-plural': mend(
    'class Branch {}\nclass Bank { 1 -- * Branch; }',
    '* Branch',
    '* Branch branches',
    LENIENT,
  ),
  'relaxed-end': mend(
    'class Manager {}\nclass Bank { singleton; 0..1 -- 1 Manager; }',
    '1 Manager',
    '0..1 Manager',
    LENIENT,
  ),
  'abstract-in-heading': mend(
    'abstract class Shape {}',
    'abstract class Shape {}',
    'class Shape { abstract; }',
    LENIENT,
  ),
  'dollar-in-name': mend('class Book { price$; }', 'price$', 'price', LENIENT),
  'same-accessor': mend('class Book { iSBN; ISBN; }', 'iSBN', 'oldISBN', LENIENT),
  'extended-singleton': mend(
    'class Bank { singleton; }\nclass Mint { isA Bank; }',
    ' singleton; }\nclass Mint {',
    '}\nclass Mint { singleton;',
    LENIENT,
  ),
  'no-first-object': mend('class Person { * children -- 2 Person parents; }', '2', '0..2', LENIENT),
  'queued-result': mend(
    'class Bell { queued Boolean ring() { return true; } }',
    'queued ',
    '',
    LENIENT,
  ),
  'regions-at-top': mend(
    'class Lamp { status { Dark { light -> Dark; } || Cool {} } }',
    'Dark { light -> Dark; } || Cool {}',
    'Whole { Dark { light -> Dark; } || Cool {} }',
    LENIENT,
  ),
  'same-region-name': mend(
    'class Lamp { status { On { Low { dim / {}; } || Low {} } } }',
    'Low',
    'Cool',
    LENIENT,
  ),
  'machine-named-as-enum': mend(
    'enum Mode { Day, Night }\nclass Lamp { Mode { On { dim -> On; } } }',
    'Mode',
    'status',
    LENIENT,
  ),
};
