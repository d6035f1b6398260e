// The few shapes that all the artwork is made of.

export type Ink = CanvasRenderingContext2D;

export const OUTLINE = '#33261f';
export const DARK = '#0b2b3d';
export const SELECTED = '#38d6f5';
export const ALARMING = '#d92d20';

/** Fills the current path, and outlines it if given a colour for that. */
export function paint(ink: Ink, fill: string, outline?: string): void {
  ink.fillStyle = fill;
  ink.fill();
  if (!outline) return;
  ink.strokeStyle = outline;
  ink.stroke();
}

export function oval(ink: Ink, x: number, y: number, across: number, down = across): Ink {
  ink.beginPath();
  ink.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return ink;
}

export function slab(
  ink: Ink,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): Ink {
  ink.beginPath();
  ink.roundRect(x, y, width, height, radius);
  return ink;
}

/** Strokes a path in SVG's notation. */
export function line(ink: Ink, path: string | Path2D, colour: string, width: number): void {
  const { lineWidth } = ink;
  ink.lineWidth = width;
  ink.strokeStyle = colour;
  ink.stroke(typeof path === 'string' ? new Path2D(path) : path);
  ink.lineWidth = lineWidth;
}

/** Fills a path in SVG's notation, and outlines it if given a colour for that. */
export function shape(ink: Ink, path: string, fill: string, outline?: string): void {
  const figure = new Path2D(path);
  ink.fillStyle = fill;
  ink.fill(figure);
  if (outline) line(ink, figure, outline, ink.lineWidth);
}
