// Ruleloom generated enums.ts from models/duell.
// Do not edit it: change the model, and generate again.

/** South's home is row 1, and North's is row 8. */
export const Side = { South: 'South', North: 'North' } as const;
export type Side = keyof typeof Side;

/** A path turns at most once. Its frontal leg runs along a column, and its lateral leg along a row. */
export const Route = {
  Straight: 'Straight',
  FrontalFirst: 'FrontalFirst',
  LateralFirst: 'LateralFirst',
} as const;
export type Route = keyof typeof Route;

export const Strength = { Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' } as const;
export type Strength = keyof typeof Strength;

/** The classic player follows four fixed priorities. The others search. */
export const Level = { Classic: 'Classic', Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' } as const;
export type Level = keyof typeof Level;

export const Ending = {
  KeyCaptured: 'KeyCaptured',
  KeySquare: 'KeySquare',
  NoMoves: 'NoMoves',
  Resignation: 'Resignation',
} as const;
export type Ending = keyof typeof Ending;
