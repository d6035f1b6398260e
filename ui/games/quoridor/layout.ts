// Where tiles and walls lie in the drawing, and which of them a point is near.

import { Orientation, type Tile, type User } from '../../../generated/quoridor/index.js';
import { isTurned } from './viewer.js';

export const TILE = 50;
export const GROOVE = 14;
export const PITCH = TILE + GROOVE;
export const FRAME = 32;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place for a wall, which has `tile` at its south-west. */
export interface WallSpot {
  readonly tile: Tile;
  readonly orientation: Orientation;
}

function nearest(tiles: readonly Tile[], place: (tile: Tile) => Point, to: Point): Tile {
  const distance = (tile: Tile): number => Math.hypot(place(tile).x - to.x, place(tile).y - to.y);
  return tiles.reduce((best, tile) => (distance(tile) < distance(best) ? tile : best));
}

export class Layout {
  /** From the top of the drawing. */
  readonly rows: readonly number[];
  readonly columns: readonly string[];
  readonly width: number;
  readonly height: number;
  /** The last row is at the bottom, so north is down. */
  readonly isTurned: boolean;
  readonly #tiles: readonly Tile[];

  constructor(tiles: readonly Tile[], viewer: User | null) {
    this.#tiles = tiles;
    this.isTurned = isTurned(viewer);
    const rows = [...new Set(tiles.map(({ row }) => row))].sort((a, b) => b - a);
    const columns = [...new Set(tiles.map(({ column }) => column))].sort();
    this.rows = this.isTurned ? rows.reverse() : rows;
    this.columns = this.isTurned ? columns.reverse() : columns;
    this.width = this.columns.length * PITCH - GROOVE + 2 * FRAME;
    this.height = this.rows.length * PITCH - GROOVE + 2 * FRAME;
  }

  tilesIn(row: number): Tile[] {
    return this.#tiles
      .filter((tile) => tile.row === row)
      .sort((a, b) => this.xOf(a.column) - this.xOf(b.column));
  }

  xOf(column: string): number {
    return FRAME + TILE / 2 + this.columns.indexOf(column) * PITCH;
  }

  yOf(row: number): number {
    return FRAME + TILE / 2 + this.rows.indexOf(row) * PITCH;
  }

  centreOf({ column, row }: Tile): Point {
    return { x: this.xOf(column), y: this.yOf(row) };
  }

  /** The crossing at a tile's north-east, which is the middle of a wall placed on it. */
  cornerOf(tile: Tile): Point {
    const { x, y } = this.centreOf(tile);
    const half = this.isTurned ? -PITCH / 2 : PITCH / 2;
    return { x: x + half, y: y - half };
  }

  tileNear(point: Point): Tile {
    return nearest(this.#tiles, (tile) => this.centreOf(tile), point);
  }

  siteNear(point: Point, sites: readonly Tile[]): Tile {
    return nearest(sites, (tile) => this.cornerOf(tile), point);
  }

  /** The wall along the groove under a point. On a tile or on the frame, there is none. */
  grooveAt(point: Point, sites: readonly Tile[]): WallSpot | null {
    const tile = this.siteNear(point, sites);
    const corner = this.cornerOf(tile);
    const across = Math.abs(point.x - corner.x);
    const down = Math.abs(point.y - corner.y);
    // A little wider than it is drawn, so that it is easy to point at.
    const isInGroove = Math.min(across, down) <= GROOVE / 2 + 3;
    if (!isInGroove || Math.max(across, down) > TILE + GROOVE / 2) return null;
    return { tile, orientation: down <= across ? Orientation.Horizontal : Orientation.Vertical };
  }
}
