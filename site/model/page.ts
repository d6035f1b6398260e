// The script of `/model/:name`: all the files of a model, to read.

import { html, nothing, render, type TemplateResult } from 'lit';
import { listing } from '../shell/listing.js';
import { startShell } from '../shell/shell.js';
import { sourcesOf } from '../shell/sources.js';
import { SHOWCASE, type Showing } from './showcase.js';

const main = document.querySelector('main')!;
const chosen = location.pathname.split('/')[2] ?? '';

function otherModels(): TemplateResult {
  const links = [...SHOWCASE].map(([name, { title }]) => {
    const current = name === chosen ? 'page' : nothing;
    return html`<a class="button" href="/model/${name}" aria-current=${current}>${title}</a>`;
  });
  return html`<nav class="buttons models" aria-label="Models">${links}</nav>`;
}

function rankOf(file: string, { first }: Showing): number {
  if (file === first) return 0;
  if (file.startsWith('lib:')) return 3;
  return file.endsWith('.ump') ? 1 : 2;
}

async function show(showing: Showing): Promise<void> {
  document.title = `${showing.title}’s model · Ruleloom`;
  const files = Object.entries(await sourcesOf(chosen)).sort(
    ([a], [b]) => rankOf(a, showing) - rankOf(b, showing),
  );
  render(
    html`${otherModels()}
      <div class="contents card">
        <h2>${showing.title}</h2>
        <nav aria-label="Files">${files.map(([file]) => html`<a href="#${file}">${file}</a>`)}</nav>
        <div class="buttons">
          <a class="button primary" href=${showing.page}>Open</a>
          <a class="button" href=${showing.inspector}>Inspect</a>
        </div>
      </div>
      <div class="files">
        ${files.map(
          ([file, text]) =>
            html`<section class="card" id=${file}>
              <h3>${file}</h3>
              ${listing(text, file)}
            </section>`,
        )}
      </div>`,
    main,
  );
  // The browser looked for the file before it was there.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

function explain(reason: string): void {
  render(
    html`${otherModels()}
      <p role="alert">${reason}</p>`,
    main,
  );
}

const showing = SHOWCASE.get(chosen);
startShell();
if (showing) show(showing).catch(() => explain('The model did not load. Reload the page.'));
else explain(chosen ? 'There is no such model. Choose one above.' : 'Choose a model above.');
