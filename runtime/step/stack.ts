// Makes runaway recursion in a model overflow the stack between writes. In the middle of one, or of
// its undoing, an overflow would leave the world half changed.

/** Changes that are nested less deeply than this are not worth the look. */
const SHALLOW = 16;

/** As arguments these take 128 kB, which is more than any one change needs. */
let ballast: unknown[] | undefined;

function nothing(): void {}

/** Throws the `RangeError` of an overflow if there is little stack left. */
export function requireStack(depth: number): void {
  if (depth >= SHALLOW) probe();
}

function probe(): void {
  Reflect.apply(nothing, undefined, (ballast ??= new Array<unknown>(16_384).fill(0)));
}
