// Every kind of fault, on each store. `faults.full.test.ts` has many more of each.

import { testStorms } from './storm.js';

testStorms({ seed: 1, times: { quick: 17, slow: 1 }, atLeast: 101 });
