// Ruleloom generated enums.ts from models/workers.
// Do not edit it: change the model, and generate again.

export const Terrain = { Rock: 'Rock', Wood: 'Wood', Pond: 'Pond', Wall: 'Wall' } as const;
export type Terrain = keyof typeof Terrain;

export const Facing = { Forward: 'Forward', Back: 'Back' } as const;
export type Facing = keyof typeof Facing;

export const Side = { Left: 'Left', Right: 'Right' } as const;
export type Side = keyof typeof Side;
