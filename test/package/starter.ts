// The project that `ruleloom init` makes: its scripts, and the manual's examples within it.

import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { addThrough, followManual, reportBreaches, serveFrom } from '../embedding/pages.js';
import { describeInBrowser } from '../support/browser.js';
import { violationsIn } from '../support/page.js';
import { boardOn, eventually } from '../ui/site.js';
import { NPM_WARNING, testCommands } from './commands.js';
import { emptyFolder, run, serving } from './project.js';

const REACT = 'react@19 react-dom@19 @types/react@19 @types/react-dom@19 @xstate/react@6';

const MISUSE = `import type {} from 'ruleloom/ui';
// @ts-expect-error
export const property = <rl-table multiple="yes" />;
// @ts-expect-error
export const event = <rl-table onrl-select={({ detail }) => detail.nothing} />;`;

async function initialised(installed, name, packages = '') {
  const project = emptyFolder(name);
  await run(installed, `npx --no ruleloom init "${project}"`);
  const { stderr } = await run(project, `npm install --no-audit --no-fund ${packages}`);
  expect(stderr).not.toMatch(NPM_WARNING);
  return project;
}

/** `installed` gives a project that has the package. */
export function testInit(installed, name) {
  describeInBrowser('ruleloom init', (open) => {
    let project;
    beforeAll(async () => void (project = await initialised(installed(), name)), 600_000);
    testCommands(() => project, open);
  });
}

/** `installed` gives a project that has the packed package. */
export function testManual(installed) {
  describeInBrowser("the manual's examples", (open) => {
    let project;
    const visit = (url) => open(url, {}, reportBreaches);
    const write = (path, text) => writeFileSync(join(project, path), text);

    /** Serves what Vite built, and gives its scripts' text too. */
    async function built(folder) {
      const dist = join(project, folder);
      const assets = readdirSync(join(dist, 'assets')).map((name) => `assets/${name}`);
      const text = assets.map((path) => readFileSync(join(dist, path), 'utf8')).join('\n');
      return { url: await serveFrom(dist, ['index.html', ...assets]), text };
    }

    beforeAll(async () => {
      project = await initialised(installed(), 'My Library', REACT);
      await run(project, 'npx --no ruleloom generate --bundle');
      followManual('embedding.md', project);
      const config = JSON.parse(readFileSync(join(project, 'tsconfig.json'), 'utf8'));
      config.compilerOptions.jsx = 'react-jsx';
      write('tsconfig.json', JSON.stringify(config));
    }, 600_000);

    test('npm start serves the app', async () => {
      const page = await open(await serving(project, 'npm start'));
      await addThrough(page.locator('rl-app'), 'Book', { Title: 'Emma' });
      expect(await violationsIn(page)).toEqual([]);
    });

    test('diagram draws the model', async () => {
      await run(project, 'npx --no ruleloom diagram --kind classes');
      expect(readFileSync(join(project, 'diagrams/library/classes.svg'), 'utf8')).toContain('Book');
    });

    test('in a plain page, two boards from one file are independent', async () => {
      const files = ['game.html', 'node_modules/ruleloom/dist/browser/quoridor.js'];
      const page = await visit(`${await serveFrom(project, files)}game.html`);
      const [one, two] = [0, 1].map((n) => boardOn(page, page.locator('rl-quoridor').nth(n)));
      await one.click('e2');
      await two.click('d1');
      await eventually(one.moves).toBe('e2');
      await eventually(two.moves).toBe('d1');
    });

    test('in a plain page, bundle.js gives an app that outlasts a reload', async () => {
      const files = ['bare.html', 'generated/library/bundle.js'];
      const page = await visit(`${await serveFrom(project, files)}bare.html`);
      await addThrough(page.locator('rl-app'), 'Book', { Title: 'Emma' });
      await page.reload();
      await eventually(() =>
        page.locator('rl-app').evaluate((app) => JSON.stringify(app.world?.snapshot())),
      ).toContain('Emma');
    });

    test('bundle.js names the licences of what it holds', () => {
      const text = readFileSync(join(project, 'generated/library/bundle.js'), 'utf8');
      const names = [...text.matchAll(/^\/\/! Includes (\S+)/gm)].map(([, name]) => name);
      expect(names).toEqual(
        expect.arrayContaining(['elkjs', 'lit-html', 'ruleloom', 'xstate', 'zod']),
      );
    });

    test("bundle.js gives a page's script the model, a statechart and the inspector", async () => {
      const files = ['own.html', 'own.js', 'generated/library/bundle.js'];
      const page = await visit(`${await serveFrom(project, files)}own.html`);
      await page.locator('rl-statechart svg').getByText('OnShelf').first().waitFor();
      await page.getByRole('button', { name: 'Inspect', exact: true }).click();
      await eventually(() => page.locator('rl-inspector').count()).toBe(1);
    });

    test('in React, properties, events and useSelector work, and Vite drops the rest', async () => {
      write('react/index.html', '<main></main><script type="module" src="/main.tsx"></script>');
      await run(project, 'npx --no vite build react');
      const { url, text } = await built('react/dist');
      const tags = ['rl-table', 'rl-app', 'rl-board', 'rl-statechart'];
      expect(tags.filter((tag) => text.includes(tag))).toEqual(['rl-table']);

      const page = await visit(url);
      await page.getByRole('gridcell', { name: 'Persuasion' }).click();
      await eventually(() => page.locator('h2').innerText()).toBe('Persuasion is in');
      await page.getByRole('button', { name: 'Borrow' }).click();
      await eventually(() => page.locator('h2').innerText()).toBe('Persuasion is out');
    });

    test('in React, properties and events are typed', async () => {
      write('react/misuse.tsx', MISUSE);
      expect((await run(project, 'npx --no tsc')).stdout).toBe('');
    });

    test('npm run check passes', async () => {
      expect((await run(project, 'npm run check')).stdout).toContain('no errors');
    });

    /** The tutorial changes the model, so it comes last. */
    async function tryTutorial() {
      expect((await run(project, 'npm test')).stdout).toMatch(/Tests.*2 passed/);
      const page = await open(await serving(project, 'npm start'));
      await page.getByRole('textbox', { name: 'Title' }).fill('Dune');
      await page.getByRole('textbox', { name: 'Written by' }).fill('Herbert');
      await page.getByRole('button', { name: 'Add the book' }).click();
      await page.getByRole('gridcell', { name: 'Dune' }).click();
      await page.locator('rl-event').getByRole('combobox').click();
      await page.getByRole('option', { name: 'Ada' }).click();
      await page.getByRole('button', { name: 'Borrow' }).click();
      await page.locator('rl-state').getByText('Lent out').waitFor();
      await page.locator('rl-event').getByText('Dune is out on loan').first().waitFor();
      expect(await violationsIn(page)).toEqual([]);
    }

    test("the tutorial's tests pass, and its page works as a Vite app", async () => {
      followManual('tutorial.md', project);
      await tryTutorial();
    });

    test('the tutorial type-checks, and works with the finished model', async () => {
      followManual('tutorial.md', project);
      rmSync(join(project, 'react'), { recursive: true });
      await run(project, 'npm run check');
      const model = 'models/library/library.ump';
      copyFileSync(join(project, 'node_modules/ruleloom', model), join(project, model));
      await tryTutorial();
    });
  });
}
