// Over 100 faults in one room, on each store.

import { testStorms } from './storm.js';

testStorms({ seed: 2, times: { quick: 14, slow: 5 }, atLeast: 101 });
