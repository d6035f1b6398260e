// The manual lists every word that forms and the app can be given in another language.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WORDS as APP_WORDS } from '../../ui/app/words.js';
import { WORDS as FORM_WORDS } from '../../ui/forms/words.js';

test('the manual lists each label with its text, and no other', () => {
  const listed = ['forms.md', 'app.md']
    .map((page) => readFileSync(join(import.meta.dirname, '../../docs', page), 'utf8'))
    .flatMap((text) => [...text.matchAll(/^\| `([a-z]+\.\w+)` +\| (.*?) +\|$/gm)])
    .map(([, key, text]) => [key, text]);
  const labels = [...Object.values(FORM_WORDS), ...Object.values(APP_WORDS)];
  expect(Object.fromEntries(listed)).toEqual(Object.fromEntries(labels));
});
