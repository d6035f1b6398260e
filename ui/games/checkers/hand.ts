// Turns clicks, drags and keys into a chosen piece and the square that it should go to.

import type { ReactiveControllerHost } from 'lit';
import type { Piece, Square } from '../../../generated/checkers/index.js';
import { placeOf, type Place, type Scene } from './scene.js';

/** How far, in pixels, a pointer moves before it drags rather than clicks. */
const SLACK = 6;

/** By rows and columns. Every second column of a row is dark. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -2],
  ArrowRight: [0, 2],
};

export interface Moves {
  /** Settles once the move has been made or refused. */
  move(piece: Piece, to: Square): Promise<void>;
  /** Finds out why a piece cannot be taken up. */
  explain(piece: Piece, square: Square): void;
  /** The player has gone on to something else. */
  moveOn(): void;
}

interface Grip {
  readonly piece: Piece;
  readonly square: Square;
  readonly start: PointerEvent;
}

function squareAt(
  { game, viewer }: Scene,
  isWanted: (place: Place) => boolean,
): Square | undefined {
  return game.squares.find((square) => isWanted(placeOf(square, viewer)));
}

export class Hand {
  held: Piece | null = null;
  /** The square that has the keyboard's focus, or would get it. */
  cursor: Square | null = null;
  /** A piece that is being dragged, or has been dropped and waits for the answer. */
  lifted: (Place & { readonly piece: Piece }) | null = null;
  readonly #host: ReactiveControllerHost;
  readonly #moves: Moves;
  #grip: Grip | null = null;
  #isWaiting = false;

  constructor(host: ReactiveControllerHost, moves: Moves) {
    this.#host = host;
    this.#moves = moves;
  }

  reset(): void {
    this.held = this.lifted = this.#grip = null;
  }

  /** A click, a tap, or Enter. */
  activate({ targets, chosen }: Scene, square: Square): void {
    const { piece } = square;
    this.cursor = square;
    if (this.#isWaiting) return;
    if (piece && targets.has(piece)) this.#hold(piece === this.held ? null : piece);
    else if (chosen && piece?.color !== chosen.color) void this.#move(chosen, square);
    else if (piece) this.#moves.explain(piece, square);
    else this.#hold(null);
  }

  press(event: KeyboardEvent, scene: Scene, square: Square): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const from = placeOf(square, scene.viewer);
      const [row, pair] = [from.row + arrow[0], (from.column + arrow[1]) >> 1];
      this.cursor = squareAt(scene, (to) => to.row === row && to.column >> 1 === pair) ?? square;
      this.#host.requestUpdate();
    } else if (event.key === 'Enter' || event.key === ' ') this.activate(scene, square);
    else if (event.key === 'Escape' && this.held) this.#hold(null);
    else return;
    event.preventDefault();
  }

  grip(start: PointerEvent, square: Square): void {
    const { piece } = square;
    if (!start.isPrimary || start.button !== 0 || this.#isWaiting) return;
    this.#grip = piece && { piece, square, start };
  }

  /** The event's `currentTarget` is the grid of squares. */
  drag(event: PointerEvent, { targets }: Scene): void {
    if (event.pointerId !== this.#grip?.start.pointerId) return;
    if (event.buttons === 0) return this.cancel();
    const { piece, square, start } = this.#grip;
    const grid = event.currentTarget as HTMLElement;
    if (!this.lifted) {
      if (Math.hypot(event.x - start.x, event.y - start.y) < SLACK) return;
      // Captured, the release is no click on a square.
      grid.setPointerCapture(event.pointerId);
      if (!targets.has(piece)) {
        this.#grip = null;
        return this.#moves.explain(piece, square);
      }
      this.#hold(piece);
    }
    const { left, top, width } = grid.getBoundingClientRect();
    const along = (pixels: number): number => Math.min(Math.max((pixels / width) * 8, -0.1), 8.1);
    this.lifted = { piece, row: along(event.y - top) - 0.5, column: along(event.x - left) - 0.5 };
    this.#host.requestUpdate();
  }

  drop(event: PointerEvent, scene: Scene): void {
    if (event.pointerId !== this.#grip?.start.pointerId) return;
    const { lifted } = this;
    const [row, column] = lifted ? [Math.round(lifted.row), Math.round(lifted.column)] : [];
    const to = squareAt(scene, (place) => place.row === row && place.column === column);
    if (!lifted || !to || to === this.#grip.square) return this.cancel();
    this.#grip = null;
    this.cursor = to;
    this.lifted = { piece: lifted.piece, ...placeOf(to, scene.viewer) };
    void this.#move(lifted.piece, to);
  }

  cancel(): void {
    if (!this.#grip) return;
    this.#grip = this.lifted = null;
    this.#host.requestUpdate();
  }

  #hold(piece: Piece | null): void {
    this.held = piece;
    this.#moves.moveOn();
    this.#host.requestUpdate();
  }

  async #move(piece: Piece, to: Square): Promise<void> {
    this.#isWaiting = true;
    this.#host.requestUpdate();
    await this.#moves.move(piece, to);
    this.#isWaiting = false;
    this.lifted = null;
    this.#host.requestUpdate();
  }
}
