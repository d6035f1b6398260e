// Ruleloom generated enums.ts from models/quoridor.
// Do not edit it: change the model, and generate again.

export const Color = { Black: 'Black', White: 'White' } as const;
export type Color = keyof typeof Color;

export const Orientation = { Horizontal: 'Horizontal', Vertical: 'Vertical' } as const;
export type Orientation = keyof typeof Orientation;

/** Rows count up from White's side, and columns run from a on White's left. */
export const Direction = { North: 'North', East: 'East', South: 'South', West: 'West' } as const;
export type Direction = keyof typeof Direction;

export const Result = { Arrival: 'Arrival', Resignation: 'Resignation' } as const;
export type Result = keyof typeof Result;

export const Strength = { Easy: 'Easy', Medium: 'Medium', Hard: 'Hard' } as const;
export type Strength = keyof typeof Strength;
