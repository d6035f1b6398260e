// Asks a computer player for a move in one position, and forgets it when the position changes.

import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { Bot, Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import { messageOf } from '../../../runtime/values/message.js';

/** Whose move is wanted, in which game. */
export interface Turn<Root> {
  readonly root: Root;
  readonly player: Entity;
  /** Values of which at least one differs in any other position. */
  readonly position: readonly unknown[];
}

export type Thought =
  | { readonly kind: 'none' | 'thinking' }
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'failed'; readonly reason: string };

const NONE: Thought = { kind: 'none' };

function marksOf(turn: Turn<unknown> | null): unknown[] {
  return turn ? [turn.root, turn.player, ...turn.position] : [];
}

export class Pondering<Root extends Entity> implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  readonly #turn: () => Turn<Root> | null;
  #thought = NONE;
  #marks: readonly unknown[] = [];
  #search: AbortController | null = null;

  constructor(host: ReactiveControllerHost, turn: () => Turn<Root> | null) {
    this.#host = host;
    this.#turn = turn;
    host.addController(this);
  }

  /** About the present position, and never an earlier one. */
  get thought(): Thought {
    const marks = marksOf(this.#turn());
    const isSame = this.#marks.every((mark, index) => mark === marks[index]);
    if (!isSame) this.forget();
    return this.#thought;
  }

  forget(): void {
    this.#search?.abort();
    this.#search = null;
    this.#marks = [];
    this.#thought = NONE;
  }

  hostUpdated(): void {
    void this.thought;
  }

  hostDisconnected(): void {
    this.forget();
  }

  /** Thinks about the present position. If `use` throws, that is a failure like the bot’s own. */
  async think(bot: Promise<Bot<Root>>, use?: (move: Move) => Promise<void>): Promise<void> {
    const turn = this.#turn();
    if (!turn) return;
    this.forget();
    const { signal } = (this.#search = new AbortController());
    const isWanted = (): boolean => this.thought.kind === 'thinking' && !signal.aborted;
    this.#marks = marksOf(turn);
    this.#note({ kind: 'thinking' });
    try {
      const ready = await bot;
      const move = isWanted() && (await ready.choose(turn.root, turn.player, { signal }));
      if (!isWanted()) return;
      if (!move) return this.#note({ kind: 'failed', reason: '' });
      await use?.(move);
      if (isWanted()) this.#note({ kind: 'move', move });
    } catch (error) {
      const reason = messageOf(error);
      if (isWanted()) this.#note({ kind: 'failed', reason });
    }
  }

  #note(thought: Thought): void {
    this.#thought = thought;
    this.#host.requestUpdate();
  }
}

export function thinkingSign(text: string): TemplateResult {
  return html`<span class="thinking" part="thinking"
    >${text}<span aria-hidden="true"><i></i><i></i><i></i></span
  ></span>`;
}
