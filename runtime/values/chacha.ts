// The ChaCha20 block function (RFC 8439). Its output tells nothing of the key or of other blocks.

const CONSTANTS = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

function mix(state: Uint32Array, sum: number, addend: number, target: number, bits: number): void {
  state[sum]! += state[addend]!;
  const word = state[target]! ^ state[sum]!;
  state[target] = (word << bits) | (word >>> (32 - bits));
}

function quarterRound(state: Uint32Array, a: number, b: number, c: number, d: number): void {
  mix(state, a, b, d, 16);
  mix(state, c, d, b, 12);
  mix(state, a, b, d, 8);
  mix(state, c, d, b, 7);
}

/** Sixteen words, from a key of eight and four more of counter and nonce. */
export function chachaBlock(key: Uint32Array, position: readonly number[]): Uint32Array {
  const start = Uint32Array.of(...CONSTANTS, ...key, ...position);
  const state = start.slice();
  for (let round = 0; round < 10; round++) {
    quarterRound(state, 0, 4, 8, 12);
    quarterRound(state, 1, 5, 9, 13);
    quarterRound(state, 2, 6, 10, 14);
    quarterRound(state, 3, 7, 11, 15);
    quarterRound(state, 0, 5, 10, 15);
    quarterRound(state, 1, 6, 11, 12);
    quarterRound(state, 2, 7, 8, 13);
    quarterRound(state, 3, 4, 9, 14);
  }
  return state.map((word, index) => word + start[index]!);
}
