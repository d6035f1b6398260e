// The latest answer to a question that is asked again and again, of a probe that may be far away.

import { messageOf } from '../../../runtime/values/message.js';
import type { ReactiveController, ReactiveElement } from 'lit';

/** A question rests this many times as long as it took, so a costly one cannot hog the world. */
const REST = 3;
const LONGEST_REST = 1000;

/** An element's own window. Its timers keep their pace while the window that opened it is hidden. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}

export class Answer<Value> implements ReactiveController {
  /** Until a new question is answered, that of the one before. */
  value: Value | undefined;
  error: string | null = null;
  /** Whether `value` or `error` belongs to the question last asked. */
  isCurrent = false;

  readonly #host: ReactiveElement;
  #question: readonly unknown[] | null = null;
  #revision: unknown;
  #ask: (() => Promise<Value>) | null = null;
  #turn = 0;
  #isBusy = false;
  #isOutdated = false;
  #rest: number | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /**
   * Call it on each update. Another `question` is asked at once, and answers to the old one are
   * dropped. Another `revision` asks the same one again, but never twice at a time.
   */
  follow(question: readonly unknown[], revision: unknown, ask: () => Promise<Value>): void {
    if (!this.#host.isConnected) return;
    const isSame = this.#question?.every((part, index) => Object.is(part, question[index]));
    const isRevised = revision !== this.#revision;
    this.#question = question;
    this.#revision = revision;
    this.#ask = ask;
    if (!isSame) this.isCurrent = false;
    if (!isSame || (isRevised && !this.#isBusy)) void this.#run();
    else if (isRevised) this.#isOutdated = true;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#abandon();
    this.#question = null;
  }

  #abandon(): void {
    windowOf(this.#host).clearTimeout(this.#rest);
    this.#turn++;
    this.#isBusy = this.#isOutdated = false;
  }

  async #run(): Promise<void> {
    this.#abandon();
    this.#isBusy = true;
    const turn = this.#turn;
    const start = performance.now();
    let outcome: { value: Value } | { error: string };
    try {
      outcome = { value: await this.#ask!() };
    } catch (error) {
      outcome = { error: messageOf(error) };
    }
    if (turn !== this.#turn) return;
    // What was last known of the same question is still worth showing beside an error.
    if ('value' in outcome) this.value = outcome.value;
    else if (!this.isCurrent) this.value = undefined;
    this.error = 'error' in outcome ? outcome.error : null;
    this.isCurrent = true;
    this.#host.requestUpdate();
    const rest = Math.min((performance.now() - start) * REST, LONGEST_REST);
    this.#rest = windowOf(this.#host).setTimeout(() => {
      this.#isBusy = false;
      if (this.#isOutdated) void this.#run();
    }, rest);
  }
}
