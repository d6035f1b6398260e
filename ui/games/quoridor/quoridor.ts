// `<rl-quoridor>`. It holds no rule: it asks the model what is legal, and shows the answer.

import { html, type TemplateResult } from 'lit';
import { Refusal } from 'ruleloom/runtime';
import { newGame } from '../../../games/quoridor/setup.js';
import { canTakeBack, takeBack } from '../../../games/quoridor/take-back.js';
import type { Game } from '../../../generated/quoridor/index.js';
import { WordedElement } from '../../base/worded-element.js';
import { EntityController } from '../../elements/entity-controller.js';
import { board } from './board.js';
import { button } from './buttons.js';
import { playAndTell } from './events.js';
import { Hand } from './hand.js';
import { speakerOf } from './labels.js';
import { messages, notice, players, status, tools, type Complaint } from './panels.js';
import { record, revealShownMove } from './record.js';
import { Saving } from './saving.js';
import { isReviewing, sceneOf, type Scene } from './scene.js';
import { boardStyles } from './styles/board.js';
import { frameStyles } from './styles/frame.js';
import { panelStyles } from './styles/panels.js';

/**
 * Quoridor for two players at one screen. It is light or dark as the page's `color-scheme` says.
 *
 * @tag rl-quoridor
 * @fires {CustomEvent<QuoridorMove>} rl-quoridor-move - A player moved a pawn or placed a wall on this board.
 * @fires {CustomEvent<QuoridorEnd>} rl-quoridor-end - That move, or a resignation, ended the game.
 * @csspart board - The board.
 * @csspart status - Whose turn it is, or who has won.
 * @csspart player - A player's name and stock of walls.
 * @csspart messages - The hint, or the reason for a refusal.
 * @csspart moves - The list of moves.
 * @csspart notice - What went wrong with the saved game.
 * @cssprop --rl-accent - The colour of the chosen piece, the shown move and the focus.
 * @cssprop --rl-board - The colour of the frame and the grooves.
 * @cssprop --rl-tile - The colour of the tiles.
 * @cssprop --rl-wall - The colour of the walls.
 */
export class QuoridorElement extends WordedElement {
  static readonly tag = 'rl-quoridor';
  static override styles = [frameStyles, boardStyles, panelStyles];

  static override properties = {
    game: { attribute: false },
    storageKey: { attribute: 'storage-key' },
  };

  /** The game on the board. A new game, an opened save and an undo may each put another here. */
  declare game: Game;
  /** The key in `localStorage` that keeps the game. Without it, nothing is saved. */
  declare storageKey: string | null;

  readonly #saving = new Saving(this);
  readonly #hand = new Hand(this, {
    game: () => this.game,
    movePawn: (to) => this.#play(() => this.game.movePawn(to)),
    placeWall: ({ tile, orientation }) => this.#play(() => this.game.placeWall(tile, orientation)),
    aimed: () => (this.#complaint = null),
  });
  #complaint: Complaint | null = null;
  /** Tells one position from the next, whoever changed it. */
  #position: readonly unknown[] = [];
  #isNewPosition = false;

  constructor() {
    super();
    new EntityController(this);
    this.game = newGame();
    this.storageKey = null;
  }

  protected override render(): TemplateResult {
    this.#notePosition();
    const hand = this.#hand;
    const scene = sceneOf(this.game, hand.wall, this.wording);
    return html`
      ${notice(this.#saving.notice, scene.say, () => this.#saving.dismiss())}
      <div class="table">
        ${status(scene)} ${players(scene)} ${board(scene, hand)}
        ${messages(scene, hand, this.#complaint)} ${tools(scene, hand)}
        ${record(scene, (count) => this.game.show(count))} ${this.#actions(scene)}
      </div>
      ${this.#question(scene)}
    `;
  }

  protected override updated(): void {
    if (this.#isNewPosition) revealShownMove(this.renderRoot);
    if (this.renderRoot.querySelector('.board:focus-within')) {
      const cursor = this.renderRoot.querySelector<SVGElement>('.tile[tabindex="0"]');
      cursor?.focus({ preventScroll: true });
    }
  }

  #notePosition(): void {
    const { game } = this;
    const position = [game, game.moves.length, game.movesShown, game.status];
    this.#isNewPosition = position.some((part, index) => part !== this.#position[index]);
    this.#position = position;
    if (!this.#isNewPosition) return;
    this.#hand.reset();
    this.#complaint = null;
  }

  #actions({ game, playing, winners, say }: Scene): TemplateResult {
    const undo = (): void => this.#try(() => (this.game = takeBack(game)));
    const resign = (): void => this.#play(() => game.resign());
    const isUnderWay = canTakeBack(game) && game.winners.length === 0;
    const restart = (): void => (isUnderWay ? this.#dialog?.showModal() : this.#restart());
    return html`<div class="actions">
      ${button({ icon: 'undo', text: say('undo'), enabled: canTakeBack(game), act: undo })}
      ${button({ icon: 'flag', text: say('resign'), enabled: playing, act: resign })}
      ${button({ icon: 'plus', text: say('newGame'), primary: winners.length > 0, act: restart })}
    </div>`;
  }

  #question({ say }: Scene): TemplateResult {
    return html`<dialog aria-labelledby="question">
      <p id="question">${say('giveUp')}</p>
      <div class="actions">
        ${button({ text: say('keepPlaying'), act: () => this.#dialog?.close() })}
        ${button({ text: say('startAgain'), primary: true, act: () => this.#restart() })}
      </div>
    </dialog>`;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector('dialog');
  }

  #restart(): void {
    this.#dialog?.close();
    const [white, black] = this.game.players;
    this.game = newGame(white && black && [white.name, black.name]);
  }

  /** The model would play on from the latest position, which the player cannot see in review. */
  #play(move: () => void): void {
    if (isReviewing(this.game)) this.#complain({ message: speakerOf(this.wording)('reviewing') });
    else this.#try(() => playAndTell(this, this.game, move));
  }

  #try(change: () => void): void {
    try {
      change();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#complain({ message: this.wording.reason(error.message) });
    }
  }

  #complain(complaint: Complaint): void {
    this.#complaint = complaint;
    this.requestUpdate();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-quoridor': QuoridorElement;
  }
}
