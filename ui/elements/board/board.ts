// `<rl-board>`. It knows no game: it asks the model what is legal, and why the rest is not.

import { html, nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Entity } from 'ruleloom/runtime';
import { isEntity } from '../../../runtime/entity.js';
import { announceRefusal, fire, type RefusalNotice } from '../../base/events.js';
import type { Label } from '../../base/labels.js';
import { localeOf } from '../../base/surroundings.js';
import { controls, theme } from '../../base/theme.js';
import { clamped, spotAfter, type Spot } from '../grid-keys.js';
import { Kept } from '../kept.js';
import { listFrom } from '../members.js';
import { faultStyles, ModelElement, namesIn } from '../model-element.js';
import { choices, contentOf, coordinates, squares, type Scene } from './drawing.js';
import { Grid, type Corner } from './grid.js';
import {
  addressesOf,
  Draft,
  movesOf,
  type Address,
  type BoardMove,
  type Move,
  type Pick,
} from './moves.js';
import { reasonFor } from './reasons.js';
import { boardStyles } from './styles.js';

const NAME: Label = ['board.label', 'Board'];
const NO_START: Label = ['board.noStart', 'No move starts there'];
const NO_TARGET: Label = ['board.noTarget', 'That is not a legal move'];

interface Position {
  readonly grid: Grid;
  readonly addresses: readonly Address[];
  readonly moves: readonly Move[];
}

/**
 * A grid of a model's cells. The user picks a cell, or a piece and then a cell, and then any further
 * arguments; the board marks what `world.options` allows, and gives the model's reason for the rest.
 *
 * @tag rl-board
 * @fires {CustomEvent<BoardMove>} rl-move - The user made a move.
 * @fires {CustomEvent<RefusalNotice>} rl-refusal - The user picked an illegal cell. The board shows the reason itself unless this is cancelled, as `<rl-refusal>` does.
 * @csspart grid - The squares together.
 * @csspart cell - Each square.
 * @csspart odd - Every other square, from the origin on.
 * @csspart hole - A square for which the model has no cell.
 * @csspart target - A cell that can be picked now.
 * @csspart selected - A cell that has been picked.
 * @csspart content - What is in a cell.
 * @csspart coordinates - The names of the rows, and of the columns.
 * @csspart choices - The further choices of a move.
 * @csspart choice - Each of their buttons.
 * @csspart cancel - The button that drops the move.
 * @csspart reason - Why the last pick was illegal.
 * @cssprop [--rl-cell-size=4rem] - The largest side of a square. They shrink to fit.
 * @cssprop --rl-cell - The colour of the squares.
 * @cssprop --rl-cell-alternate - The colour of every other square, for a chequered board.
 * @cssprop --rl-board - The colour of the lines.
 * @cssprop [--rl-board-gap=1px] - The width of the lines.
 * @cssprop --rl-target - The colour that marks what can be picked.
 */
export class BoardElement<Cell extends Entity = Entity> extends ModelElement {
  static readonly tag = 'rl-board';
  static override properties: PropertyDeclarations = {
    of: {},
    end: {},
    cells: { attribute: false },
    row: {},
    column: {},
    content: {},
    renderCell: { attribute: false },
    describeCell: { attribute: false },
    event: {},
    origin: {},
    coordinates: { type: Boolean },
    label: {},
  };
  static override styles = [theme, controls, faultStyles, boardStyles];

  /** The class of its cells. */
  declare of: string | null;
  /** The end or derived list of its entity that holds the cells, in place of a class. */
  declare end: string | null;
  /** Its cells, in place of either. */
  declare cells: Iterable<Cell> | null;
  /** The member that gives a cell's row, if not `row`: a number, a text or an enum. */
  declare row: string | null;
  /** The member that gives a cell's column, if not `column`. */
  declare column: string | null;
  /** The member or path, such as `piece.symbol`, that gives what is in a cell. */
  declare content: string | null;
  /** Draws what is in a cell: text, a node or a Lit template. */
  declare renderCell: ((cell: Cell) => unknown) | null;
  /** Says what is in a cell, for screen readers, in place of `content`. Empty for an empty cell. */
  declare describeCell: ((cell: Cell) => string) | null;
  /** The events that it sends: its entity's, or those of cells or pieces. Without it, all of its entity's. */
  declare event: string | null;
  /** Where the first row and column meet, if not at the top left. */
  declare origin: Corner | null;
  /** Names the rows and columns along the edges. */
  declare coordinates: boolean;
  /** Its name for screen readers. */
  declare label: string | null;

  readonly #position = new Kept<Position>(this);
  #picks: readonly Pick[] = [];
  #cursor: Spot = { row: 0, column: 0 };
  /** It is shown until the next pick or step. */
  #complaint: { readonly notice: RefusalNotice; readonly position: Position } | null = null;
  #wantsFocus = false;

  constructor() {
    super();
    this.of = this.end = this.cells = this.row = this.column = this.content = null;
    this.renderCell = this.describeCell = this.event = this.origin = this.label = null;
    this.coordinates = false;
  }

  protected override updated(): void {
    if (!this.#wantsFocus) return;
    this.#wantsFocus = false;
    const choice = this.renderRoot.querySelector<HTMLElement>('[part=choice]');
    (choice ?? this.#cursorSquare())?.focus();
  }

  protected override draw(): unknown {
    const position = this.#current();
    const { grid } = position;
    if (grid.cells.length === 0) return nothing;
    const { wording } = this;
    const cursor = {
      row: clamped(this.#cursor.row, 0, grid.rows.length - 1),
      column: clamped(this.#cursor.column, 0, grid.columns.length - 1),
    };
    const renderCell = this.renderCell as Scene['renderCell'];
    const { textOf, describe: byContent } = contentOf(grid, this.content, wording, localeOf(this));
    const describe = (this.describeCell as Scene['describe'] | null) ?? byContent;
    const draft = this.#draftIn(position);
    const scene = { grid, draft, cursor, wording, renderCell, textOf, describe };
    const notice = this.#complaint?.position === position && this.#complaint.notice;
    const reason =
      notice && html`<p class="reason" part="reason">${wording.reason(notice.message)}</p>`;
    return html`<div
      class="board"
      .style=${`--columns: ${grid.columns.length}`}
      @keydown=${this.#escape}
    >
      <div
        role="grid"
        part="grid"
        aria-label=${this.label ?? wording.say(NAME)}
        @click=${this.#click}
        @keydown=${this.#press}
        @focusin=${this.#enter}
      >
        ${squares(scene)}
      </div>
      ${this.coordinates ? coordinates(grid) : nothing}
      <div class="below">
        ${choices(scene, (pick) => this.#advance(pick && this.#draftIn(this.#current()).with(pick)))}
        <div role="alert">${notice ? keyed(notice, reason) : nothing}</div>
      </div>
    </div>`;
  }

  #current(): Position {
    const { boundWorld: world, boundEntity: owner, boundSender: by, cells: list, end, of } = this;
    const { row, column, content, origin, event } = this;
    const inputs = [world, owner, by, list, end, of, row, column, content, origin, event];
    return this.#position.get(inputs, () => {
      const listed = listFrom({ list, end, of }, world, owner);
      if (!listed.every(isEntity)) throw new TypeError('Its cells must be entities');
      if (origin && !/^(top|bottom)-(left|right)$/.test(origin)) {
        throw new TypeError(`Its origin is a corner, such as bottom-left, not "${origin}"`);
      }
      const grid = new Grid(
        listed.filter((cell) => !cell.$deleted),
        { row: row ?? 'row', column: column ?? 'column', content, origin: origin ?? 'top-left' },
      );
      const addresses = addressesOf(grid, owner, namesIn(event));
      return { grid, addresses, moves: movesOf(grid, addresses, by) };
    });
  }

  /** What has been picked stands for as long as it leads to a move. */
  #draftIn({ moves }: Position): Draft {
    const draft = new Draft(moves, this.#picks);
    if (draft.moves.length > 0) return draft;
    this.#picks = [];
    return new Draft(moves);
  }

  #cursorSquare(): HTMLElement | null {
    return this.renderRoot.querySelector('.cell[tabindex="0"]');
  }

  readonly #enter = (event: Event): void => {
    const spot = spotOf(event);
    if (spot) this.#cursor = spot;
    this.requestUpdate();
  };

  readonly #click = (event: Event): void => {
    const spot = spotOf(event);
    if (spot) this.#pick((this.#cursor = spot));
  };

  readonly #press = (event: KeyboardEvent): void => {
    const from = spotOf(event);
    if (!from) return;
    const { rows, columns } = this.#current().grid;
    const to = spotAfter(event, from, {
      rows: rows.length,
      columns: columns.length,
      page: rows.length,
    });
    const selector = to && `[data-row="${to.row}"][data-column="${to.column}"]`;
    if (selector) this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') this.#pick(from);
    else return;
    event.preventDefault();
  };

  readonly #escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || this.#picks.length === 0) return;
    event.preventDefault();
    this.#advance(null);
  };

  #pick({ row, column }: Spot): void {
    const position = this.#current();
    const cell = position.grid.squares[row]?.[column];
    if (!cell) return;
    const draft = this.#draftIn(position);
    const pick: Pick = { kind: 'cell', value: cell };
    if (draft.targets.has(cell)) return this.#advance(draft.with(pick));
    if (draft.cells.includes(cell)) return this.#advance(null);

    // The user may have thought better of the last cell, or of the whole move.
    const lastTarget = new Draft(position.moves, draft.picks.slice(0, draft.cells.length - 1));
    const earlier = [lastTarget, new Draft(position.moves)].find(({ targets }) =>
      targets.has(cell),
    );
    if (earlier) return this.#advance(earlier.with(pick));
    if (position.addresses.length === 0) return;
    const meant = draft.targets.size > 0 || draft.cells.length === 0 ? draft : lastTarget;
    const cells = [...meant.cells, cell];
    const refusal = reasonFor({ ...position, near: meant.moves, cells, by: this.boundSender });
    const message = this.wording.say(cells.length > 1 ? NO_TARGET : NO_START);
    this.#complain(refusal ?? { message, entity: cell });
  }

  /** Null drops what has been picked. */
  #advance(draft: Draft | null): void {
    const move = draft?.finished;
    this.#picks = draft && !move ? draft.picks : [];
    this.#complaint = null;
    this.#wantsFocus = this.matches(':focus-within') || Boolean(draft?.choices.length);
    this.requestUpdate();
    if (move) void this.#play(move);
  }

  async #play({ address: { entity, event }, args }: Move): Promise<void> {
    const world = entity.$world;
    const by = this.boundSender;
    const send = () => world.send(entity, event.name, args);
    const { refusal } = await (by ? world.as(by, send) : send());
    if (refusal) this.#complain(refusal);
    else fire<BoardMove>(this, 'rl-move', { entity, event: event.name, args });
  }

  #complain(notice: RefusalNotice): void {
    this.#complaint = announceRefusal(this, notice) ? null : { notice, position: this.#current() };
    this.requestUpdate();
  }
}

function spotOf(event: Event): Spot | null {
  const square = (event.target as Element).closest<HTMLElement>('.cell[data-row]');
  return square && { row: Number(square.dataset['row']), column: Number(square.dataset['column']) };
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-board': BoardElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-move': CustomEvent<BoardMove>;
  }
}
