// `<rl-checkers>`. It holds no rule: it asks the model what is legal, and shows the answer.

import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from 'ruleloom/runtime';
import { SaveSlot } from '../../../games/checkers/save.js';
import { newGame } from '../../../games/checkers/setup.js';
import { canTakeBack } from '../../../games/checkers/take-back.js';
import { CheckersRoom, Color, type Game, type Player } from '../../../generated/checkers/index.js';
import { WordedElement } from '../../base/worded-element.js';
import { EntityController } from '../../elements/entity-controller.js';
import { backdropStyles } from '../parts/backdrop-styles.js';
import { button } from '../parts/buttons.js';
import { extraStyles } from '../parts/extra-styles.js';
import { Extras } from '../parts/extras.js';
import { Following } from '../parts/following.js';
import { frameStyles } from '../parts/frame-styles.js';
import { Modal } from '../parts/modal.js';
import { notice } from '../parts/notice.js';
import { panelStyles } from '../parts/panel-styles.js';
import { ask } from '../parts/question.js';
import { Referee } from '../parts/referee.js';
import { Saving } from '../parts/saving.js';
import { board, followHand } from './board.js';
import { canUndo, hopOf, turnIn, undone } from './computer.js';
import { tellOf } from './events.js';
import { Hand } from './hand.js';
import { speakerOf, type Say } from './labels.js';
import { Motion } from './motion.js';
import { Names } from './names.js';
import { draws, messages, players, record, result, status, type Declare } from './panels.js';
import { sceneOf, viewerOf, type Scene } from './scene.js';
import { boardStyles } from './styles/board.js';
import { tableStyles } from './styles/table.js';

const COLORS = { black: Color.Black, red: Color.Red } as const;

/**
 * Checkers, for two players at one screen, one against the computer, or one in a room. It is light
 * or dark as the page's `color-scheme` says.
 *
 * @tag rl-checkers
 * @fires {CustomEvent<CheckersMove>} rl-checkers-move - Either player has finished a move.
 * @fires {CustomEvent<CheckersEnd>} rl-checkers-end - The game has been won or drawn.
 * @slot result - Stands under the result, for a button such as a rematch.
 * @csspart table - The background, and all that lies on it.
 * @csspart board - The board.
 * @csspart square - A dark square. It may also be `movable`, `forced`, `chosen`, `target`, `last`, `threatened` or `hinted`.
 * @csspart piece - A piece. It is also `black` or `red`, and `man` or `king`.
 * @csspart status - Whose turn it is, or who has won.
 * @csspart player - A player's name and captures.
 * @csspart messages - The hint, which pieces must jump, or the reason for a refusal.
 * @csspart draws - The offer of a draw, and the buttons for one.
 * @csspart moves - The list of moves.
 * @csspart result - The result, above the board.
 * @csspart notice - What went wrong with the saved game.
 * @csspart extras - The buttons for the opponent, a hint, and files.
 * @csspart dialog - The dialog that one of those opens, or the question before giving up a game.
 * @csspart thinking - The sign that the computer is thinking.
 * @csspart hint - A hint, in words.
 * @cssprop --rl-hint - The colour of a hint.
 * @cssprop --rl-accent - The colour of the player to move, the main button and the focus.
 * @cssprop --rl-backdrop - The colour of the background.
 * @cssprop --rl-board - The colour of the frame.
 * @cssprop --rl-dark-square - The colour of the squares that are played on.
 * @cssprop --rl-light-square - The colour of the other squares.
 * @cssprop --rl-black-piece - The colour of Black's pieces.
 * @cssprop --rl-red-piece - The colour of Red's pieces.
 */
export class CheckersElement extends WordedElement {
  static readonly tag = 'rl-checkers';
  static override styles = [
    frameStyles,
    panelStyles,
    extraStyles,
    backdropStyles,
    tableStyles,
    boardStyles,
  ];

  static override properties = {
    game: { attribute: false },
    storageKey: { attribute: 'storage-key' },
    opponent: {},
    strength: {},
    side: {},
  };

  /** The key in `localStorage` that keeps a game on one screen. Without it, nothing is saved. */
  declare storageKey: string | null;

  /** Who plays the other side, on one screen. */
  declare opponent: 'human' | 'computer';

  /** How well the computer plays. */
  declare strength: 'easy' | 'medium' | 'hard';

  /** The side that the person plays against the computer. */
  declare side: 'black' | 'red';

  #room: CheckersRoom | null = newGame().room;
  readonly #say: Say = (key, values) => speakerOf(this.wording)(key, values);
  readonly #following = new Following(this, this.#room?.$world, (step) => this.#stepped(step));
  readonly #saving = new Saving<Game>(this, SaveSlot);
  readonly #names = new Names(this);
  readonly #extras: Extras<Game, 'black' | 'red'> = new Extras<Game, 'black' | 'red'>(
    this,
    {
      sides: ['black', 'red'],
      game: () => this.game,
      isLocal: () => this.#isLocal,
      open: (game) => {
        if (this.game) this.#names.noteOpened(game, this.game);
        this.game = game;
      },
      wording: () => this.wording,
      computerTurn: () =>
        this.game && this.#isLocal && !this.#isToMoveHere ? turnIn(this.game, this.strength) : null,
      personTurn: () => (this.game && this.#isToMoveHere ? turnIn(this.game) : null),
      asked: () => this.#referee.complain(null),
    },
    () => import('./kit.js'),
  );
  readonly #referee = new Referee(this, () => this.#viewer);
  readonly #modal = new Modal(this);
  readonly #motion = new Motion();
  readonly #hand = new Hand(this, {
    move: (piece, to) =>
      this.#referee.heed(() => piece.$world.send(piece.game, 'move', { piece, to })),
    // A piece is judged before its square, so the reason is about the piece.
    explain: (piece, to) =>
      void this.#referee.heed(() => piece.$world.ask(piece.game, 'move', { piece, to })),
    moveOn: () => this.#referee.complain(null),
  });
  /** Tells one position from the next, whoever changed it. */
  #position: readonly unknown[] = [];
  #isNewPosition = false;
  #isResultShown = true;

  constructor() {
    super();
    new EntityController(this);
    this.storageKey = null;
    this.opponent = 'human';
    this.strength = 'medium';
    this.side = 'black';
  }

  /**
   * The game on the board, or null while its room has none. Set it to a game or a room, local or a
   * replica's: the board then shows that room's games. A new game, an opened save and an undo may
   * each put another here.
   */
  get game(): Game | null {
    return this.#room?.game ?? null;
  }

  set game(value: Game | CheckersRoom | null) {
    this.#room = value instanceof CheckersRoom ? value : (value?.room ?? null);
    this.#following.turnTo(this.#room?.$world);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { game } = this;
    const say = this.#say;
    if (!game) return html`<p class="empty" part="status" role="status">${say('noGame')}</p>`;
    this.#notePosition(game);
    const hinted = hopOf(this.#extras.hint);
    const scene = sceneOf({ game, viewer: this.#viewer, hinted, say }, this.#hand.held);
    const advice = this.#extras.message();
    const declare: Declare = (event) =>
      void this.#referee.heed(() => game.$world.send(game, event));
    const above = game.ending && this.#isResultShown ? result(scene, this.#hideResult) : nothing;
    return html`<div class="backdrop" part="table">
      ${notice(this.#saving.notice, say, () => this.#saving.tell(null))}
      <div class="table">
        ${status(scene)} ${players(scene)} ${board(scene, this.#hand, above)}
        ${messages(scene, this.wording, this.#referee.complaint, advice)} ${draws(scene, declare)}
        ${record(scene)}
        <div class="controls">
          ${this.#isLocal ? this.#actions(scene, declare) : this.#roomActions(scene, declare)}
          ${this.#extras.buttons()}
        </div>
      </div>
      ${this.#modal.render(this.wording)} ${this.#extras.render()}
    </div>`;
  }

  protected override updated(): void {
    followHand(this.renderRoot, this.#hand);
    this.#motion.play(this.shadowRoot!, this.ownerDocument.defaultView, this.#viewer);
    const list = this.renderRoot.querySelector('ol');
    if (list && this.#isNewPosition) list.scrollTop = list.scrollHeight;
  }

  get #isLocal(): boolean {
    return this.game?.$world.isView === false;
  }

  get #viewer(): Player | null {
    const { opponent, side } = this.#extras.choice;
    return this.game && viewerOf(this.game, opponent === 'computer' ? COLORS[side] : null);
  }

  get #isToMoveHere(): boolean {
    const viewer = this.#viewer;
    return viewer ? viewer === this.game?.toMove : this.#isLocal;
  }

  #stepped(step: Step): void {
    this.#motion.note(step, this.#hand.lifted?.piece);
    if (this.game) tellOf(step, this.game, this);
  }

  #notePosition(game: Game): void {
    const position = [game, game.moves.length, game.moves.at(-1)?.path.length, game.ending];
    this.#isNewPosition = position.some((part, index) => part !== this.#position[index]);
    this.#position = position;
    if (!this.#isNewPosition) return;
    this.#hand.reset();
    this.#referee.forget();
    this.#isResultShown = true;
  }

  readonly #hideResult = (): void => {
    this.#isResultShown = false;
    this.renderRoot.querySelector<HTMLElement>('.square[tabindex="0"]')?.focus();
    this.requestUpdate();
  };

  #actions({ game, viewer, offered, say }: Scene, declare: Declare): TemplateResult {
    const undo = (): void => this.#referee.attempt(() => (this.game = undone(game, viewer)));
    const restart = (): void => {
      this.game = newGame({ names: this.#names.after(game) });
    };
    const askRestart = (): void => this.#ask('askRestart', 'startAgain', restart);
    const isUnderWay = canTakeBack(game) && !game.ending;
    return html`<div class="actions">
      ${button({ icon: 'undo', text: say('undo'), enabled: canUndo(game, viewer), act: undo })}
      ${button({ icon: 'flag', text: say('resign'), enabled: offered.has('resign'), act: () => declare('resign') })}
      ${button({ icon: 'plus', text: say('newGame'), primary: !!game.ending, act: isUnderWay ? askRestart : restart })}
    </div>`;
  }

  /** In a room nothing can be taken back, so resigning asks first. */
  #roomActions({ offered, say }: Scene, declare: Declare): TemplateResult {
    const resign = (): void => this.#ask('askResign', 'resign', () => declare('resign'));
    return html`<div class="actions">
      ${button({ icon: 'flag', text: say('resign'), enabled: offered.has('resign'), act: resign })}
    </div>`;
  }

  #ask(title: Parameters<Say>[0], yes: Parameters<Say>[0], act: () => void): void {
    const say = this.#say;
    ask(this.#modal, { title: say(title), no: say('keepPlaying'), yes: say(yes) }, act);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-checkers': CheckersElement;
  }
}
