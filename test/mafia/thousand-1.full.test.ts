import { test } from 'vitest';
import { checkFiveHundred } from './games.js';

test('games 1 to 500 end with the right winner, and leak nothing', { timeout: 1_800_000 }, () => {
  console.log(checkFiveHundred(1));
});
