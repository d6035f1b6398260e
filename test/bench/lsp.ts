// How long the language server takes to answer after an edit, on Mafia's model and on 100 classes.

import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { Editor, ROOT, uriOf } from '../lsp/editor.js';
import { chainModel } from './chain-model.js';
import { median } from './median.js';

const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;

const MODELS = {
  Mafia: { file: 'mafia/night.ump', name: 'in liv§ing', property: 'target.isAl§lyOf' },
  '100 classes': { file: 'chain/chain.ump', name: '[cou§nt > 0]', property: 'previous?.op§en' },
};

/** The server's own time, in milliseconds. Only Linux tells it, so elsewhere it is the clock's. */
function timeOf({ child }) {
  if (process.platform !== 'linux') return performance.now();
  return Number(readFileSync(`/proc/${child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

mkdirSync(join(ROOT, '.scratch'), { recursive: true });
const folder = mkdtempSync(join(ROOT, '.scratch/bench-'));
try {
  cpSync(join(ROOT, 'models/mafia'), join(folder, 'models/mafia'), { recursive: true });
  mkdirSync(join(folder, 'models/chain'));
  const chain = chainModel(100, { 50: '  [previous?.open != false]\n' });
  writeFileSync(join(folder, 'models/chain/chain.ump'), chain);

  const rows = {};
  for (const [model, { file, name, property }] of Object.entries(MODELS)) {
    const editor = await Editor.start(folder);
    const uri = uriOf(join(folder, 'models', file));
    const text = readFileSync(join(folder, 'models', file), 'utf8');
    const context = { includeDeclaration: true };
    const questions = {
      'Type errors': () => editor.diagnostics(uri, ['type-error']),
      Diagnostics: () => editor.diagnostics(uri),
      Outline: () => editor.request('textDocument/documentSymbol', { textDocument: { uri } }),
      'Completion of a name': () => editor.ask('completion', uri, name),
      'Completion after a dot': () => editor.ask('completion', uri, property),
      'Hover on a name': () => editor.ask('hover', uri, name),
      'Hover after a dot': () => editor.ask('hover', uri, property),
      References: () => editor.ask('references', uri, property, { context }),
    };
    let edits = 0;
    for (const [what, ask] of Object.entries(questions)) {
      const times = [];
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        let start = timeOf(editor);
        editor.write(uri, `${text}\nclass Extra { Integer n = { 'edit ${++edits}' } }\n`);
        if (what !== 'Diagnostics') {
          await editor.diagnostics(uri);
          start = timeOf(editor);
        }
        const answer = await ask();
        if (what !== 'Diagnostics' && !(answer?.length ?? answer)) throw new Error(`No ${what}`);
        times.push(timeOf(editor) - start);
      }
      if (edits === times.length)
        (rows['The first type check'] ??= {})[model] = Math.round(times[0]);
      (rows[what] ??= {})[model] = Math.round(median(times.slice(WARM_UP_ROUNDS)));
    }
    await editor.stop();
  }
  console.table(rows);
  console.log(`Milliseconds: medians of ${ROUNDS} rounds, each the first request after an edit.`);
  console.log(
    `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true });
}
