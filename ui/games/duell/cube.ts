// A die as a solid: where its faces lie, how rolling turns them, and how they fall on the screen.
// x runs right, y down the screen and z up from the board. A square is 100 wide.

export type Vector = readonly [x: number, y: number, z: number];

/** One square along the board. */
export type Stride = readonly [x: number, y: number];

/** `across` and `down` are the axes in which its pips are drawn. */
export interface Face {
  readonly value: number;
  readonly normal: Vector;
  readonly across: Vector;
  readonly down: Vector;
}

export const SQUARE = 100;

/** From a die's centre to a face. */
const HALF = 31;

/** How far height shifts a point up and left, which brings the front and right faces into view. */
const SLANT = 0.44;

/** The faces on top, towards the bottom of the screen, and towards its right. */
export function cubeOf(top: number, front: number, right: number): Face[] {
  const visible: Face[] = [
    { value: top, normal: [0, 0, 1], across: [1, 0, 0], down: [0, 1, 0] },
    { value: front, normal: [0, 1, 0], across: [1, 0, 0], down: [0, 0, -1] },
    { value: right, normal: [1, 0, 0], across: [0, 0, -1], down: [0, 1, 0] },
  ];
  const opposite = ({ value, normal: [x, y, z], ...axes }: Face): Face => ({
    ...axes,
    value: 7 - value,
    normal: [-x, -y, -z],
  });
  return [...visible, ...visible.map(opposite)];
}

/** Tips it in the direction of a stride. A whole square is one quarter turn. */
function tipped(cube: readonly Face[], [dx, dy]: Stride, squares: number): Face[] {
  const [sin, cos] = [Math.sin((squares * Math.PI) / 2), Math.cos((squares * Math.PI) / 2)];
  const turn = ([x, y, z]: Vector): Vector => {
    const along = x * dx + y * dy;
    const shift = along * cos + z * sin - along;
    return [x + shift * dx, y + shift * dy, z * cos - along * sin];
  };
  return cube.map(({ value, normal, across, down }) => ({
    value,
    normal: turn(normal),
    across: turn(across),
    down: turn(down),
  }));
}

export interface Pose {
  readonly cube: readonly Face[];
  /** From the centre of the square on which it will land. */
  readonly offset: Stride;
  /** How far its centre has risen, as it goes over an edge. */
  readonly lift: number;
}

/** A die that will lie as `landed` after some strides, with so many squares still to roll. */
export function poseBefore(
  landed: readonly Face[],
  strides: readonly Stride[],
  squaresLeft: number,
): Pose {
  let [cube, x, y] = [landed, 0, 0];
  strides.toReversed().forEach((stride, done) => {
    const part = Math.min(Math.max(squaresLeft - done, 0), 1);
    cube = tipped(cube, stride, -part);
    x -= stride[0] * part * SQUARE;
    y -= stride[1] * part * SQUARE;
  });
  const angle = ((squaresLeft % 1) * Math.PI) / 2;
  return { cube, offset: [x, y], lift: HALF * (Math.sin(angle) + Math.cos(angle) - 1) * SLANT };
}

/** Where a vector from the die's centre ends on the screen. */
export function projected([x, y, z]: Vector): Stride {
  return [(x - z * SLANT) * HALF, (y - z * SLANT) * HALF];
}

/** 1 for a side face at rest, more for the top, and 0 or less for one that is out of view. */
export function exposureOf({ normal: [x, y, z] }: Face): number {
  return x + y + z / SLANT;
}
