// Distances and paths on the 9 by 8 board. A square's index counts along the rows, from a1 = 0.

const COLUMNS = 9;
const ROWS = 8;
const INDEXES = Array.from({ length: COLUMNS * ROWS }, (_, index) => index);

const columnOf = (index: number): number => index % COLUMNS;
const rowOf = (index: number): number => Math.floor(index / COLUMNS);

/** In steps along rows and columns. */
export function distanceBetween(from: number, to: number): number {
  return Math.abs(columnOf(to) - columnOf(from)) + Math.abs(rowOf(to) - rowOf(from));
}

const rings: (readonly number[])[][] = INDEXES.map(() => []);

/** The squares that are exactly so far away. */
export function ringAround(from: number, distance: number): readonly number[] {
  return (rings[from]![distance] ??= INDEXES.filter(
    (to) => distanceBetween(from, to) === distance,
  ));
}

function walk(from: number, to: number, isLateralFirst: boolean): number[] {
  const leg = (steps: number, stride: number): number[] =>
    Array<number>(Math.abs(steps)).fill(Math.sign(steps) * stride);
  const frontal = leg(rowOf(to) - rowOf(from), COLUMNS);
  const lateral = leg(columnOf(to) - columnOf(from), 1);
  const strides = isLateralFirst ? [...lateral, ...frontal] : [...frontal, ...lateral];
  let here = from;
  return strides.slice(0, -1).map((stride) => (here += stride));
}

const walks: (readonly number[])[][] = INDEXES.map(() => []);

/** The squares that a path of at most one turn passes, in order and without its ends. */
export function passedBetween(
  from: number,
  to: number,
  isLateralFirst: boolean,
): readonly number[] {
  return (walks[from]![to * 2 + Number(isLateralFirst)] ??= walk(from, to, isLateralFirst));
}
