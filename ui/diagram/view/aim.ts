// Where to put a figure that is larger than its frame, so that what matters is in sight.

import type { Box, Point, Size } from '../figure/geometry.js';

function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const right = Math.max(a.x + a.width, b.x + b.width);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Along one axis, in pixels. It stays where it `was` while the stretch is in sight from there. */
function place(start: number, length: number, whole: number, room: number, was?: number): number {
  if (whole <= room) return (room - whole) / 2;
  const isInSight = was !== undefined && was + start >= 0 && was + start + length <= room;
  const wanted = isInSight ? was : Math.max(0, room - length) / 2 - start;
  return Math.min(0, Math.max(room - whole, wanted));
}

/** The figure's corner in the frame. It shows each of the boxes that fits with those before it. */
export function aimAt(
  boxes: readonly Box[],
  figure: Size,
  frame: Size,
  scale: number,
  was: Point | null,
): Point {
  let shown: Box | undefined;
  for (const box of boxes) {
    const wider = around(shown ?? box, box);
    if (wider.width * scale <= frame.width && wider.height * scale <= frame.height) shown = wider;
  }
  const { x, y, width, height } = shown ?? boxes[0]!;
  return {
    x: place(x * scale, width * scale, figure.width * scale, frame.width, was?.x),
    y: place(y * scale, height * scale, figure.height * scale, frame.height, was?.y),
  };
}
