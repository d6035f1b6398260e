// Keeps an edit loop going for each model, as models come and go.

import { resolve, sep } from 'node:path';
import { Regenerator, type GenerateOptions } from '../../generator/commands.js';
import { ModelWatcher } from '../../generator/watch.js';
import { printResult } from '../generate.js';
import { Checker } from '../../generator/background/checker.js';
import { ModelLoop, type Surroundings } from './loop.js';
import type { Relay } from './relay.js';
import type { SavedWorld } from './thread-protocol.js';

export class Workshop {
  readonly #regenerator: Regenerator;
  readonly #watcher: ModelWatcher;
  readonly #surroundings: Surroundings;
  readonly #loops = new Map<string, ModelLoop>();
  /** The last world of each model that has left `models/`, in case it comes back. */
  readonly #departed = new Map<string, SavedWorld | null>();
  #isClosed = false;

  constructor(options: GenerateOptions, relay: Relay, timeoutSeconds: number) {
    this.#regenerator = new Regenerator(options);
    this.#watcher = new ModelWatcher(options, (changed) => this.#update(changed));
    const onBuild = (): void =>
      relay.showBuilds([...this.#loops.values()].flatMap(({ build }) => build ?? []));
    this.#surroundings = {
      relay,
      checker: new Checker(options.lib ?? [], options.lenient),
      timeoutSeconds,
      onBuild,
    };
  }

  get isEmpty(): boolean {
    return this.#loops.size === 0;
  }

  start(): Promise<void> {
    return this.#watcher.start();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#surroundings.checker.close();
    await Promise.all([this.#watcher, ...this.#loops.values()].map((one) => one.close()));
  }

  async #update(changed: ReadonlySet<string>): Promise<string[]> {
    try {
      await this.#regenerate([...changed]);
    } catch (error) {
      // A folder may vanish while it is read, say. The next change brings another try.
      if (!this.#isClosed) console.error(`The models could not be generated. ${String(error)}`);
    }
    return [...this.#loops.values()].flatMap(({ inputs }) => inputs);
  }

  async #regenerate(changed: readonly string[]): Promise<void> {
    const generations = this.#regenerator.run();
    const models = generations.filter(({ compilation }) => compilation !== null);
    for (const { result, compilation } of generations)
      if (!compilation && result.removed.length > 0) printResult(result);

    const departures = [...this.#loops.keys()]
      .filter((path) => models.every(({ result }) => result.model !== path))
      .map((path) => this.#dismiss(path));
    const updates = models.map(async (generation) => {
      const { model, written } = generation.result;
      const known = this.#loops.get(model);
      const inputs = new Set(known?.inputs);
      const isItsOwn = (path: string): boolean =>
        inputs.has(path) || (path + sep).startsWith(resolve(model) + sep);
      if (known && written.length === 0 && !changed.some(isItsOwn)) return;
      await (known ?? this.#admit(model)).update(generation);
    });
    await Promise.all([...departures, ...updates]);
  }

  #admit(path: string): ModelLoop {
    const loop = new ModelLoop(path, this.#surroundings, this.#departed.get(path) ?? null);
    this.#departed.delete(path);
    this.#loops.set(path, loop);
    return loop;
  }

  async #dismiss(path: string): Promise<void> {
    const loop = this.#loops.get(path)!;
    this.#departed.set(path, await loop.save());
    this.#loops.delete(path);
    this.#surroundings.onBuild();
    await loop.close();
  }
}
