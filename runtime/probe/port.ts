// A way to send JSON data to another window, thread or process.

export interface Port {
  send(message: unknown): void;
  /** Calls `listener` with each message, which may be anything, until the result is called. */
  listen(listener: (message: unknown) => void): () => void;
}
