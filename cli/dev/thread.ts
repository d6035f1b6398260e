// One worker thread that runs one version of a model, watched in case it exits or never answers.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { connectProbe } from '../../runtime/probe/remote.js';
import { Channel } from '../../ui/inspector/page/channel.js';
import { counted } from '../diagnostics.js';
import type { Place } from './faults.js';
import { SCRIPT_NAME, type Program } from './program.js';
// Only so that the build takes it in: the bundler reads it by its path.
import type {} from './thread-main.js';
import type { FromThread, SavedWorld, ToThread } from './thread-protocol.js';

/** Silence is counted in beats, not by the time, so that a busy server or a sleep blames no model. */
const BEAT_MILLISECONDS = 250;

/** However short the timeout, a model has this long to load and to take its world over. */
const START_SECONDS = 10;

/** A thread that a busy computer has hardly let run gets this many times as long. */
const STARVED_ALLOWANCE = 10;

/** Something went wrong in a model's code. */
export class Mishap extends Error {
  readonly place: Place;

  constructor(message: string, place: Place) {
    super(message);
    this.place = place;
  }
}

type Reply<Type> = Extract<FromThread, { type: Type }>;

export class Thread {
  readonly program: Program;
  readonly probe: ReturnType<typeof connectProbe>;
  /** Settles once the model's modules have run. */
  readonly loaded: Promise<unknown>;
  /** Why it ended; null if it was told to. */
  readonly ended: Promise<Mishap | null>;
  /** The last that is known of its world. */
  saved: SavedWorld | null = null;
  readonly #worker: Worker;
  readonly #folder = mkdtempSync(join(tmpdir(), 'ruleloom-'));
  readonly #waiting = new Map<string, (reply: FromThread | Error) => void>();
  readonly #channel = new Channel((message) => this.#post({ type: 'probe', message }));
  readonly #pulse: NodeJS.Timeout;
  #silentBeats = 0;
  #usageAtPing = process.cpuUsage();
  #cause: Error | null = null;
  #announceEnd!: (mishap: Mishap | null) => void;

  constructor(program: Program, timeoutSeconds: number, onError: (mishap: Mishap) => void) {
    this.program = program;
    this.ended = new Promise((resolve) => (this.#announceEnd = resolve));
    const script = join(this.#folder, SCRIPT_NAME);
    writeFileSync(script, program.script);
    // The script needs none of this process's loaders, which are slow to start.
    this.#worker = new Worker(script, { execArgv: [] })
      .on('message', (message: FromThread) => this.#take(message, onError))
      .on('error', (thrown: unknown) => {
        const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
        this.#end(new Mishap(`The model's code threw ${String(thrown)}`, program.placeIn(stack)));
      })
      .on('exit', (code) => this.#fail(`The model's code exited, with code ${code}.`));
    this.#pulse = setInterval(() => this.#beat(timeoutSeconds), BEAT_MILLISECONDS);
    this.loaded = this.#reply('loaded').finally(() => this.#removeScript());
    this.probe = connectProbe(this.#channel);
  }

  /** Why it ended, once it has. */
  get cause(): Error | null {
    return this.#cause;
  }

  /** Makes its world, and tells what of `from` could not be kept. */
  async start(name: string, from: SavedWorld | null): Promise<readonly string[]> {
    await this.loaded;
    this.#post({ type: 'start', name, sources: this.program.sources, from });
    return (await this.#reply('started')).losses;
  }

  /** Brings `saved` up to date, unless the thread ends first. */
  async save(): Promise<void> {
    this.#post({ type: 'save' });
    await this.#reply('saved').catch(() => undefined);
  }

  stop(): void {
    this.#end(null);
  }

  #post(message: ToThread): void {
    this.#worker.postMessage(message);
  }

  #reply<Type extends FromThread['type']>(type: Type): Promise<Reply<Type>> {
    return new Promise((resolve, reject) => {
      if (this.#cause) return reject(this.#cause);
      this.#waiting.set(type, (reply) =>
        reply instanceof Error ? reject(reply) : resolve(reply as Reply<Type>),
      );
    });
  }

  #take(message: FromThread, onError: (mishap: Mishap) => void): void {
    if (this.#cause) return;
    this.#silentBeats = 0;
    if (message.type === 'probe') this.#channel.receive(message.message);
    else if (message.type === 'checkpoint') this.saved = message.saved;
    else if (message.type === 'error')
      onError(new Mishap(message.message, this.program.placeIn(message.stack)));
    this.#waiting.get(message.type)?.(message);
    this.#waiting.delete(message.type);
  }

  #beat(seconds: number): void {
    const timeoutSeconds = this.saved ? seconds : Math.max(seconds, START_SECONDS);
    if (this.#silentBeats === 0) {
      this.#usageAtPing = process.cpuUsage();
      this.#post({ type: 'ping' });
    }
    const silentSeconds = (this.#silentBeats++ * BEAT_MILLISECONDS) / 1000;
    const { user, system } = process.cpuUsage(this.#usageAtPing);
    const isStarved = (user + system) / 1e6 < timeoutSeconds / 2;
    if (silentSeconds < timeoutSeconds * (isStarved ? STARVED_ALLOWANCE : 1)) return;
    const time = counted(timeoutSeconds, 'second');
    this.#fail(`The model's code was still running after ${time}, as an endless loop would be.`);
  }

  #fail(message: string): void {
    if (!this.#cause) this.#end(new Mishap(message, this.program.placeIn('')));
  }

  #end(mishap: Mishap | null): void {
    if (this.#cause) return;
    this.#cause = mishap ?? new Error('The model was replaced before it answered.');
    clearInterval(this.#pulse);
    void this.#worker.terminate();
    this.#removeScript();
    this.#announceEnd(mishap);
    for (const settle of this.#waiting.values()) settle(this.#cause);
    this.probe.close();
  }

  #removeScript(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
