// Asks a computer player what the person to move might do, on one screen or in a room.

import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Bot, Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import type { Wording } from '../../base/labels.js';
import { speakerOf } from './labels.js';
import { Pondering, thinkingSign, type Turn } from './pondering.js';

export interface Adviser<Root extends Entity> {
  /** Null unless the next move is to be made on this screen. */
  turn(): Turn<Root> | null;
  bot(): Promise<Bot<Root>>;
  /** A hint has been asked for. */
  asked?(): void;
}

export class Hints<Root extends Entity> {
  readonly #adviser: Adviser<Root>;
  readonly #pondering: Pondering<Root>;

  constructor(host: ReactiveControllerHost, adviser: Adviser<Root>) {
    this.#adviser = adviser;
    this.#pondering = new Pondering(host, () => adviser.turn());
  }

  /** The move to mark on the board, until the position changes. */
  get move(): Move | null {
    const { thought } = this.#pondering;
    return thought.kind === 'move' ? thought.move : null;
  }

  /** The hint in the game's `words`, or that one is being sought; null if none was asked for. */
  message(wording: Wording, words: (move: Move) => string): TemplateResult | null {
    const say = speakerOf(wording);
    const { thought } = this.#pondering;
    switch (thought.kind) {
      case 'none':
        return null;
      case 'thinking':
        return thinkingSign(say('seeking'));
      case 'move':
        return html`<span class="advice" part="hint">${words(thought.move)}</span>`;
      case 'failed':
        return html`<span class="doubt">${say('noHint')} ${wording.reason(thought.reason)}</span>`;
    }
  }

  ask(): void {
    this.#adviser.asked?.();
    const { kind } = this.#pondering.thought;
    if (kind === 'none' || kind === 'failed') void this.#pondering.think(this.#adviser.bot());
  }
}
