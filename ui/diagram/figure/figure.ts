// A drawn diagram, as data. The elements and the SVG files both show this.

import type { SourcePlace } from '../../../runtime/refusal.js';
import type { Box, Point, Size } from './geometry.js';

/** The detail of `rl-pick`. */
export interface Picked {
  readonly kind: 'state' | 'transition' | 'class' | 'association';
  /** A state's path, a transition's id, a class's name, or an association's `Class.role`. */
  readonly id: string;
  readonly source: SourcePlace | null;
}

/** Something to press: a thing of the model, or the button that folds the state `id`. */
export interface Part extends Omit<Picked, 'kind'> {
  readonly kind: Picked['kind'] | 'fold';
  /** What it says, on one line. */
  readonly text: string;
  /** Where to look for it. */
  readonly box: Box;
}

export type TextStyle =
  | 'title'
  | 'abstract'
  | 'strong'
  | 'plain'
  | 'faint'
  | 'guard'
  | 'danger'
  /** Room for what a live view writes: a countdown, or a count. */
  | 'gauge';

export interface Text extends Box {
  readonly kind: 'text';
  readonly style: TextStyle;
  readonly text: string;
}

export interface Rectangle extends Box {
  readonly kind: 'rectangle';
  readonly style: string;
  readonly radius: number;
}

export interface Line {
  readonly kind: 'line' | 'polygon';
  readonly style: string;
  readonly points: readonly Point[];
}

export interface Group {
  readonly kind: 'group';
  readonly style: string;
  readonly shapes: readonly Shape[];
  readonly part?: Part;
  /** The ids of the parts that it is lit with, and pressed for, though it is none itself. */
  readonly follows?: readonly string[];
}

export type Shape = Text | Rectangle | Line | Group;

export interface Figure extends Size {
  /** From back to front. */
  readonly shapes: readonly Shape[];
}

export function rectangle(style: string, { x, y, width, height }: Box, radius = 0): Rectangle {
  return { kind: 'rectangle', style, x, y, width, height, radius };
}

export function disc(style: string, box: Box): Rectangle {
  return rectangle(style, box, box.height / 2);
}

export function line(style: string, ...points: readonly Point[]): Line {
  return { kind: 'line', style, points };
}

export function group(style: string, shapes: readonly Shape[], part?: Part): Group {
  return { kind: 'group', style, shapes, part };
}
