// The same choices for every contender, at next to no cost.

/** Gives a function that draws a whole number below its argument. It is xorshift32. */
export function seeded(seed = 0) {
  let state = 2463534242 ^ Math.imul(seed, 0x9e3779b9);
  return (count) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 1) % count;
  };
}

/** One number that changes with any of these whole numbers, or with their order. */
export function digestOf(numbers) {
  return numbers.reduce((digest, number) => (Math.imul(digest, 31) + number) | 0, 7);
}
