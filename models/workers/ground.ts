// Tells free ground from blocked. Areas are plain data, since each walker asks at each step.

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function isBlocked(areas: readonly Area[], x: number, y: number): boolean {
  for (const { left, top, right, bottom } of areas) {
    if (x > left && x < right && y > top && y < bottom) return true;
  }
  return false;
}
