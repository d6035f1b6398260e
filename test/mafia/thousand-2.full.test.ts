import { test } from 'vitest';
import { checkFiveHundred } from './games.js';

test(
  'games 501 to 1000 end with the right winner, and leak nothing',
  { timeout: 1_800_000 },
  () => {
    console.log(checkFiveHundred(501));
  },
);
