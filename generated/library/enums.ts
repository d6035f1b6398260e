// Ruleloom generated enums.ts from models/library.
// Do not edit it: change the model, and generate again.

export const Category = { Adult: 'Adult', Child: 'Child' } as const;
export type Category = keyof typeof Category;
