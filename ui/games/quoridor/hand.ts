// The player's hand: turns mouse, touch and keys into the move that is meant. It judges none.

import type { ReactiveControllerHost } from 'lit';
import { Orientation, type Game, type Tile, type User } from '../../../generated/quoridor/index.js';
import { Layout, type Point, type WallSpot } from './layout.js';
import { isTurned, OPPOSITE, type Side } from './viewer.js';

/** The pawn, or a wall held one way or the other. */
export type Piece = 'Pawn' | Orientation;

export interface Table {
  game(): Game;
  viewer(): User | null;
  movePawn(to: Tile): void;
  placeWall(spot: WallSpot): void;
  /** The hand is now aimed at something else. */
  aimed(): void;
}

const ARROWS = new Map<string, Side>([
  ['ArrowUp', 'north'],
  ['ArrowRight', 'east'],
  ['ArrowDown', 'south'],
  ['ArrowLeft', 'west'],
]);

const PIECE_KEYS = new Map<string, Piece>([
  ['h', Orientation.Horizontal],
  ['v', Orientation.Vertical],
  ['escape', 'Pawn'],
]);

/** Where an event on the board happened, in the drawing's units. */
function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const toScreen = (currentTarget as SVGSVGElement).getScreenCTM();
  return new DOMPoint(clientX, clientY).matrixTransform(toScreen?.inverse());
}

export class Hand {
  readonly #host: ReactiveControllerHost;
  readonly #table: Table;
  #piece: Piece = 'Pawn';
  #cursor: Tile | null = null;
  #groove: WallSpot | null = null;
  /** A finger hides what it points at, so it only aims a wall. A button places it. */
  #byFinger = false;

  constructor(host: ReactiveControllerHost, table: Table) {
    this.#host = host;
    this.#table = table;
  }

  get piece(): Piece {
    return this.#piece;
  }

  /** The tile that the keys act on, and that a held wall lies on. It starts at the player's pawn. */
  get cursor(): Tile {
    const game = this.#table.game();
    return this.#cursor ?? (this.#table.viewer() ?? game.toMove).shownTile ?? game.tiles[0]!;
  }

  /** The wall that is held, or that the mouse points at. */
  get wall(): WallSpot | null {
    return this.#piece === 'Pawn' ? this.#groove : { tile: this.cursor, orientation: this.#piece };
  }

  /** Lets go of everything, for a new position. */
  reset(): void {
    this.#piece = 'Pawn';
    this.#cursor = null;
    this.#groove = null;
  }

  take(piece: Piece): void {
    const { tiles, wallSites } = this.#table.game();
    const layout = new Layout(tiles, this.#table.viewer());
    const site = layout.siteNear(layout.cornerOf(this.cursor), wallSites);
    this.#piece = piece;
    this.#cursor = piece === 'Pawn' ? null : site;
    this.#groove = null;
    this.#changed();
  }

  /** Makes the move at the cursor. */
  confirm(): void {
    if (this.#piece === 'Pawn') this.#table.movePawn(this.cursor);
    else this.#table.placeWall({ tile: this.cursor, orientation: this.#piece });
  }

  readonly onPoint = (event: PointerEvent): void => {
    this.#byFinger = event.pointerType !== 'mouse';
    const { tiles, wallSites } = this.#table.game();
    const layout = new Layout(tiles, this.#table.viewer());
    if (this.#piece !== 'Pawn') this.#moveTo(layout.siteNear(pointOf(event), wallSites));
    else this.#hover(this.#byFinger ? null : layout.grooveAt(pointOf(event), wallSites));
  };

  readonly onLeave = (): void => this.#hover(null);

  readonly onClick = (event: MouseEvent): void => {
    const game = this.#table.game();
    const name = (event.target as Element).closest('[data-tile]')?.getAttribute('data-tile');
    const tile = name ? game.tileNamed(name) : null;
    // A screen reader's click names its tile, but no pointer led up to it.
    if (event.detail === 0) {
      if (tile) this.#choose(tile);
    } else if (this.#byFinger) {
      if (this.#piece === 'Pawn')
        this.#choose(new Layout(game.tiles, this.#table.viewer()).tileNear(pointOf(event)));
    } else if (this.wall) {
      this.#table.placeWall(this.wall);
    } else if (tile) {
      this.#choose(tile);
    }
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const side = ARROWS.get(event.key);
    const piece = PIECE_KEYS.get(event.key.toLowerCase());
    if (side) this.#step(this.cursor[isTurned(this.#table.viewer()) ? OPPOSITE[side] : side]);
    else if (piece) this.take(piece);
    else if (event.key === 'Enter' || event.key === ' ') this.confirm();
    else return;
    event.preventDefault();
  };

  /** Sends the pawn to a tile, or aims the held wall there. */
  #choose(tile: Tile): void {
    this.#moveTo(tile);
    if (this.#piece === 'Pawn') this.confirm();
  }

  #step(to: Tile | null): void {
    const { tiles, wallSites } = this.#table.game();
    this.#hover(null);
    if (to && (this.#piece === 'Pawn' ? tiles : wallSites).includes(to)) this.#moveTo(to);
  }

  #moveTo(tile: Tile): void {
    if (tile === this.#cursor) return;
    this.#cursor = tile;
    this.#changed();
  }

  #hover(groove: WallSpot | null): void {
    const old = this.#groove;
    if (groove?.tile === old?.tile && groove?.orientation === old?.orientation) return;
    this.#groove = groove;
    // A refusal stays up while the mouse merely leaves the place.
    if (groove) this.#table.aimed();
    this.#host.requestUpdate();
  }

  #changed(): void {
    this.#table.aimed();
    this.#host.requestUpdate();
  }
}
