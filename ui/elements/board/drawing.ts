// Draws a board's squares, and the choices below it.

import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Entity } from 'ruleloom/runtime';
import type { Label, Wording } from '../../base/labels.js';
import { watched } from '../../base/watched.js';
import type { Spot } from '../grid-keys.js';
import { asList } from '../members.js';
import { fieldOf, shapeOf } from '../table/columns.js';
import { formatFor } from '../values.js';
import type { Coordinate, Grid } from './grid.js';
import type { Choice, Draft, Pick } from './moves.js';

const SQUARE: Label = ['board.square', '{column}{row}'];
const PLACE: Label = ['board.place', 'Row {row}, column {column}'];
const TARGET: Label = ['board.target', 'legal move'];
const CHOOSE: Label = ['board.choose', 'Choose'];
const CANCEL: Label = ['board.cancel', 'Cancel'];

/** Longer content is set small. */
const LONGEST_SYMBOL = 2;
const characters = new Intl.Segmenter();

export interface Scene {
  readonly grid: Grid;
  readonly draft: Draft;
  readonly cursor: Spot;
  readonly wording: Wording;
  readonly textOf: (cell: Entity) => string;
  readonly describe: (cell: Entity) => string;
  readonly renderCell: ((cell: Entity) => unknown) | null;
}

/** A Boolean is a dot where it is true, and is read out by its member's name. */
export function contentOf(
  grid: Grid,
  key: string | null,
  wording: Wording,
  locale: string | undefined,
): Record<'textOf' | 'describe', (cell: Entity) => string> {
  const field = key ? fieldOf({ key }, shapeOf(null, null, grid.cells), wording, locale) : null;
  const text = (cell: Entity, ifTrue = ''): string => {
    const value = field?.read(cell) ?? false;
    if (typeof value === 'boolean') return value ? ifTrue : '';
    return field!.format(value);
  };
  return { textOf: (cell) => text(cell, '●'), describe: (cell) => text(cell, field?.label) };
}

/** `e4` where columns are letters and rows are numbers. */
function nameOf(row: Coordinate, column: Coordinate, wording: Wording): string {
  const isAlgebraic = typeof row === 'number' && /^\p{L}{1,2}$/u.test(String(column));
  return wording.say(isAlgebraic ? SQUARE : PLACE, { row, column });
}

function square(scene: Scene, cell: Entity | null, row: number, column: number): unknown {
  const { grid, draft, cursor, wording, renderCell } = scene;
  const text = cell ? scene.textOf(cell) : '';
  const description = cell ? scene.describe(cell) : '';
  const target = cell !== null && draft.targets.has(cell);
  const selected = cell !== null && draft.cells.includes(cell);
  const odd = grid.isOdd(row, column);
  const kinds = { cell: true, odd, target, selected, hole: !cell };
  const name = nameOf(grid.rows[row]!, grid.columns[column]!, wording);
  const words = !renderCell && [...characters.segment(text)].length > LONGEST_SYMBOL;
  return html`<div
    role="gridcell"
    class=${classMap({ ...kinds, bare: !description })}
    part=${Object.entries(kinds)
      .flatMap(([kind, is]) => (is ? kind : []))
      .join(' ')}
    tabindex=${row === cursor.row && column === cursor.column ? 0 : -1}
    aria-label=${[name, description, target && wording.say(TARGET)].filter(Boolean).join(', ')}
    aria-selected=${selected ? 'true' : nothing}
    aria-disabled=${cell ? nothing : 'true'}
    data-row=${row}
    data-column=${column}
  >
    <span class=${classMap({ content: true, words })} part="content">
      ${cell && renderCell ? watched([cell, renderCell], () => renderCell(cell)) : text}
    </span>
  </div>`;
}

export function squares(scene: Scene): unknown {
  return scene.grid.squares.map(
    (line, row) =>
      html`<div role="row">${line.map((cell, column) => square(scene, cell, row, column))}</div>`,
  );
}

export function coordinates({ rows, columns }: Grid): unknown {
  const axis = (name: string, values: readonly Coordinate[]): unknown =>
    html`<div class=${name} part="coordinates" aria-hidden="true">
      ${values.map((value) => html`<span>${value}</span>`)}
    </div>`;
  return [axis('rows', rows), axis('columns', columns)];
}

function choiceText(pick: Choice, { grid, wording }: Scene): string {
  if (pick.kind !== 'argument') return wording.name(pick.value);
  const route = asList(pick.value) as readonly Entity[];
  if (route.length === 0) return '–';
  if (!route.every((step) => grid.cellOf(step) === step)) {
    return formatFor(pick.type, wording)(pick.value);
  }
  return route
    .map((cell) => grid.coordinatesOf(cell))
    .map(({ row, column }) => nameOf(row, column, wording))
    .join(' → ');
}

/** `choose` gets null for Cancel. */
export function choices(scene: Scene, choose: (pick: Pick | null) => void): unknown {
  const { draft, wording } = scene;
  const [first] = draft.choices;
  if (!first) return nothing;
  return html`<div class="choices" part="choices" role="group" aria-labelledby="question">
    <span class="question" id="question">
      ${first.kind === 'argument' ? wording.name(first.name) : wording.say(CHOOSE)}
    </span>
    ${draft.choices.map(
      (pick) =>
        html`<button type="button" part="choice" @click=${() => choose(pick)}>
          ${choiceText(pick, scene)}
        </button>`,
    )}
    <button type="button" class="quiet" part="cancel" @click=${() => choose(null)}>
      ${wording.say(CANCEL)}
    </button>
  </div>`;
}
