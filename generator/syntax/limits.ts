// How much the parser takes on before it refuses a file.

export const limits = {
  /** Characters in one file. */
  size: 5_000_000,
  /** Classes, states, mixsets and type arguments within one another. */
  nesting: 100,
  /** Syntax errors in one file. */
  errors: 200,
} as const;
