// Makes the computer's moves in a game on one screen. Whatever changes the position, such as a
// take-back, a new game or an opened file, cancels its thinking, as does leaving the page.

import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Bot, Move } from 'ruleloom/bots';
import type { Entity, Outcome, World } from 'ruleloom/runtime';
import type { Wording } from '../../base/labels.js';
import { button } from './buttons.js';
import { speakerOf } from './labels.js';
import { Pondering, thinkingSign, type Turn } from './pondering.js';

/** Long enough to see one move end before the next begins. */
const PAUSE_MS = 450;

export interface ComputerSeat<Root extends Entity> {
  /** That of the game on the board. */
  world(): World | undefined;
  /** Null unless the computer is to move. Put its strength among the position's values. */
  turn(): Turn<Root> | null;
  bot(): Promise<Bot<Root>>;
  /** Call `send`, which makes the move. Without this, it is simply called. */
  play?(send: () => Promise<Outcome<unknown>>, move: Move): Promise<Outcome<unknown>>;
  readonly pauseMs?: number;
}

export class ComputerTurns<Root extends Entity> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #seat: ComputerSeat<Root>;
  readonly #pondering: Pondering<Root>;
  #world: World | undefined;
  #unsubscribe: (() => void) | undefined;
  /**
   * A take-back ends on the person's turn, so an undo that ends on the computer's is the inspector
   * showing the past. A move there would put an end to the present.
   */
  #isHeld = false;

  constructor(host: ReactiveElement, seat: ComputerSeat<Root>) {
    this.#host = host;
    this.#seat = seat;
    this.#pondering = new Pondering(host, () => this.#turn);
    host.addController(this);
  }

  /** That it is thinking, or why it cannot; null while it is not to move. */
  message(wording: Wording): TemplateResult | null {
    if (!this.#seat.turn()) return null;
    const say = speakerOf(wording);
    if (this.#isHeld) {
      return html`<span class="stuck">
        ${say('held')} ${button({ text: say('goOn'), act: this.#goOn })}
      </span>`;
    }
    const { thought } = this.#pondering;
    if (thought.kind !== 'failed') return thinkingSign(say('thinking'));
    return html`<span class="stuck">
      <span class="doubt" role="alert">${say('stuck')} ${wording.reason(thought.reason)}</span>
      ${button({ text: say('retry'), act: this.#goOn })}
    </span>`;
  }

  hostUpdate(): void {
    this.#follow(this.#host.isConnected ? this.#seat.world() : undefined);
  }

  hostDisconnected(): void {
    this.#follow(undefined);
  }

  hostUpdated(): void {
    if (!this.#seat.turn()) this.#isHeld = false;
    if (this.#pondering.thought.kind === 'none') this.#think();
  }

  get #turn(): Turn<Root> | null {
    return this.#host.isConnected && !this.#isHeld ? this.#seat.turn() : null;
  }

  #follow(world: World | undefined): void {
    if (world === this.#world) return;
    this.#unsubscribe?.();
    this.#world = world;
    this.#isHeld = false;
    this.#unsubscribe = world?.subscribe(({ kind }) => {
      this.#isHeld = kind !== 'do';
    });
  }

  readonly #goOn = (): void => {
    this.#isHeld = false;
    this.#think();
  };

  #think(): void {
    const turn = this.#turn;
    if (!turn) return;
    const pause = new Promise((resolve) => setTimeout(resolve, this.#seat.pauseMs ?? PAUSE_MS));
    const paused = (bot: Bot<Root>): Bot<Root> => ({
      choose: async (...question) => (await Promise.all([bot.choose(...question), pause]))[0],
    });
    void this.#pondering.think(this.#seat.bot().then(paused), (move) => this.#play(turn, move));
  }

  async #play({ root, player }: Turn<Root>, move: Move): Promise<void> {
    const world = root.$world;
    const send = (): Promise<Outcome<unknown>> =>
      world.as(player, () => world.send(move.entity, move.event, move.args));
    const { refusal } = await (this.#seat.play?.(send, move) ?? send());
    if (refusal) throw refusal;
  }
}
