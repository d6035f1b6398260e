// How the faces of a right-handed die lie, as its owner sees them, and how rolling turns them.

export interface Faces {
  readonly top: number;
  /** Towards the owner. */
  readonly near: number;
  /** On the owner's right. */
  readonly right: number;
}

/** For each face on top, the other four in an order where each is followed by the one to its right. */
const AROUND = ['', '2354', '3146', '1265', '2156', '1364', '3245'];

/** 0 if no die has that top and that right face. */
export function nearFace(top: number, right: number): number {
  const around = AROUND[top] ?? '';
  const place = around.indexOf(String(right));
  return place < 0 ? 0 : Number(around.at(place - 1));
}

/** After rolling so many squares away from the owner, or towards them if negative. */
export function rolledAway({ top, near, right }: Faces, squares: number): Faces {
  // Each quarter turn brings the near face to the top.
  for (let turns = squares & 3; turns > 0; turns--) [top, near] = [near, 7 - top];
  return { top, near, right };
}

/** After rolling so many squares to the owner's right, or left if negative. */
export function rolledRight({ top, near, right }: Faces, squares: number): Faces {
  // Each quarter turn brings the left face to the top.
  for (let turns = squares & 3; turns > 0; turns--) [top, right] = [7 - right, top];
  return { top, near, right };
}
