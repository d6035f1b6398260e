// Counts checkers' move sequences from the start. Each contender counts the last moves by listing
// them.

export function perft(count, { depth }) {
  return { result: () => count(depth), once: () => count(depth) };
}
