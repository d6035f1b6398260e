// The keys that move through an ARIA grid.

export interface Spot {
  readonly row: number;
  readonly column: number;
}

export interface Extent {
  readonly rows: number;
  readonly columns: number;
  /** How many rows Page Up and Page Down move. */
  readonly page: number;
}

export function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Where a key leads from a spot, which is the same spot at an edge. Null for any other key. */
export function spotAfter(event: KeyboardEvent, from: Spot, extent: Extent): Spot | null {
  if (event.altKey) return null;
  const { row, column } = from;
  const isFar = event.ctrlKey || event.metaKey;
  const forward = (event.currentTarget as Element).matches(':dir(rtl)') ? -1 : 1;
  const moves: Record<string, readonly [number, number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - forward],
    ArrowRight: [row, column + forward],
    PageUp: [row - extent.page, column],
    PageDown: [row + extent.page, column],
    Home: [isFar ? 0 : row, 0],
    End: [isFar ? Infinity : row, Infinity],
  };
  const move = moves[event.key];
  if (!move) return null;
  return {
    row: clamped(move[0], 0, extent.rows - 1),
    column: clamped(move[1], 0, extent.columns - 1),
  };
}
