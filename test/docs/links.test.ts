// Follows the links of the README and the manual.

import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, ROOT } from './pages.js';

const withoutCode = (text) => text.replace(/^```[^]*?^```/gm, '');

/** As GitHub names them. */
function anchorsIn(path) {
  const headings = withoutCode(readFileSync(path, 'utf8')).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const links = PAGES.flatMap(([page, text]) =>
  [...withoutCode(text).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]*))?\)/g)].map(
    ([link, file, anchor]) => {
      const path = join(ROOT, dirname(page), file || basename(page));
      return { page, path, anchor, name: `${page}: ${link.slice(2, -1)}` };
    },
  ),
);

test('every link leads to a file, and to a heading if it names one', () => {
  const broken = links.filter(
    ({ path, anchor }) =>
      !existsSync(path) || (anchor && path.endsWith('.md') && !anchorsIn(path).includes(anchor)),
  );
  expect(broken.map(({ name }) => name)).toEqual([]);
});

test("the manual's contents list every page", () => {
  const listed = links.filter(({ page }) => page === 'docs/README.md').map(({ path }) => path);
  const pages = PAGES.map(([page]) => page).filter((page) => !page.endsWith('README.md'));
  expect(pages.filter((page) => !listed.includes(join(ROOT, page)))).toEqual([]);
});
