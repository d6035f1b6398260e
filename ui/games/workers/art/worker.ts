// Draws one worker, in hundredths of a unit from its centre. It is drawn going right, and mirrored.

import {
  ALARMING,
  DARK,
  line,
  OUTLINE,
  oval,
  paint,
  SELECTED,
  shape,
  slab,
  type Ink,
} from './pen.js';

/** All that is drawn lies within this. */
export const BOUNDS = { left: -32, top: -44, width: 64, height: 92 };

export const STRIDES = 6;
/** The poses before these are the strides of a walk. */
export const STANDING = STRIDES;
export const STUCK = STRIDES + 1;
export const POSES = STRIDES + 2;

export const OUTFITS = [
  { cloth: '#3b7dd8', skin: '#ffd3ab', hair: '#9a5424' },
  { cloth: '#e0603a', skin: '#b97a4e', hair: '#2e2320' },
  { cloth: '#8a5cc9', skin: '#eab488', hair: '#5a3a26' },
] as const;

type Outfit = (typeof OUTFITS)[number];

export interface Look {
  readonly outfit: Outfit;
  readonly pose: number;
  readonly isBack: boolean;
  readonly isLeft: boolean;
  readonly isSelected: boolean;
}

const SHIRT = '#fff3dc';
const BOOT = '#5b3a26';

function ground(ink: Ink, isSelected: boolean): void {
  if (!isSelected) return paint(oval(ink, 0, 35, 18, 6), '#0003');
  paint(oval(ink, 0, 32, 31, 15), DARK);
  paint(oval(ink, 0, 32, 29, 13), '#fff');
  paint(oval(ink, 0, 32, 24, 9), SELECTED);
}

/** `swing` runs from -1, behind, to 1, ahead. */
function leg(ink: Ink, { cloth }: Outfit, hip: number, swing: number, lift: number): void {
  const [x, y] = [hip + swing * 9, 32 - Math.max(0, lift) * 5];
  line(ink, `M${hip} 20L${x} ${y - 1}`, OUTLINE, 11);
  line(ink, `M${hip} 20L${x} ${y - 1}`, cloth, 7);
  paint(slab(ink, x - 5, y - 2, 13, 7, 3.5), BOOT, OUTLINE);
}

function arm(ink: Ink, { skin }: Outfit, shoulder: number, x: number, y: number): void {
  line(ink, `M${shoulder} 6L${x} ${y}`, OUTLINE, 9.5);
  line(ink, `M${shoulder} 6L${x} ${y}`, SHIRT, 5.5);
  paint(oval(ink, x, y, 3.8), skin, OUTLINE);
}

function trunk(ink: Ink, { cloth }: Outfit, isBack: boolean): void {
  paint(slab(ink, -12, 0, 24, 25, 8), SHIRT);
  shape(ink, 'M-12 14H-7V2H-3V8H6V2H10V14H12V18Q12 25 5 25H-5Q-12 25-12 18Z', cloth);
  paint(slab(ink, -12, 0, 24, 25, 8), '#0000', OUTLINE);
  if (!isBack) {
    for (const x of [-4, 7]) paint(oval(ink, x, 10.5, 1.6), '#ffd95e');
    return;
  }
  paint(slab(ink, -13, 4, 20, 17, 5), '#b9803f', OUTLINE);
  paint(slab(ink, -13, 4, 20, 8, 4), '#d9a25a', OUTLINE);
  paint(oval(ink, -3, 12, 1.8), OUTLINE);
}

function face(ink: Ink, isStuck: boolean): void {
  for (const x of [-5, 13]) paint(oval(ink, x, -5.5, 3, 2), '#f0605a66');
  if (isStuck) {
    line(ink, 'M-4-13l4 2-4 2M12-13l-4 2 4 2M1-2.5q3-3 6 0', OUTLINE, 1.8);
    return;
  }
  for (const x of [-1, 9]) paint(oval(ink, x, -10.5, 2, 2.8), OUTLINE);
  line(ink, 'M1.5-4.5q2.5 2.5 5 0', OUTLINE, 1.6);
}

function head(ink: Ink, { outfit, isBack, pose, isSelected }: Look): void {
  const { skin, hair } = outfit;
  paint(oval(ink, 0, -13, 17, 15), isBack ? hair : skin);
  if (isBack) shape(ink, 'M12-19H16Q19-6 8 0Q14-8 12-19Z', skin);
  else shape(ink, 'M-16-19H-7Q-8-11-14-5Q-18-11-16-19Z', hair);
  paint(oval(ink, 0, -13, 17, 15), '#0000', OUTLINE);
  if (!isBack) face(ink, pose === STUCK);

  // In a crowd only the helmets show, so they too tell who is stuck or selected.
  const colour = pose === STUCK ? '#f0443a' : isSelected ? SELECTED : '#ffc933';
  const brim = isBack ? -18 : -21;
  shape(ink, `M-17 ${brim}C-17-41 17-41 17 ${brim}Z`, colour, OUTLINE);
  line(ink, 'M-11-26q2-5 7-6', '#fff9', 2.2);
  paint(slab(ink, -19, brim - 1, 42, 5, 2.5), colour, OUTLINE);
  if (!isBack) paint(oval(ink, 6, -28, 3.8), '#fffbe6', OUTLINE);
}

export function drawWorker(ink: Ink, look: Look): void {
  const { outfit, pose } = look;
  const turn = (2 * Math.PI * pose) / STRIDES;
  const [swing, lift] = pose < STRIDES ? [Math.sin(turn), Math.cos(turn)] : [0, 0];
  ink.lineWidth = 2;
  ink.lineCap = ink.lineJoin = 'round';
  ground(ink, look.isSelected);
  if (look.isLeft) ink.scale(-1, 1);
  leg(ink, outfit, 5, -swing, -lift);
  leg(ink, outfit, -6, swing, lift);

  // Above the hips it bobs, and leans into the walk.
  if (pose < STRIDES) ink.transform(1, 0, -0.06, 1, 1.2, 1 - 3.5 * Math.abs(lift) ** 2);
  if (pose === STUCK) arm(ink, outfit, 10, 23, -3);
  else arm(ink, outfit, 10, 15 + swing * 6, 17 - Math.abs(swing) * 3);
  trunk(ink, outfit, look.isBack);
  if (pose === STUCK) arm(ink, outfit, -10, -23, -3);
  else arm(ink, outfit, -11, -15 - swing * 7, 17 - Math.abs(swing) * 2);
  head(ink, look);
}

/** The sign above a worker that is stuck, within the same bounds. */
export function drawAlarm(ink: Ink): void {
  ink.lineWidth = 3;
  ink.lineCap = ink.lineJoin = 'round';
  shape(ink, 'M-6 13A16 16 0 1 1 6 13L0 21Z', ALARMING, '#fff');
  line(ink, 'M0-10V0M0 7.5v.1', '#fff', 4.5);
}
