// The room on a class's border where a line meets it. A berth holds the line's multiplicity and
// role too, and elkjs sees it as one port, so nothing else is ever placed over those.

import type { ElkPort } from 'elkjs/lib/elk-api.js';
import { boxOf, type Direction } from '../figure/elk.js';
import type { Text } from '../figure/figure.js';
import { sum, type Point } from '../figure/geometry.js';
import { paragraph, placed, stacked, type Block, type Run } from '../figure/text.js';

/** Between a line and its words, which leaves room for a diamond or an arrow. */
const CLEARANCE = 7;
/** Between the words and the class. */
const GAP = 4;
const SHORTEST = 18;

export class Berth {
  readonly port: ElkPort;
  /** Along the border. */
  readonly breadth: number;
  /** It is on the side that lines leave from: the bottom or the right. */
  readonly isAhead: boolean;
  readonly #isDown: boolean;
  /** One for each line that meets the class here. A loop has two. */
  readonly #blocks: readonly Block[];
  /** Away from the border. */
  readonly #depth: number;

  constructor(
    id: string,
    direction: Direction,
    isAhead: boolean,
    ends: readonly (readonly Run[])[],
  ) {
    const isDown = (this.#isDown = direction === 'DOWN');
    this.isAhead = isAhead;
    this.#blocks = ends.map((runs) => {
      if (!isDown) return paragraph(runs);
      // The multiplicity is nearest to the class.
      return stacked((isAhead ? runs : runs.toReversed()).map((run) => paragraph([run])));
    });
    this.breadth = sum(this.#blocks.map((block) => this.#breadthOf(block)));
    const depths = this.#blocks.map(({ width, height }) => (isDown ? height : width + GAP) + GAP);
    this.#depth = Math.max(SHORTEST, ...depths) + (ends.length > 1 ? CLEARANCE : 0);
    const [width, height] = isDown ? [this.breadth, this.#depth] : [this.#depth, this.breadth];
    const anchor = this.#local(this.#lineAt(0), this.#depth);
    const side = isDown ? (isAhead ? 'SOUTH' : 'NORTH') : isAhead ? 'EAST' : 'WEST';
    const layoutOptions = { 'elk.port.side': side, 'elk.port.anchor': `(${anchor.x},${anchor.y})` };
    this.port = { id, width, height, layoutOptions };
  }

  /** From the class's border outward. */
  stem(index = 0): [Point, Point] {
    const along = this.#lineAt(index);
    return [this.#point(along, 0), this.#point(along, this.#depth)];
  }

  get texts(): Text[] {
    return this.#blocks.flatMap((block, index) => {
      const along = this.#lineAt(index) + CLEARANCE - (this.#isDown ? 0 : 3);
      const [gap, depth] = this.#isDown ? [GAP, block.height] : [2 * GAP, block.width];
      return placed(block, this.#point(along, this.isAhead ? gap : gap + depth));
    });
  }

  #breadthOf({ width, height }: Block): number {
    return Math.max(2 * CLEARANCE, this.#isDown ? width + 2 * CLEARANCE : height + CLEARANCE + 3);
  }

  #lineAt(index: number): number {
    return CLEARANCE + sum(this.#blocks.slice(0, index).map((block) => this.#breadthOf(block)));
  }

  #local(along: number, out: number): Point {
    const across = this.isAhead ? out : this.#depth - out;
    return this.#isDown ? { x: along, y: across } : { x: across, y: along };
  }

  #point(along: number, out: number): Point {
    const [corner, local] = [boxOf(this.port), this.#local(along, out)];
    return { x: corner.x + local.x, y: corner.y + local.y };
  }
}
