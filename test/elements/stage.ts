// A page on which a test mounts elements. Its globals are those assigned at the end of `SCRIPT`.

import { generate } from 'ruleloom/generator';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { servePage } from '../support/page.js';
import { MODEL, SETUPS } from './models.js';

const NAMES = ['model', 'createWorld', ...MODEL.match(/(?<=^class )\w+/gm)].join(', ');

const SCRIPT = `
import { html } from 'lit';
import { SimulatedClock } from 'xstate';
import * as ui from 'ruleloom/ui';
${SETUPS}
const registerAll = () => import('ruleloom/ui/register');

function everyElement(root) {
  return [...root.querySelectorAll('*')].flatMap((one) => [one, ...(one.shadowRoot ? everyElement(one.shadowRoot) : [])]);
}

/** Waits until nothing is left to draw or sort. */
async function settled() {
  const isBusy = (one) => one.isUpdatePending || one.ariaBusy === 'true';
  do await new Promise(requestAnimationFrame);
  while (everyElement(document).some(isBusy));
}

/** Puts markup in a new \`<rl-world>\` with these properties. */
async function mount(markup, properties = {}) {
  await registerAll();
  const root = document.createElement('rl-world');
  root.innerHTML = markup;
  document.querySelector('main').append(Object.assign(root, properties));
  await settled();
  return root;
}

const $ = (selector) => document.querySelector(selector);
const textOf = (node) => node.textContent.replace(/\\s+/g, ' ').trim();
const shown = (selector) => textOf($(selector).shadowRoot);

Object.assign(window, { m, ui, html, SimulatedClock, library, noughts, race, maze });
Object.assign(window, { registerAll, settled, mount, $, textOf, shown });
`;

/** Serves the page. `extra` is more script. */
export async function serveStage(extra = '', css = '') {
  const scratch = join(import.meta.dirname, '../../.scratch');
  mkdirSync(scratch, { recursive: true });
  const folder = mkdtempSync(join(scratch, 'stage-'));
  try {
    writeFileSync(join(folder, 'model.ump'), MODEL);
    const [made] = generate({
      models: [join(folder, 'model.ump')],
      out: join(folder, 'generated'),
    });
    const errors = made.diagnostics.filter(({ severity }) => severity === 'error');
    if (errors.length > 0)
      throw new Error(errors.map((one) => `${one.line}: ${one.message}`).join('\n'));
    const entry = JSON.stringify(join(made.folder, 'index.ts'));
    return await servePage({
      script: `import { ${NAMES} } from ${entry}; const m = { ${NAMES} };${SCRIPT}${extra}`,
      css: `html { background: Canvas; } ${css}`,
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
