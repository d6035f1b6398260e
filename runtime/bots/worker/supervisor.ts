// Keeps one worker going: starts it, hands it questions, and replaces it if it crashes or hangs.

import type { PortableMove } from '../portable.js';
import type { Question, Reply } from './messages.js';
import { startThread, type Thread } from './threads.js';

/** How long a worker may take to notice a cancellation, in milliseconds. */
const GRACE = 2000;

/** A question that has been in this many crashes is taken to cause them. */
const MOST_CRASHES = 2;

export class StartError extends Error {}

interface Job {
  readonly question: Question;
  readonly resolve: (move: PortableMove | null) => void;
  readonly reject: (error: unknown) => void;
  crashes: number;
}

export class Supervisor {
  readonly #start: () => Worker;
  readonly #jobs = new Map<number, Job>();
  /** For each cancelled question that the worker still has, the timer that ends its grace. */
  readonly #graces = new Map<number, ReturnType<typeof setTimeout>>();
  #thread: Thread | null = null;
  #isReady = false;
  #lastId = 0;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  async ask(
    asked: Omit<Question, 'kind' | 'id'>,
    signal: AbortSignal | undefined,
  ): Promise<PortableMove | null> {
    const question: Question = { kind: 'choose', id: ++this.#lastId, ...asked };
    const cancel = (): void => this.#cancel(question.id, signal?.reason);
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#jobs.set(question.id, { question, resolve, reject, crashes: 0 });
        if (this.#isReady) this.#thread!.post(question);
        this.#follow();
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  /** Has a worker running while there are questions. */
  #follow(): void {
    if (this.#thread) return this.#thread.setBusy(this.#jobs.size > 0);
    if (this.#jobs.size === 0) return;
    try {
      const thread: Thread = startThread(this.#start, {
        reply: (reply) => this.#thread === thread && this.#hear(reply),
        fail: (error) => this.#thread === thread && this.#fail(error),
      });
      this.#thread = thread;
    } catch (error) {
      this.#fail(error);
    }
  }

  #hear(reply: Reply): void {
    if (reply.kind === 'ready') {
      this.#isReady = true;
      for (const { question } of this.#jobs.values()) this.#thread!.post(question);
      return;
    }
    clearTimeout(this.#graces.get(reply.id));
    this.#graces.delete(reply.id);
    const job = this.#take(reply.id);
    if (reply.kind === 'move') job?.resolve(reply.move);
    else job?.reject(reply.error);
    this.#follow();
  }

  #cancel(id: number, reason: unknown): void {
    const job = this.#take(id);
    if (!job) return;
    job.reject(reason);
    if (this.#isReady) {
      this.#thread!.post({ kind: 'cancel', id });
      const grace = setTimeout(() => this.#replace(), GRACE);
      (grace as { unref?: () => void }).unref?.();
      this.#graces.set(id, grace);
    }
    this.#follow();
  }

  #fail(cause: unknown): void {
    const why = cause instanceof Error ? cause.message : String(cause);
    const error = this.#isReady
      ? new Error(`The bots' worker crashed: ${why}`, { cause })
      : new StartError(`The bots' worker could not be started: ${why}`, { cause });
    for (const [id, job] of this.#jobs) {
      if (!this.#isReady || ++job.crashes >= MOST_CRASHES) this.#take(id)!.reject(error);
    }
    this.#replace();
  }

  #replace(): void {
    this.#thread?.stop();
    this.#thread = null;
    this.#isReady = false;
    for (const grace of this.#graces.values()) clearTimeout(grace);
    this.#graces.clear();
    this.#follow();
  }

  #take(id: number): Job | undefined {
    const job = this.#jobs.get(id);
    this.#jobs.delete(id);
    return job;
  }
}
