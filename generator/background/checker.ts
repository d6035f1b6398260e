// Type-checks models in the background, since that takes seconds and a save should not wait.

import { fork, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runsFromSource } from '../package.js';
import type { Answer, Question } from './checker-main.js';

const MAIN = fileURLToPath(
  new URL(`./checker-main.${runsFromSource ? 'ts' : 'js'}`, import.meta.url),
);

/** Not this process's own, which may be a debugger's or a test runner's. */
const FLAGS = runsFromSource
  ? [
      `--import=${pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href}`,
      '--conditions=ruleloom-source',
    ]
  : [];

/** Null if the check could not be made. */
type Listener = (errors: Answer | null) => void;

export class Checker {
  readonly #options: Pick<Question, 'lib' | 'lenient'>;
  /** By model. */
  readonly #waiting = new Map<string, { folder: string; listener: Listener }>();
  #current: Listener | null = null;
  #child: ChildProcess | null = null;

  constructor(lib: readonly string[], lenient = false) {
    this.#options = { lib, lenient };
  }

  check(model: string, folder: string, listener: Listener): void {
    this.#waiting.set(model, { folder, listener });
    this.#next();
  }

  /** Drops a request that still waits. */
  forget(model: string): void {
    this.#waiting.delete(model);
  }

  close(): void {
    this.#waiting.clear();
    this.#current = null;
    this.#child?.kill();
  }

  #next(): void {
    const [first] = this.#waiting;
    if (this.#current || !first) return;
    const [model, { folder, listener }] = first;
    this.#waiting.delete(model);
    this.#current = listener;
    this.#child ??= this.#fork();
    this.#child.send({ model, folder, ...this.#options } satisfies Question);
  }

  #finish(answer: Answer | null): void {
    const listener = this.#current;
    this.#current = null;
    listener?.(answer);
    this.#next();
  }

  #fork(): ChildProcess {
    const child = fork(MAIN, { execArgv: FLAGS, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
    const onEnd = (): void => {
      if (this.#child !== child) return;
      this.#child = null;
      child.kill();
      this.#finish(null);
    };
    child.on('message', (answer: Answer) => this.#finish(answer));
    child.on('error', onEnd).on('exit', (_code, signal) => signal === 'SIGINT' || onEnd());
    return child;
  }
}
