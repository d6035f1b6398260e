// How much the generator takes on before it refuses a model. docs/language.md lists these.

export const limits = {
  /** Characters in one file. */
  size: 5_000_000,
  /** Classes, states, mixsets and type arguments within one another. */
  nesting: 100,
  /** Syntax errors in one file. */
  errors: 200,
  /** Characters in one name. */
  name: 1000,
  /** Files in one model. */
  files: 2000,
  /** Files that are used one by another. */
  uses: 200,
  /** Characters in all the files of one model. */
  modelSize: 20_000_000,
  /** Mixsets in one model. */
  mixsets: 5000,
  /** Classes, interfaces, traits, enums and standalone machines in one model. */
  classes: 5000,
  /** Members, parameters, values, states, transitions and guards in one class, trait or enum. */
  parts: 20_000,
  /** Classes and interfaces above one class. */
  supertypes: 1000,
  /** Copies of traits, or of standalone machines, that making one class takes. */
  copies: 1000,
  /** As `parts`, for one trait with the traits it uses. */
  traitParts: 2000,
  /** Characters of code in one trait, with that of the traits it uses. */
  traitCode: 500_000,
} as const;
