// Tells when a page may have been cut off without knowing: it was hidden, frozen or offline.

/** Calls `listener` each time, until the returned function is called. Outside a page, never. */
export function onWaking(listener: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const stopper = new AbortController();
  const { signal } = stopper;
  document.addEventListener('visibilitychange', () => document.hidden || listener(), { signal });
  window.addEventListener('online', listener, { signal });
  window.addEventListener('pageshow', ({ persisted }) => persisted && listener(), { signal });
  return () => stopper.abort();
}
