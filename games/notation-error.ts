// What every game's notation throws.

/** The text is no move at all, as opposed to one that the rules refuse. */
export class NotationError extends Error {
  override readonly name = 'NotationError';
}
