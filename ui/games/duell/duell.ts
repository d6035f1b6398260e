// `<rl-duell>`. It holds no rule: it asks the model what is legal, and shows the answer.

import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from 'ruleloom/runtime';
import { sentenceOf, type Advice } from '../../../games/duell/classic-words.js';
import { positionOf, tournamentAt } from '../../../games/duell/position.js';
import { SaveSlot } from '../../../games/duell/save.js';
import { newTournament, type SetUp } from '../../../games/duell/setup.js';
import { Computer, DuellRoom, Level, type Tournament } from '../../../generated/duell/index.js';
import { WordedElement } from '../../base/worded-element.js';
import { EntityController } from '../../elements/entity-controller.js';
import { backdropStyles } from '../parts/backdrop-styles.js';
import { button } from '../parts/buttons.js';
import { ComputerTurns } from '../parts/computer-turns.js';
import { Dropping } from '../parts/dropping.js';
import { extraStyles } from '../parts/extra-styles.js';
import { Filing } from '../parts/filing.js';
import { Following } from '../parts/following.js';
import { frameStyles } from '../parts/frame-styles.js';
import { kitStyles } from '../parts/kit-styles.js';
import { Modal } from '../parts/modal.js';
import { notice } from '../parts/notice.js';
import { panelStyles } from '../parts/panel-styles.js';
import { Saving } from '../parts/saving.js';
import { board } from './board.js';
import { resultCard, startCard, tossCard } from './cards.js';
import { computerSeat } from './computer.js';
import { actions, placeFocus, type Controls } from './controls.js';
import { hintFor, reasonForLastMove, type Hint } from './counsel.js';
import { moveIn, tellOf } from './events.js';
import { Hand } from './hand.js';
import { classicSpeakerOf, speakerOf } from './labels.js';
import { viewerOf } from './layout.js';
import { Motion } from './motion.js';
import { messages, players, record, status } from './panels.js';
import { Referee } from '../parts/referee.js';
import { choicesIn, sceneOf, type Choice, type Scene } from './scene.js';
import { boardStyles } from './styles/board.js';
import { cardStyles } from './styles/cards.js';
import { tableStyles } from './styles/table.js';

/** What is worked out, or asked for, once for each position. */
interface Moment {
  /** Values of which at least one differs in any other position. */
  readonly marks: readonly unknown[];
  readonly choices: readonly Choice[];
  readonly remark: Advice | null;
  hint: Hint | null;
  isResultShown: boolean;
}

/**
 * A tournament of Duell: against the computer, for two players at one screen, or for one player of
 * a room. It is light or dark as the page's `color-scheme` says.
 *
 * @tag rl-duell
 * @fires {CustomEvent<DuellMove>} rl-duell-move - Either player has moved.
 * @fires {CustomEvent<DuellRound>} rl-duell-round - A round has been won.
 * @fires {CustomEvent<DuellEnd>} rl-duell-end - The tournament is over.
 * @slot result - Stands under the result of a round or of the tournament.
 * @csspart table - The background, and all that lies on it.
 * @csspart board - The board.
 * @csspart square - A square. It may also be `key`, `movable`, `chosen`, `target`, `corner`, `hinted` or `last`.
 * @csspart die - A die at rest. It is also `south` or `north`.
 * @csspart start - The choice between a new tournament and a saved one.
 * @csspart toss - The toss, before a round's first move.
 * @csspart status - Whose turn it is, or who has won.
 * @csspart player - A player's name, score and captures.
 * @csspart score - The rounds that a player has won.
 * @csspart messages - What to do next, or the reason for a refusal.
 * @csspart routes - The buttons for two routes to a square.
 * @csspart remark - Why the classic player made its move.
 * @csspart hint - The classic player's hint.
 * @csspart thinking - The sign that the computer is thinking.
 * @csspart extras - The buttons for a hint and for files.
 * @csspart moves - The list of moves.
 * @csspart result - The result of a round or of the tournament, with the score.
 * @csspart notice - What went wrong with the browser's save.
 * @csspart dialog - The question before resigning, or what is wrong with a file.
 * @cssprop --rl-accent - The colour of the player to move, the main button and the focus.
 * @cssprop --rl-backdrop - The colour of the background.
 * @cssprop --rl-board - The colour of the frame.
 * @cssprop --rl-dark-square - The colour of half of the squares.
 * @cssprop --rl-light-square - The colour of the others.
 * @cssprop --rl-south-die - The colour of South's dice, whose pips are dark.
 * @cssprop --rl-north-die - The colour of North's dice, whose pips are light.
 * @cssprop --rl-hint - The colour of a hint's squares.
 */
export class DuellElement extends WordedElement {
  static readonly tag = 'rl-duell';
  static override styles = [
    frameStyles,
    panelStyles,
    extraStyles,
    kitStyles,
    backdropStyles,
    tableStyles,
    boardStyles,
    cardStyles,
  ];

  static override properties = {
    game: { attribute: false },
    storageKey: { attribute: 'storage-key' },
  };

  /** The key in `localStorage` that keeps a tournament on one screen. Without it, nothing is saved. */
  declare storageKey: string | null;

  /** It lies behind the start card until there is a tournament. */
  readonly #sample = newTournament(this.#setUpWith(Level.Classic)).room;
  #room: DuellRoom | null = this.#sample;
  #isAtStart = true;
  /** Who plays North in a tournament that is started or opened here. */
  #computer: Level | null = Level.Classic;
  #moment: Moment | null = null;
  #hadFocus = false;
  #isNewPosition = false;

  readonly #following = new Following(this, this.#room?.$world, (step) => this.#stepped(step));
  readonly #saving = new Saving<Tournament>(this, SaveSlot);
  readonly #motion = new Motion(this);
  readonly #turns = new ComputerTurns(
    this,
    computerSeat(() => (this.#isAtStart ? null : this.game)),
  );
  readonly #modal = new Modal(this);
  readonly #referee = new Referee(this, () => this.game && viewerOf(this.game));
  readonly #hand = new Hand(this, this.#referee);
  readonly #isLocal = (): boolean => this.game?.$world.isView === false;
  readonly #dropping = new Dropping(this, this.#isLocal, (file) => void this.#filing.read(file));
  readonly #filing = new Filing<Tournament, 'save'>(this, {
    files: () => import('../../../games/duell/files.js'),
    formats: () => [{ format: 'save', fileName: 'duell.txt', title: '', about: '' }],
    game: () => this.game,
    canOpen: this.#isLocal,
    open: (opened) =>
      (this.game = tournamentAt(positionOf(opened), this.#setUpWith(this.#computer))),
    wording: () => this.wording,
  });

  constructor() {
    super();
    new EntityController(this);
    this.storageKey = null;
  }

  /**
   * The tournament on the board, or null while its room has none. Set it to a tournament or a room,
   * local or a replica's: the board then shows that room's tournaments, with no start card. A new
   * tournament and an opened save each put another here.
   */
  get game(): Tournament | null {
    return this.#room?.tournament ?? null;
  }

  set game(value: Tournament | DuellRoom | null) {
    this.#room = value instanceof DuellRoom ? value : (value?.room ?? null);
    const north = this.game?.north;
    this.#computer = north instanceof Computer ? north.strength : null;
    // The browser's save is opened in the first update, and is only offered.
    if (this.hasUpdated) this.#isAtStart = false;
    this.#motion.play(null);
    this.#following.turnTo(this.#room?.$world);
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.#isAtStart = this.#room === this.#sample;
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  protected override render(): TemplateResult {
    const { game, wording } = this;
    const say = speakerOf(wording);
    if (!game) return html`<p class="empty" part="status" role="status">${say('noGame')}</p>`;
    const { choices, hint, remark } = this.#momentOf(game);
    const scene = sceneOf(game, this.#hand, { choices, hinted: hint?.way ?? null, say });
    const told = {
      complaint: this.#referee.complaint,
      hint: hint && sentenceOf(hint.advice, 'hint', classicSpeakerOf(wording)),
      remark: remark && sentenceOf(remark, 'did', classicSpeakerOf(wording)),
      thinking: this.#turns.message(wording),
    };
    return html`<div class="backdrop" part="table">
        ${notice(this.#saving.notice, say, () => this.#saving.tell(null))}
        <div class="stage">
          <div class="table" ?inert=${this.#isAtStart}>
            ${status(scene)} ${players(scene)}
            ${board(scene, this.#hand, this.#motion.move, this.#card(scene))}
            ${messages(scene, this.#hand, wording, told)} ${this.#extras(scene)} ${record(scene)}
            ${actions(scene, this.#controls(scene))}
          </div>
          ${this.#isAtStart ? this.#start(scene) : nothing}
        </div>
      </div>
      ${this.#modal.render(wording)} ${this.#filing.render(this.#dropping.isOver)}`;
  }

  protected override updated(): void {
    placeFocus(this.shadowRoot!, this.#hadFocus);
    const list = this.renderRoot.querySelector('ol');
    if (list && this.#isNewPosition) list.scrollTop = list.scrollHeight;
  }

  #stepped(step: Step): void {
    const move = moveIn(step);
    if (move || step.kind === 'undo') this.#motion.play(move);
    if (this.game) tellOf(step, this.game, this);
  }

  #momentOf(game: Tournament): Moment {
    const { round } = game;
    const marks = [round, round.moves.at(-1), round.ending, game.isOver];
    const old = this.#moment;
    this.#isNewPosition = !old || marks.some((mark, index) => mark !== old.marks[index]);
    if (old && !this.#isNewPosition) return old;
    this.#hand.reset();
    this.#referee.forget();
    const [choices, remark] = [choicesIn(game), reasonForLastMove(game)];
    return (this.#moment = { marks, choices, remark, hint: null, isResultShown: true });
  }

  #setUpWith(computer: Level | null): SetUp {
    const say = speakerOf(this.wording);
    return { names: [say(computer ? 'Human' : 'South'), say('North')], computer };
  }

  #start({ tournament, say }: Scene): TemplateResult {
    const choose = (computer: Level | null): void => {
      this.#computer = computer;
      this.requestUpdate();
    };
    return startCard(
      {
        computer: this.#computer,
        saved: this.#room === this.#sample || tournament.isOver ? null : tournament,
        choose,
        begin: () => (this.game = newTournament(this.#setUpWith(this.#computer))),
        resume: () => (this.game = tournament),
        open: this.#filing.open,
      },
      say,
    );
  }

  readonly #restart = (): void => {
    this.#isAtStart = true;
    this.requestUpdate();
  };

  #card(scene: Scene): unknown {
    const { tournament, round, chosen } = scene;
    if (this.#isAtStart || this.#motion.move) return nothing;
    if (!round.ending) return chosen ? nothing : tossCard(scene);
    if (!this.#moment?.isResultShown) return nothing;
    const declare = (event: 'playOn' | 'finish') => (): void =>
      void this.#referee.heed(() => tournament.$world.send(tournament, event));
    return resultCard(scene, {
      playOn: declare('playOn'),
      finish: declare('finish'),
      restart: tournament.$world.isView ? null : this.#restart,
      close: () => this.#showResult(false),
    });
  }

  #showResult(isShown: boolean): void {
    if (this.#moment) this.#moment.isResultShown = isShown;
    this.requestUpdate();
  }

  #controls({ tournament, round }: Scene): Controls {
    return {
      modal: this.#modal,
      resign: () => void this.#referee.heed(() => tournament.$world.send(round, 'resign')),
      restart: this.#restart,
      showResult: this.#moment?.isResultShown ? null : (): void => this.#showResult(true),
    };
  }

  #extras({ tournament, choices, say }: Scene): TemplateResult {
    const advise = (): void => {
      const hint = hintFor(tournament);
      if (this.#moment) this.#moment.hint = hint;
      this.#hand.cursor = hint?.way.to ?? null;
      this.#hand.hold(hint?.way.from.die ?? null);
    };
    return html`<div class="extras" part="extras">
      ${button({ icon: 'hint', text: say('hint'), enabled: choices.length > 0, act: advise })}
      ${this.#filing.buttons()}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-duell': DuellElement;
  }
}
