// The `--bundle` of `ruleloom generate`: writes each model's `bundle.js`, or says why it cannot.

import type { BuildFailure, Message } from 'esbuild';
import { join } from 'node:path';
import { bundleOf } from '../generator/bundle/bundle.js';
import { buildKit, type Kit } from '../generator/bundle/kit.js';
import type { Compilation } from '../generator/compile.js';
import { displayPath } from '../generator/diagnostics/format.js';
import { Report, type Diagnostic } from '../generator/diagnostics/report.js';
import { BUNDLE, writeBundle } from '../generator/output.js';
import { bundlingFault } from './bundling-fault.js';
import { counted, printDiagnostics } from './diagnostics.js';

export interface BundleResult {
  readonly diagnostics: readonly Diagnostic[];
  /** The user's files on which it depends. */
  readonly inputs: readonly string[];
}

function faultOf(message: Message, compilation: Compilation): Diagnostic {
  const fault = bundlingFault(message, compilation);
  if (!message.notes.some((note) => note.text.includes('built into node'))) return fault;
  return { ...fault, suggestion: "A bundle runs in browsers, which lack Node's modules." };
}

export class BundleWriter {
  #kit: Kit | null = null;

  async write(compilation: Compilation): Promise<BundleResult> {
    const { path, folder } = compilation;
    const { diagnostics, inputs, isChanged } = await this.#attempt(compilation);
    printDiagnostics(diagnostics);
    if (diagnostics.length > 0)
      console.error(`${path}: ${counted(diagnostics.length, 'error')}; ${BUNDLE} was not written`);
    else {
      const file = displayPath(join(folder, BUNDLE));
      console.log(`${path} -> ${file}: ${isChanged ? 'written' : 'up to date'}`);
    }
    return { diagnostics, inputs };
  }

  async #attempt(compilation: Compilation): Promise<BundleResult & { isChanged: boolean }> {
    const kit = (this.#kit ??= await buildKit());
    try {
      const { text, inputs } = await bundleOf(compilation, kit);
      const report = new Report();
      const { written } = writeBundle(compilation.folder, text, report);
      return { diagnostics: report.diagnostics, inputs, isChanged: written.length > 0 };
    } catch (error) {
      const { errors } = error as Partial<BuildFailure>;
      if (!errors) throw error;
      const diagnostics = errors.map((message) => faultOf(message, compilation));
      return { diagnostics, inputs: diagnostics.map(({ file }) => file), isChanged: false };
    }
  }
}
