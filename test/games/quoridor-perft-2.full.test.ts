import { deepestAffordable, testReferenceCounts } from './reference-counts.js';

testReferenceCounts('quoridor', deepestAffordable, [2, 2]);
