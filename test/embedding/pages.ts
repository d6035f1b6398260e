// The files that the manual's examples spell out, and pages served from a folder.

import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serveFiles } from '../support/page.js';

const FILE = /^```\w+\n(?:\/\/|<!--|\/\*) (\S+\.\w+)(, at the end)?(?: -->| \*\/)?\n([^]*?)^```/gm;

/** Writes each block of a page whose first line names a file. */
export function followManual(page, folder) {
  const text = readFileSync(join(import.meta.dirname, '../../docs', page), 'utf8');
  for (const [, path, isAddition, code] of text.matchAll(FILE)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    (isAddition ? appendFileSync : writeFileSync)(join(folder, path), code);
  }
}

/** Serves only these files of a folder, under a strict policy, until the test ends. */
export async function serveFrom(folder, paths) {
  const files = paths.map((path) => [`/${path}`, readFileSync(join(folder, path))]);
  const server = await serveFiles(Object.fromEntries(files));
  onTestFinished(() => server.close());
  return server.url;
}

/** An init script. A breach that the page catches is then an error too. */
export function reportBreaches() {
  addEventListener('securitypolicyviolation', (event) => console.error(event.blockedURI));
}

/** Adds an entity from the first page of an `<rl-app>`. */
export async function addThrough(app, className, fields) {
  await app
    .getByRole('button', { name: `New ${className}` })
    .first()
    .click();
  for (const [label, value] of Object.entries(fields))
    await app.getByLabel(label, { exact: true }).fill(value);
  await app.locator('input:focus').press('Enter');
  await app.getByRole('heading', { name: Object.values(fields)[0], exact: true }).waitFor();
}
