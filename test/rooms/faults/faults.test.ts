// Every kind of fault on each set-up, over 100 in all. `faults.full.test.ts` has as many on each.

import { testStorms } from './storm.js';

testStorms({ seed: 1, times: { quick: 5, slow: 1 }, atLeast: 34 });
