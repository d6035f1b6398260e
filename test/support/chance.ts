// Seeds the chance that the product draws by itself: a world's seed, a room's code, a computer's
// move. A test then draws the same on every run. `TEST_SEED` gives all of them other draws.

import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

/** Each source has a stream of its own, so that the draws of one do not shift another's. */
function streamOf(name) {
  let count = 0;
  const seed = `${process.env.TEST_SEED ?? ''} ${name}`;
  return (outputLength) =>
    crypto.createHash('shake256', { outputLength }).update(`${seed} ${count++}`).digest();
}

export function seedChance(name) {
  const [wholes, bytes, fractions] = ['whole', 'byte', 'fraction'].map((source) =>
    streamOf(`${name} ${source}`),
  );
  crypto.randomInt = (...range) => {
    const [min, max] = range.length === 1 ? [0, ...range] : range;
    return min + (wholes(6).readUIntBE(0, 6) % (max - min));
  };
  globalThis.crypto.getRandomValues = (array) => {
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(bytes(array.byteLength));
    return array;
  };
  Math.random = () => fractions(6).readUIntBE(0, 6) / 2 ** 48;
  syncBuiltinESMExports();
}
