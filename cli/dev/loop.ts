// One model's edit loop, from its generated code to its running world, and how each save went.

import { resolve } from 'node:path';
import type { Generation } from '../../generator/commands.js';
import type { Compilation } from '../../generator/compile.js';
import type { Diagnostic } from '../../generator/diagnostics/report.js';
import { inputsOf } from '../../generator/inputs.js';
import { modelNameOf } from '../../generator/load.js';
import type { Build } from '../../ui/inspector/subject.js';
import { counted, errorsIn, printDiagnostics } from '../diagnostics.js';
import { printResult } from '../generate.js';
import type { Checker } from '../../generator/background/checker.js';
import { errorAt, faultOf, startOf } from './faults.js';
import { Bundler } from './program.js';
import type { Relay } from './relay.js';
import { Sandbox } from './sandbox.js';
import type { SavedWorld } from './thread-protocol.js';
import { Mishap } from './thread.js';

const MOST_PRINTED_LOSSES = 20;

export interface Surroundings {
  readonly relay: Relay;
  readonly checker: Checker;
  readonly timeoutSeconds: number;
  /** Called whenever `build` has changed. */
  readonly onBuild: () => void;
}

export class ModelLoop {
  /** The paths on which the last save depended. */
  inputs: readonly string[] = [];
  readonly #path: string;
  readonly #name: string;
  readonly #surroundings: Surroundings;
  readonly #bundler = new Bundler();
  readonly #sandbox: Sandbox;
  #hide: (() => void) | null = null;
  #saves = 0;
  #build: Build | null = null;
  /** Those of the last save, and why the model has been stopped since, if it has. */
  #diagnostics: readonly Diagnostic[] = [];
  #stop: Diagnostic | null = null;
  #isClosed = false;

  /** Its world starts as `from`, or else empty. */
  constructor(path: string, surroundings: Surroundings, from: SavedWorld | null) {
    this.#path = path;
    this.#name = modelNameOf(path);
    this.#surroundings = surroundings;
    this.#sandbox = new Sandbox(this.#name, from, surroundings.timeoutSeconds, {
      // The page has these in its timeline.
      onError: ({ message, place }) =>
        printDiagnostics([errorAt('uncaught-error', message, place)]),
      onStop: ({ message, place }, isRestarted) => {
        this.#stop = errorAt(isRestarted ? 'model-stopped' : 'model-down', message, place);
        printDiagnostics([this.#stop]);
        this.#publish();
      },
    });
  }

  get build(): Build | null {
    return this.#build;
  }

  async update({ result, compilation }: Generation): Promise<void> {
    const number = ++this.#saves;
    this.#surroundings.checker.forget(this.#path);
    printResult(result);
    this.inputs = compilation ? inputsOf(compilation) : [];
    const isGenerated = compilation !== null && errorsIn(result.diagnostics) === 0;
    const { errors, losses } = isGenerated
      ? await this.#run(compilation)
      : { errors: [], losses: [] };
    if (this.#isClosed) return;

    const isRunning = isGenerated && errors.length === 0;
    const isStale = !isRunning && this.#sandbox.hasWorld;
    printDiagnostics(errors);
    if (isStale) console.error(`${this.#path}: the last good version keeps running`);
    this.#printLosses(losses);
    this.#diagnostics = [...result.diagnostics, ...errors];
    if (isRunning) this.#stop = null;
    this.#build = { model: this.#name, number, faults: [], isStale, losses };
    this.#publish();
    if (isRunning) this.#checkTypes(number, result.folder);
  }

  save(): Promise<SavedWorld | null> {
    return this.#sandbox.save();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#hide?.();
    this.#sandbox.close();
    await this.#bundler.close();
  }

  async #run(
    compilation: Compilation,
  ): Promise<{ errors: readonly Diagnostic[]; losses: readonly string[] }> {
    try {
      const { program, errors, inputs } = await this.#bundler.bundle(compilation);
      this.inputs = [...this.inputs, ...inputs];
      // A save that changes nothing leaves the timeline as it is.
      if (!program || this.#sandbox.isRunning(program)) return { errors, losses: [] };
      const losses = await this.#sandbox.run(program);
      const id = `model:${this.#path}`;
      this.#hide ??= this.#surroundings.relay.show(id, this.#name, this.#sandbox.probe);
      return { errors, losses };
    } catch (error) {
      const fault =
        error instanceof Mishap
          ? errorAt('failed-start', error.message, error.place)
          : errorAt('internal-error', String(error), startOf(resolve(this.#path)));
      return { errors: [fault], losses: [] };
    }
  }

  #checkTypes(number: number, folder: string): void {
    this.#surroundings.checker.check(this.#path, folder, (errors) => {
      if (number !== this.#saves || this.#isClosed) return;
      if (!errors) return console.error(`${this.#path}: its types could not be checked`);
      if (errors.length === 0) return console.log(`${this.#path}: no type errors`);
      printDiagnostics(errors);
      console.error(`${this.#path}: ${counted(errors.length, 'type error')}; it runs all the same`);
      this.#diagnostics = [...this.#diagnostics, ...errors];
      this.#publish();
    });
  }

  #printLosses(losses: readonly string[]): void {
    if (losses.length === 0) return;
    const more = losses.length - MOST_PRINTED_LOSSES;
    const lines = [
      ...losses.slice(0, MOST_PRINTED_LOSSES),
      ...(more > 0 ? [`And ${more} more, which the page lists.`] : []),
      'What does not fit is set aside until the world changes: undo the edit, and it comes back.',
    ];
    console.log(`${this.#path}: not everything could be kept`);
    // They may quote an object's text, which must not give orders to the terminal.
    for (const line of lines) console.log(`  ${line.replace(/\p{Cc}/gu, '\uFFFD')}`);
  }

  #publish(): void {
    if (!this.#build) return;
    const faults = [...(this.#stop ? [this.#stop] : []), ...this.#diagnostics].map(faultOf);
    this.#build = { ...this.#build, faults };
    this.#surroundings.onBuild();
  }
}
