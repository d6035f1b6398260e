// `<rl-table>`.

import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entity } from 'ruleloom/runtime';
import { isEntity } from '../../../runtime/entity.js';
import { isSame } from '../../../runtime/values/plain.js';
import { fire } from '../../base/events.js';
import type { Label } from '../../base/labels.js';
import { localeOf } from '../../base/surroundings.js';
import { controls, theme } from '../../base/theme.js';
import { spotAfter, type Spot } from '../grid-keys.js';
import { iconStyles } from '../icons.js';
import { classHeld, listFrom, memberNamed, typeOfMember } from '../members.js';
import { faultStyles, ModelElement } from '../model-element.js';
import { Arrangement } from './arrangement.js';
import { bodyCell, headerCell, type CellPlace } from './cells.js';
import { shapeOf, type Field } from './columns.js';
import { controlIn, Cursor, isFromControl, spotOf } from './cursor.js';
import { Layout, SAMPLE_SIZE, type Columns } from './layout.js';
import { Picks } from './picks.js';
import { tableStyles } from './styles.js';
import { BUSY, toolbar } from './toolbar.js';
import { Viewport } from './viewport.js';

const NAME: Label = ['table.label', 'Table'];
const EMPTY: Label = ['table.empty', 'Nothing here yet'];
const NO_MATCH: Label = ['table.noMatch', 'Nothing matches'];

/** The `detail` of `rl-select`. */
export interface TableSelection<Row = unknown> {
  /** The row that the user chose, if it is an entity. */
  readonly entity: Entity | null;
  readonly row: Row;
  /** All rows that are now selected. */
  readonly selection: readonly Row[];
}

/**
 * A sortable, filterable table of a class's entities, of an end, or of any list. It draws only the
 * rows in sight, and redraws only the cells that change.
 *
 * @tag rl-table
 * @fires {CustomEvent<TableSelection>} rl-select - The user chose a row.
 * @slot toolbar - Controls beside the filter.
 * @slot empty - Shown when there are no rows.
 * @csspart toolbar - The line above the grid.
 * @csspart filter - The filter's input.
 * @csspart count - The number of rows.
 * @csspart frame - The box round the grid.
 * @csspart header - Each column's heading.
 * @csspart row - Each row.
 * @csspart selected - A selected row.
 * @csspart cell - Each cell.
 * @csspart column-title - The heading and cells of the column `title`, and likewise for each key.
 * @cssprop [--rl-table-height=32rem] - The most that it grows to.
 * @cssprop --rl-table-row-height - The height of every row.
 */
export class TableElement<Row = Entity> extends ModelElement {
  static readonly tag = 'rl-table';
  static override properties: PropertyDeclarations = {
    of: {},
    end: {},
    rows: { attribute: false },
    columns: {},
    sort: {},
    filter: {},
    noFilter: { attribute: 'no-filter', type: Boolean },
    label: {},
    multiple: { type: Boolean },
    selection: { attribute: false },
    selected: { attribute: false, noAccessor: true },
  };
  static override styles = [theme, controls, iconStyles, faultStyles, tableStyles];

  /** The class or interface whose entities it lists. */
  declare of: string | null;
  /** An end or derived list of its entity, to list in place of a class. */
  declare end: string | null;
  /** Any entities or plain objects, to list in place of either. Give a new list for each change. */
  declare rows: Iterable<Row> | null;
  /** Members or paths, as in `title author.name`; as a property, also a list with `Column`s. */
  declare columns: Columns<Row> | null;
  /** The key of the column that it is sorted by, after a `-` if descending. */
  declare sort: string | null;
  /** Words that must all occur in a row, whatever their case and accents. */
  declare filter: string | null;
  /** Leaves out the line with the filter's input. */
  declare noFilter: boolean;
  /** Its name for screen readers, if not that of its class or end. */
  declare label: string | null;
  /** Several rows can be selected: a click adds or removes one, and with Shift a stretch. */
  declare multiple: boolean;
  /** The selected rows. */
  declare selection: readonly Row[];

  readonly #layout = new Layout();
  readonly #arrangement = new Arrangement(() => this.requestUpdate());
  readonly #viewport = new Viewport(this);
  readonly #cursor = new Cursor();
  readonly #picks = new Picks<Row>(this);
  /** What it lists. Rows of something else must not linger while the new ones are sorted. */
  #subject: unknown = null;
  #wantsFocus = false;

  constructor() {
    super();
    this.of = this.end = this.rows = this.columns = this.sort = this.filter = this.label = null;
    this.noFilter = this.multiple = false;
    this.selection = [];
  }

  /** The selected row; of several, the latest. */
  get selected(): Row | null {
    return this.selection.at(-1) ?? null;
  }

  set selected(row: Row | null) {
    this.selection = row == null ? [] : [row];
  }

  /** All its rows that pass the filter, in the order shown. */
  get shownRows(): readonly Row[] {
    return this.#arrangement.rows as readonly Row[];
  }

  /** Scrolls to a row. False if it is not among `shownRows`. */
  reveal(row: Row): boolean {
    const index = this.shownRows.indexOf(row);
    if (index >= 0) this.#viewport.reveal(index);
    return index >= 0;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#arrangement.stop();
  }

  protected override update(changed: PropertyValues): void {
    // A row that moves or goes takes the focus with it.
    if (this.shadowRoot?.activeElement?.closest('[role=grid]')) this.#wantsFocus = true;
    super.update(changed);
    if (!this.isConnected) this.#arrangement.stop();
  }

  protected override updated(changed: PropertyValues): void {
    const cell = this.#activeCell;
    if (this.#wantsFocus && !cell?.matches(':focus-within')) cell?.focus({ preventScroll: true });
    this.#wantsFocus = false;
    if (changed.has('sort') || changed.has('filter')) {
      if (changed.get('sort') !== undefined || changed.get('filter') !== undefined) {
        this.#viewport.reveal(0);
      }
    }
  }

  protected override draw(): unknown {
    const source = this.#arrange();
    const { rows, isSettled } = this.#arrangement;
    const { fields, tracks } = this.#layout;
    const { wording } = this;
    const subject = this.end ?? this.of;
    this.#viewport.count = rows.length;
    this.#cursor.follow(rows, fields.length);

    const headers = fields.map((field, at) => headerCell(this.#place(0, at), this.#orderOf(field)));
    const whyEmpty = source.length > 0 ? wording.say(isSettled ? NO_MATCH : BUSY) : null;
    return html`${this.noFilter ? nothing : toolbar(this, wording, { shown: rows.length, total: source.length, isSettled })}
      <div class="frame" part="frame">
        <div
          role="grid"
          aria-label=${this.label ?? (subject ? wording.name(subject) : wording.say(NAME))}
          aria-rowcount=${rows.length + 1}
          aria-multiselectable=${this.multiple ? 'true' : nothing}
          aria-busy=${isSettled ? nothing : 'true'}
          .style=${`--tracks: ${tracks}`}
          @scroll=${this.#viewport.measure}
          @focusin=${this.#enter}
          @keydown=${this.#press}
          @click=${this.#click}
        >
          <div role="row" class="head" aria-rowindex="1">${headers}</div>
          <div role="none" class="body" .style=${`height: ${this.#viewport.bodyHeight}px`}>
            ${this.#rows(source)}
          </div>
        </div>
        <div class="empty" ?hidden=${rows.length > 0}>
          ${whyEmpty ?? html`<slot name="empty">${wording.say(EMPTY)}</slot>`}
        </div>
      </div>`;
  }

  /** Brings the columns and the order up to date, and gives all rows. */
  #arrange(): readonly unknown[] {
    const { boundWorld: world, end, of, rows: list } = this;
    const owner = end && !list ? this.boundEntity : null;
    const source = listFrom({ list, end, of }, world, owner);
    const sample = source.slice(0, SAMPLE_SIZE);
    const held = owner && classHeld(typeOfMember(memberNamed(owner, end!)));
    const shape = shapeOf(world, held ?? of, sample);
    const locale = localeOf(this);
    this.#layout.update(this.columns, shape, sample, this.wording, locale);

    const subject = [shape.world, owner, end, of];
    if (!isSame(subject, this.#subject)) {
      this.#arrangement.stop();
      this.#arrangement.rows = [];
      this.#subject = subject;
    }
    const { fields } = this.#layout;
    const sortBy = fields.find((field) => this.#orderOf(field) !== 'none') ?? null;
    if (this.sort && !sortBy && source.length > 0) {
      const keys = fields.map(({ key }) => key).join(', ');
      throw new TypeError(`It cannot sort by "${this.sort}". Its columns are ${keys}`);
    }
    const isDescending = sortBy !== null && this.#orderOf(sortBy) === 'descending';
    const filter = this.filter?.trim() ?? '';
    this.#arrangement.update(source, { fields, sortBy, isDescending, filter, locale });
    return source;
  }

  #rows(source: readonly unknown[]): unknown {
    const { rows } = this.#arrangement;
    const indexes = new Set(this.#viewport.indexes);
    if (this.#cursor.row > 0) indexes.add(this.#cursor.row - 1);
    // A list may hold one item twice, and keys must differ.
    const seen = new Set<unknown>();
    const keyOf = (index: number): unknown =>
      seen.has(rows[index]) ? {} : (seen.add(rows[index]), rows[index]);
    return repeat(
      [...indexes].sort((a, b) => a - b),
      keyOf,
      (index) => this.#row(rows[index], index, isEntity(rows[index]) || source),
    );
  }

  #row(row: unknown, index: number, version: unknown): unknown {
    const isSelected = this.#picks.has(row);
    return html`<div
      role="row"
      part=${isSelected ? 'row selected' : 'row'}
      aria-rowindex=${index + 2}
      aria-selected=${isSelected ? 'true' : 'false'}
      .style=${`top: ${this.#viewport.topOf(index)}px`}
    >
      ${this.#layout.fields.map((_, at) => bodyCell(this.#place(index + 1, at), row, version))}
    </div>`;
  }

  #place(row: number, column: number): CellPlace {
    const { fields, alignments } = this.#layout;
    const isActive = row === this.#cursor.row && column === this.#cursor.column;
    return { field: fields[column]!, align: alignments[column]!, isActive };
  }

  #orderOf({ key }: Field): 'ascending' | 'descending' | 'none' {
    if (this.sort === key) return 'ascending';
    return this.sort === `-${key}` ? 'descending' : 'none';
  }

  get #activeCell(): HTMLElement | null {
    return this.#cellAt(this.#cursor);
  }

  #cellAt({ row, column }: Spot): HTMLElement | null {
    const line = this.renderRoot.querySelector(`[aria-rowindex="${row + 1}"]`);
    return (line?.children[column] as HTMLElement | undefined) ?? null;
  }

  readonly #enter = (event: Event): void => {
    const spot = spotOf(event);
    if (!spot || (spot.row === this.#cursor.row && spot.column === this.#cursor.column)) return;
    this.#cursor.moveTo(spot, this.shownRows);
    this.requestUpdate();
  };

  readonly #click = (event: MouseEvent): void => {
    const spot = spotOf(event);
    if (spot && !isFromControl(event)) this.#activate(spot, event.shiftKey);
  };

  readonly #press = (event: KeyboardEvent): void => {
    const cursor = this.#cursor;
    const cell = this.#activeCell;
    if (isFromControl(event)) {
      if (event.key === 'Escape' && !event.defaultPrevented) cell?.focus();
      return;
    }
    const rows = this.shownRows;
    const { page } = this.#viewport;
    const columns = this.#layout.fields.length;
    const spot = spotAfter(event, cursor, { rows: rows.length + 1, columns, page });
    const control = cell && ['Enter', 'F2'].includes(event.key) && controlIn(cell);
    const isAll = event.key === 'a' && (event.ctrlKey || event.metaKey);
    if (spot) this.#moveTo(spot);
    else if (control) control.focus();
    else if (event.key === 'Enter' || event.key === ' ') this.#activate(cursor, event.shiftKey);
    else if (isAll && this.multiple && rows.length > 0) this.#select(rows.at(-1)!, [...rows]);
    else return;
    event.preventDefault();
  };

  #moveTo(spot: Spot): void {
    const isSideways = spot.row === this.#cursor.row;
    this.#cursor.moveTo(spot, this.shownRows);
    if (spot.row > 0 || !isSideways) this.#viewport.reveal(Math.max(0, spot.row - 1));
    this.#viewport.revealColumn(this.#cellAt({ row: 0, column: spot.column }));
    this.requestUpdate();
  }

  #activate({ row, column }: Spot, isStretch: boolean): void {
    if (row === 0) return this.#sortBy(this.#layout.fields[column]!);
    this.#select(this.shownRows[row - 1]!, this.#picks.after(row - 1, isStretch));
  }

  #sortBy(field: Field): void {
    const next = { none: field.key, ascending: `-${field.key}`, descending: null };
    if (field.sortable) this.sort = next[this.#orderOf(field)];
  }

  #select(row: Row, chosen: readonly Row[]): void {
    const selection = chosen.filter((one) => !(isEntity(one) && one.$deleted));
    this.#picks.anchor = row;
    this.selection = selection;
    fire<TableSelection>(this, 'rl-select', { entity: isEntity(row) ? row : null, row, selection });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rl-table': TableElement;
  }
  interface GlobalEventHandlersEventMap {
    'rl-select': CustomEvent<TableSelection>;
  }
}
