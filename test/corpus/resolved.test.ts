import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatModel } from '../../generator/format/index.js';
import { folderWith } from '../support/models.js';
import { changeToModel } from './resolved.js';

const folder = folderWith({
  'shop.ump':
    'use parts.ump;\nclass Shop{\n// Its sign.\nname;\nisA Door;\n1--*Item;\n[name != "a b"]}',
  'parts.ump':
    'class Item{\nInteger f(){\nreturn 1;}}\ntrait Door{\nsm{Shut{go->Open;}Open{go->Shut;}}}',
});
const changeBy = (rewrite) => changeToModel(join(folder, 'shop.ump'), [], rewrite);

test('formatting is no change to a model', () => {
  expect(changeBy((source) => formatModel(source).text)).toBeNull();
});

test.each([
  ['a comment that documents nothing any more', 'sign.\n', 'sign.\n\n', 'Its sign.'],
  ['a space in a string', '"a b"', '"a  b"', 'a  b'],
  ['a line break that ends a statement', 'return 1', 'return\n1', 'return 1'],
  ['a multiplicity', '1--*', '0..1--*', '/min'],
  ['a target in a trait of another file', 'go->Open', 'go->Shut', '/target/state'],
])('%s is a change', (_, from, to, told) => {
  expect(changeBy(({ text }) => text.replace(from, to))).toContain(told);
});
