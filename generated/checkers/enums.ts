// Ruleloom generated enums.ts from models/checkers.
// Do not edit it: change the model, and generate again.

export const Color = { Black: 'Black', Red: 'Red' } as const;
export type Color = keyof typeof Color;

/** Red plays towards the north, and Black towards the south. */
export const Diagonal = {
  NorthWest: 'NorthWest',
  NorthEast: 'NorthEast',
  SouthWest: 'SouthWest',
  SouthEast: 'SouthEast',
} as const;
export type Diagonal = keyof typeof Diagonal;

export const Ending = {
  NoPieces: 'NoPieces',
  NoMoves: 'NoMoves',
  Resignation: 'Resignation',
  Agreement: 'Agreement',
  Repetition: 'Repetition',
  FortyMoves: 'FortyMoves',
} as const;
export type Ending = keyof typeof Ending;

export const Strength = { Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' } as const;
export type Strength = keyof typeof Strength;
