// A model's world in `ruleloom dev`. It outlives the threads that run it: each save, and each time
// the model has to be stopped, a new thread takes the world over.

import type { Method } from '../../runtime/probe/calls.js';
import type { Probe } from '../../runtime/probe/probe.js';
import { forwardingProbe } from './forwarding-probe.js';
import type { Program } from './program.js';
import type { SavedWorld } from './thread-protocol.js';
import { Mishap, Thread } from './thread.js';

/** A model that stops this often, with no command in between, is not started again. */
const MOST_STOPS = 3;

/** The calls by which a user, rather than a page that redraws, runs the model's code. */
const COMMANDS = new Set<Method>(['perform', 'clock', 'travel', 'importRun', 'reset']);

export interface SandboxListener {
  /** An error with no caller, after which the world goes on. */
  onError(mishap: Mishap): void;
  onStop(mishap: Mishap, isRestarted: boolean): void;
}

export class Sandbox {
  readonly probe: Probe;
  readonly #name: string;
  readonly #first: SavedWorld | null;
  readonly #timeoutSeconds: number;
  readonly #listener: SandboxListener;
  readonly #subscribers = new Set<() => void>();
  readonly #threads = new Set<Thread>();
  /** The thread that has the world, or had it last. */
  #thread: Thread | null = null;
  /** Handovers take turns, and calls wait for them. */
  #handover: Promise<unknown> = Promise.resolve();
  #stops = 0;
  #isClosed = false;

  constructor(
    name: string,
    first: SavedWorld | null,
    timeoutSeconds: number,
    listener: SandboxListener,
  ) {
    this.#name = name;
    this.#first = first;
    this.#timeoutSeconds = timeoutSeconds;
    this.#listener = listener;
    this.probe = forwardingProbe({
      call: (method, work) => this.#call(method, work),
      subscribe: (subscriber) => {
        this.#subscribers.add(subscriber);
        return () => void this.#subscribers.delete(subscriber);
      },
    });
  }

  get hasWorld(): boolean {
    return this.#thread !== null;
  }

  isRunning({ script, sources }: Program): boolean {
    const running = this.#thread?.cause === null ? this.#thread.program : null;
    return (
      running?.script === script && JSON.stringify(running.sources) === JSON.stringify(sources)
    );
  }

  /**
   * Hands the world to a new version of the model, and tells what could not be kept. If that
   * version does not start, this rejects with a `Mishap`, and the old one goes on.
   */
  async run(program: Program): Promise<readonly string[]> {
    const next = this.#spawn(program);
    await next.loaded;
    return this.#inTurn(async () => {
      const from = await this.save();
      const losses = await next.start(this.#name, from);
      this.#stops = 0;
      this.#adopt(next);
      return losses;
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const thread of this.#threads) thread.stop();
  }

  /** Until the world is changed, it holds what was lost too, which a later model may yet keep. */
  async save(): Promise<SavedWorld | null> {
    await this.#thread?.save();
    return this.#thread?.saved ?? this.#first;
  }

  #spawn(program: Program): Thread {
    const thread = new Thread(program, this.#timeoutSeconds, (mishap) =>
      this.#listener.onError(mishap),
    );
    this.#threads.add(thread);
    void thread.ended.then(() => this.#threads.delete(thread));
    if (this.#isClosed) thread.stop();
    return thread;
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#handover.then(work);
    this.#handover = result.catch(() => undefined);
    return result;
  }

  #adopt(thread: Thread): void {
    this.#thread?.stop();
    this.#thread = thread;
    const notify = (): void => [...this.#subscribers].forEach((subscriber) => subscriber());
    thread.probe.subscribe(notify);
    void thread.ended.then((mishap) => mishap && this.#inTurn(() => this.#restart(thread, mishap)));
    notify();
  }

  async #restart(stopped: Thread, mishap: Mishap): Promise<void> {
    if (this.#thread !== stopped) return;
    if (++this.#stops >= MOST_STOPS) return this.#listener.onStop(mishap, false);
    const next = this.#spawn(stopped.program);
    try {
      // A timer may have been the cause, and would be again.
      const { run, ...own } = stopped.saved!;
      await next.start(this.#name, { ...own, paused: true, run: run && { ...run, paused: true } });
    } catch (error) {
      if (error instanceof Mishap) this.#listener.onStop(error, false);
      return;
    }
    this.#adopt(next);
    this.#listener.onStop(mishap, true);
  }

  async #call(method: Method, work: (probe: Probe) => Promise<unknown>): Promise<unknown> {
    for (let awaited; awaited !== this.#handover;) await (awaited = this.#handover);
    const thread = this.#thread!;
    if (COMMANDS.has(method)) this.#stops = 0;
    try {
      return await work(thread.probe);
    } catch (error) {
      throw thread.cause ?? error;
    }
  }
}
