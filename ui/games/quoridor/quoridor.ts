// `<rl-quoridor>`. It holds no rule: it asks the model what is legal, and shows the answer.

import { html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from 'ruleloom/runtime';
import { SaveSlot } from '../../../games/quoridor/save.js';
import { newGame } from '../../../games/quoridor/setup.js';
import { canTakeBack } from '../../../games/quoridor/take-back.js';
import { Color, QuoridorSystem, type Game, type User } from '../../../generated/quoridor/index.js';
import { WordedElement } from '../../base/worded-element.js';
import { EntityController } from '../../elements/entity-controller.js';
import { button } from '../parts/buttons.js';
import { extraStyles } from '../parts/extra-styles.js';
import { Extras } from '../parts/extras.js';
import { frameStyles } from '../parts/frame-styles.js';
import { Modal } from '../parts/modal.js';
import { notice } from '../parts/notice.js';
import { panelStyles } from '../parts/panel-styles.js';
import { ask } from '../parts/question.js';
import { Referee } from '../parts/referee.js';
import { Saving } from '../parts/saving.js';
import { board } from './board.js';
import { canUndo, spotOf, turnIn, undone } from './computer.js';
import { markOf, tellSince, type Mark } from './events.js';
import { Hand } from './hand.js';
import { speakerOf, type Say } from './labels.js';
import { messages, players, status, tools } from './panels.js';
import { Previews } from './previews.js';
import { record, revealShownMove } from './record.js';
import { sceneOf, type Scene } from './scene.js';
import { boardStyles } from './styles/board.js';
import { viewerOf } from './viewer.js';

const COLORS = { white: Color.White, black: Color.Black } as const;

/**
 * Quoridor, for two players at one screen, one against the computer, or one in a room. It is light
 * or dark as the page's `color-scheme` says.
 *
 * @tag rl-quoridor
 * @fires {CustomEvent<QuoridorMove>} rl-quoridor-move - A player or the computer moved a pawn or placed a wall on this board; in a room, on either's.
 * @fires {CustomEvent<QuoridorEnd>} rl-quoridor-end - That move, or a resignation, ended the game.
 * @csspart board - The board.
 * @csspart status - Whose turn it is, or who has won.
 * @csspart player - A player's name and stock of walls.
 * @csspart messages - The hint, or the reason for a refusal.
 * @csspart moves - The list of moves.
 * @csspart notice - What went wrong with the saved game.
 * @csspart extras - The buttons for the opponent, a hint, and files.
 * @csspart dialog - The dialog that one of those opens, or the question before giving up a game.
 * @csspart thinking - The sign that the computer is thinking.
 * @csspart hint - A hint, in words.
 * @cssprop --rl-hint - The colour of a hint.
 * @cssprop --rl-accent - The colour of the chosen piece, the shown move and the focus.
 * @cssprop --rl-board - The colour of the frame and the grooves.
 * @cssprop --rl-tile - The colour of the tiles.
 * @cssprop --rl-wall - The colour of the walls.
 */
export class QuoridorElement extends WordedElement {
  static readonly tag = 'rl-quoridor';
  static override styles = [frameStyles, boardStyles, panelStyles, extraStyles];

  static override properties = {
    game: { attribute: false },
    storageKey: { attribute: 'storage-key' },
    opponent: {},
    strength: {},
    side: {},
  };

  /** The key in `localStorage` that keeps the game. Without it, nothing is saved. */
  declare storageKey: string | null;

  /** Who plays the other side, on one screen. */
  declare opponent: 'human' | 'computer';

  /** How well the computer plays. */
  declare strength: 'easy' | 'medium' | 'hard';

  /** The side that the person plays against the computer. */
  declare side: 'white' | 'black';

  #game = newGame();
  /** The room whose games it shows, if it was given one. */
  #system: QuoridorSystem | null = null;
  readonly #say: Say = (key, values) => speakerOf(this.wording)(key, values);
  readonly #previews = new Previews(this);
  readonly #saving = new Saving<Game>(this, SaveSlot);
  readonly #extras: Extras<Game, 'white' | 'black'> = new Extras<Game, 'white' | 'black'>(
    this,
    {
      sides: ['white', 'black'],
      game: () => this.game,
      isLocal: () => this.#isLocal,
      open: (game) => (this.game = game),
      wording: () => this.wording,
      computerTurn: () =>
        this.#isLocal && !this.#isToMoveHere
          ? turnIn(this.game, this.#movesShown, this.strength)
          : null,
      personTurn: () => (this.#isToMoveHere ? turnIn(this.game, this.#movesShown) : null),
      play: (send) => this.#telling(send),
      asked: () => this.#hand.take('Pawn'),
    },
    () => import('./kit.js'),
  );
  readonly #hand: Hand = new Hand(this, {
    game: () => this.game,
    viewer: () => this.#viewer,
    movePawn: (to) => this.#play((game) => game.$world.send(game, 'movePawn', { to })),
    placeWall: ({ tile, orientation }) =>
      this.#play((game) => game.$world.send(game, 'placeWall', { tile, orientation })),
    aimed: () => (this.#referee.complaint = null),
  });
  readonly #referee = new Referee(this, () => this.#viewer);
  readonly #modal = new Modal(this);
  /** Tells one position from the next, whoever changed it. */
  #position: readonly unknown[] = [];
  #isNewPosition = false;
  /** In a room, the number of moves in the earlier position that this player alone looks at. */
  #reviewed: number | null = null;
  /** In a room, how far the listeners have been told of the game. */
  #told: Mark | null = null;

  constructor() {
    super();
    new EntityController(this);
    this.storageKey = null;
    this.opponent = 'human';
    this.strength = 'medium';
    this.side = 'white';
  }

  /**
   * The game on the board. A new game, an opened save and an undo may each put another here. Set it
   * to a replica's game, or to its room: the board then shows that room's games.
   */
  get game(): Game {
    return (this.#game = this.#system?.game ?? this.#game);
  }

  set game(value: Game | QuoridorSystem) {
    if (value instanceof QuoridorSystem) this.#system = value;
    else [this.#system, this.#game] = [null, value];
    this.requestUpdate();
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#hasGame) return nothing;
    this.#notePosition();
    const { game, wording } = this;
    const hand = this.#hand;
    const hinted = spotOf(this.#extras.hint);
    const scene = sceneOf(
      { game, viewer: this.#viewer, movesShown: this.#movesShown, hinted, say: this.#say },
      () => this.#previews.of(game, hand.wall, wording),
    );
    const advice = this.#extras.message();
    return html`
      ${this.#notice()}
      <div class="table">
        ${status(scene)} ${players(scene)} ${board(scene, hand)}
        ${messages(scene, hand, wording, this.#referee.complaint, advice)} ${tools(scene, hand)}
        ${record(scene, (count) => this.#show(count))}
        <div class="controls">
          ${this.#isLocal ? this.#actions(scene) : this.#roomActions(scene)}
          ${this.#extras.buttons()}
        </div>
      </div>
      ${this.#modal.render(wording)} ${this.#extras.render()}
    `;
  }

  protected override updated(): void {
    if (this.#isNewPosition) revealShownMove(this.renderRoot);
    if (this.renderRoot.querySelector('.board:focus-within')) {
      const cursor = this.renderRoot.querySelector<SVGElement>('.tile[tabindex="0"]');
      cursor?.focus({ preventScroll: true });
    }
    const told = this.#told;
    this.#told = this.#hasGame && this.game.$world.isView ? markOf(this.game) : null;
    if (told && told.game === this.#told?.game) tellSince(this, told);
  }

  /** A room has none while its players are in the lobby. */
  get #hasGame(): boolean {
    return this.#system ? !!this.#system.game : !this.#game.$deleted;
  }

  get #isLocal(): boolean {
    return this.#hasGame && !this.game.$world.isView;
  }

  get #viewer(): User | null {
    const { opponent, side } = this.#extras.choice;
    return viewerOf(this.game, opponent === 'computer' ? COLORS[side] : null);
  }

  get #isToMoveHere(): boolean {
    const viewer = this.#hasGame ? this.#viewer : null;
    return viewer ? viewer === this.game.toMove : this.#isLocal;
  }

  get #movesShown(): number {
    return this.#reviewed ?? this.game.movesShown;
  }

  /** A replica cannot be written to, and the other player may be looking at another position. */
  #show(count: number): void {
    const { game } = this;
    if (!game.$world.isView) return game.show(count);
    this.#reviewed = count < game.moves.length ? count : null;
    this.requestUpdate();
  }

  #notePosition(): void {
    const { game } = this;
    const [last, count] = this.#position;
    if (game !== last || game.moves.length !== count) this.#reviewed = null;
    const position = [game, game.moves.length, this.#movesShown, game.status];
    this.#isNewPosition = position.some((part, index) => part !== this.#position[index]);
    this.#position = position;
    if (!this.#isNewPosition) return;
    this.#hand.reset();
    this.#previews.reset();
    this.#referee.forget();
  }

  #notice(): unknown {
    return notice(
      this.#saving.notice,
      (key, values) => this.#say(key === 'blocked' ? 'notSaved' : key, values),
      () => this.#saving.tell(null),
    );
  }

  #actions({ game, viewer, playing, winners, say }: Scene): TemplateResult {
    const undo = (): void => this.#referee.attempt(() => (this.game = undone(game, viewer)));
    const isUnderWay = canTakeBack(game) && game.winners.length === 0;
    const restart = (): void =>
      isUnderWay ? this.#ask('giveUp', 'startAgain', this.#restart) : this.#restart();
    return html`<div class="actions">
      ${button({ icon: 'undo', text: say('undo'), enabled: canUndo(game, viewer), act: undo })}
      ${button({ icon: 'flag', text: say('resign'), enabled: playing, act: this.#resign })}
      ${button({ icon: 'plus', text: say('newGame'), primary: winners.length > 0, act: restart })}
    </div>`;
  }

  /** In a room nothing can be taken back, so resigning asks first. */
  #roomActions({ playing, say }: Scene): TemplateResult {
    return html`<div class="actions">
      ${button({ icon: 'flag', text: say('resign'), enabled: playing, act: () => this.#ask('askResign', 'resign', this.#resign) })}
    </div>`;
  }

  #ask(title: Parameters<Say>[0], yes: Parameters<Say>[0], act: () => void): void {
    const say = this.#say;
    ask(this.#modal, { title: say(title), no: say('keepPlaying'), yes: say(yes) }, act);
  }

  readonly #resign = (): void => this.#play((game) => game.$world.send(game, 'resign'));

  readonly #restart = (): void => {
    const [white, black] = this.game.players;
    this.game = newGame(white && black && [white.name, black.name]);
  };

  /** The model would play on from the latest position, which the player cannot see in review. */
  #play(send: (game: Game) => Promise<Outcome<boolean>>): void {
    const { game } = this;
    if (this.#movesShown < game.moves.length) this.#referee.complain(this.#say('reviewing'));
    else void this.#telling(() => this.#referee.heed(() => send(game)));
  }

  #telling<Sent>(send: () => Sent): Sent {
    const mark = markOf(this.game);
    const sent = send();
    // On one screen the step has been made by now.
    if (this.#isLocal) tellSince(this, mark);
    return sent;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-quoridor': QuoridorElement;
  }
}
