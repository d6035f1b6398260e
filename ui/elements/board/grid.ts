// Where a board's cells lie, and which cell an entity stands on.

import type { Entity } from 'ruleloom/runtime';
import { instanceOf, isEntity } from '../../../runtime/entity.js';
import { asList, memberNamed } from '../members.js';

export type Coordinate = string | number;
export type Corner = 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right';

/** Rows times columns. */
const MOST_SQUARES = 10_000;

export interface GridMembers {
  readonly row: string;
  readonly column: string;
  readonly content: string | null;
  readonly origin: Corner;
}

function coordinateOf(cell: Entity, name: string): Coordinate {
  const value: unknown = Reflect.get(cell, memberNamed(cell, name).name);
  if (typeof value === 'number' || typeof value === 'string') return value;
  throw new TypeError(`The ${name} of ${instanceOf(cell).label} must be a number or a text`);
}

/** An enum runs as declared, and letters as in a spreadsheet: `z` comes before `aa`. */
function axisOf(cells: readonly Entity[], name: string, isReversed: boolean): Coordinate[] {
  const member = cells[0] && memberNamed(cells[0], name);
  const type = member?.kind === 'attribute' || member?.kind === 'derived' ? member.type : null;
  const declared = type && typeof type === 'object' && 'enum' in type && Object.keys(type.enum);
  const axis = [...new Set(cells.map((cell) => coordinateOf(cell, name)))].sort((a, b) => {
    if (typeof a === 'number' || typeof b === 'number') return Number(a) - Number(b);
    if (declared) return declared.indexOf(a) - declared.indexOf(b);
    return a.length - b.length || (a < b ? -1 : 1);
  });
  return isReversed ? axis.reverse() : axis;
}

export class Grid {
  readonly cells: readonly Entity[];
  /** As drawn: from the top, and from the left. */
  readonly rows: readonly Coordinate[];
  readonly columns: readonly Coordinate[];
  /** By row, then column. Null where the board has a hole. */
  readonly squares: readonly (readonly (Entity | null)[])[];
  readonly #members: GridMembers;
  /** Each cell, and each entity that `content` holds. One that several cells hold is no piece. */
  readonly #homes = new Map<Entity, Entity | null>();

  constructor(cells: readonly Entity[], members: GridMembers) {
    const { row, column, content, origin } = members;
    this.#members = members;
    this.cells = cells;
    this.rows = axisOf(cells, row, origin.startsWith('bottom'));
    this.columns = axisOf(cells, column, origin.endsWith('right'));
    if (this.rows.length * this.columns.length > MOST_SQUARES) {
      const size = `${this.rows.length} rows and ${this.columns.length} columns`;
      throw new RangeError(`A board has at most ${MOST_SQUARES} squares, not ${size}`);
    }
    this.squares = this.#laidOut();

    const holder = content?.split('.')[0];
    for (const cell of holder ? cells : []) {
      for (const piece of asList(Reflect.get(cell, holder!)).filter(isEntity)) {
        this.#homes.set(piece, this.#homes.has(piece) ? null : cell);
      }
    }
    for (const cell of cells) this.#homes.set(cell, cell);
  }

  /** A cell itself; for a piece, the cell whose `content` it is, or else the one that it names. */
  cellOf(value: unknown): Entity | null {
    if (!isEntity(value)) return null;
    if (this.#homes.has(value)) return this.#homes.get(value)!;
    // A two-way end is likelier to be where it stands than where it started.
    const [end] = instanceOf(value)
      .type.ends.filter(({ many, hidden, type }) => !many && !hidden && this.#isCellClass(type))
      .sort((a, b) => Number(a.inverse.hidden) - Number(b.inverse.hidden));
    const cell = end && (Reflect.get(value, end.name) as Entity | null);
    return cell && this.#homes.get(cell) === cell ? cell : null;
  }

  coordinatesOf(cell: Entity): { readonly row: Coordinate; readonly column: Coordinate } {
    const { row, column } = this.#members;
    return { row: coordinateOf(cell, row), column: coordinateOf(cell, column) };
  }

  /** Whether a square, as drawn, has the shade of the origin. Turning the board keeps its shades. */
  isOdd(row: number, column: number): boolean {
    const { origin } = this.#members;
    const down = origin.startsWith('bottom') ? this.rows.length - 1 - row : row;
    const across = origin.endsWith('right') ? this.columns.length - 1 - column : column;
    return (down + across) % 2 === 0;
  }

  #isCellClass(name: string): boolean {
    return this.cells.some((cell) => instanceOf(cell).type.lineage.has(name));
  }

  #laidOut(): (Entity | null)[][] {
    const squares = this.rows.map(() => this.columns.map((): Entity | null => null));
    for (const cell of this.cells) {
      const { row, column } = this.coordinatesOf(cell);
      const line = squares[this.rows.indexOf(row)]!;
      const at = this.columns.indexOf(column);
      if (line[at]) {
        const both = [line[at], cell].map((one) => instanceOf(one).label).join(' and ');
        throw new TypeError(`${both} are both in row ${row}, column ${column}`);
      }
      line[at] = cell;
    }
    return squares;
  }
}
