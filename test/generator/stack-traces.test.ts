import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { build, generateModel } from '../support/models.js';

const MODEL = `class Safe {
  Integer[] codes;
  Integer crack() {
    const first = codes[0]!;

    return Number(first.toFixed());
  }
  sm {
    Shut {
      peek
        [codes[0]!.toFixed() != ''];
      force / {
        addCode(1);
        throw new RangeError('too hard');
      };
    }
  }
}`;

test('where source maps are followed, a stack trace names the very line', () => {
  const { folder } = generateModel(MODEL);
  const program = join(folder, '../program.ts');
  writeFileSync(
    program,
    `import { createWorld, Safe } from './model/index.js';
     for (const name of ['crack', 'peek', 'force']) {
       try { createWorld().create(Safe)[name](); } catch (error) { console.log(error.stack.split('\\n')[1]); }
     }`,
  );
  const flags = ['--import=tsx', '--conditions=ruleloom-source'];
  const { stdout } = spawnSync(process.execPath, [...flags, program], { encoding: 'utf8' });
  expect(stdout.match(/model\.ump:\d+/g)).toEqual(['model.ump:6', 'model.ump:11', 'model.ump:14']);
});

test('where they are not, it names the rule’s line', async () => {
  const { createWorld, Safe } = await build(MODEL);
  const stackOf = (name) => {
    const prepare = Error.prepareStackTrace;
    Error.prepareStackTrace = (error) => `${error}\n    at compiled (bundle.js:1:1)`;
    try {
      return createWorld().create(Safe)[name]();
    } catch (error) {
      return error.stack.split('\n')[1];
    } finally {
      Error.prepareStackTrace = prepare;
    }
  };
  expect(['crack', 'peek', 'force'].map(stackOf)).toEqual(
    [3, 11, 12].map((line) => `    at Safe (model.ump:${line})`),
  );
});
