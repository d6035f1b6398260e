// Why a server said no, or said nothing.

/** Later versions may add codes. */
export type JoinErrorCode =
  | 'room-not-found'
  | 'player-online'
  | 'join-closed'
  /** The server has another protocol, or another model. */
  | 'outdated'
  /** The server is there, and cannot do it now. */
  | 'unavailable'
  | 'unreachable'
  /** The game or the settings of a new room will not do. */
  | 'bad-request';

/** A room could not be joined, made or found. The `message` is written for the player. */
export class JoinError extends Error {
  override readonly name = 'JoinError';
  readonly code: JoinErrorCode;
  /** The seconds to wait before trying again, if the server said. */
  readonly retryAfter?: number;

  constructor(
    code: JoinErrorCode,
    message: string,
    options?: ErrorOptions & { readonly retryAfter?: number },
  ) {
    super(message, options);
    if (options?.retryAfter) this.retryAfter = options.retryAfter;
    this.code = code;
  }
}

export function unreachable(origin: string, cause?: unknown): JoinError {
  return new JoinError('unreachable', `The server at ${origin} cannot be reached`, { cause });
}
