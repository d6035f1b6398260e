// A board's buttons for the opponent, a hint and files. What they do is in its `Kit`, which loads
// when one is pressed, a file comes over the board, or the computer is to play.

import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { Move } from 'ruleloom/bots';
import type { Entity } from 'ruleloom/runtime';
import { buttonText } from './button-labels.js';
import { button } from './buttons.js';
import { Dropping } from './dropping.js';
import type { Board, Kit } from './kit.js';
import { Opponent, type Choice, type OpponentHost } from './opponent.js';

type Loader<Game extends Entity, Side extends string> = () => Promise<{
  kitFor(host: OpponentHost<Side>, board: Board<Game, Side>): Kit<Game, Side>;
}>;

export class Extras<Game extends Entity, Side extends string> implements ReactiveController {
  readonly #host: OpponentHost<Side>;
  readonly #board: Board<Game, Side>;
  readonly #load: Loader<Game, Side>;
  readonly #opponent: Opponent<Side>;
  readonly #dropping: Dropping;
  #kit: Kit<Game, Side> | null = null;
  /** From then on, only a press asks for the kit. */
  #hasFailed = false;

  constructor(host: OpponentHost<Side>, board: Board<Game, Side>, load: Loader<Game, Side>) {
    this.#host = host;
    this.#board = board;
    this.#load = load;
    this.#opponent = new Opponent(host, board.sides);
    this.#dropping = new Dropping(host, board.isLocal, (file) => {
      this.#use((kit) => void kit.filing.read(file));
    });
    host.addController(this);
  }

  get choice(): Choice<Side> {
    return this.#opponent.choice;
  }

  /** The move to mark on the board, until the position changes. */
  get hint(): Move | null {
    return this.#kit?.hints.move ?? null;
  }

  hostUpdated(): void {
    const isNeeded = this.#dropping.isOver || this.#board.computerTurn();
    if (isNeeded && !this.#kit && !this.#hasFailed) this.#use();
  }

  /** A hint, or what the computer is doing. */
  message(): TemplateResult | null {
    if (this.#kit) return this.#kit.message();
    if (!this.#hasFailed) return null;
    return html`<span class="doubt">${buttonText(this.#board.wording(), 'notLoaded')}</span>`;
  }

  buttons(): TemplateResult {
    const board = this.#board;
    const one = (
      name: Parameters<typeof buttonText>[1],
      icon: Parameters<typeof button>[0]['icon'] & string,
      act: (kit: Kit<Game, Side>) => void,
      enabled = true,
    ): TemplateResult =>
      button({ icon, text: buttonText(board.wording(), name), enabled, act: () => this.#use(act) });
    const icon = this.choice.opponent === 'computer' ? 'computer' : 'people';
    return html`<div class="extras" part="extras">
      ${board.isLocal() ? one('opponent', icon, (kit) => kit.chooseOpponent()) : nothing}
      ${one('hint', 'hint', (kit) => kit.hints.ask(), board.personTurn() !== null)}
      ${board.isLocal() ? one('open', 'open', (kit) => kit.filing.open()) : nothing}
      ${one('save', 'save', (kit) => kit.filing.save())}
    </div>`;
  }

  /** The dialogs, and the sign for a drop. Draw it once, after the rest. */
  render(): unknown {
    return this.#kit?.render(this.#dropping.isOver);
  }

  #use(act?: (kit: Kit<Game, Side>) => void): void {
    if (this.#kit) return act?.(this.#kit);
    void this.#load()
      .then(
        (loaded) => {
          this.#kit ??= loaded.kitFor(this.#host, this.#board);
          act?.(this.#kit);
        },
        () => (this.#hasFailed = true),
      )
      .finally(() => this.#host.requestUpdate());
  }
}
