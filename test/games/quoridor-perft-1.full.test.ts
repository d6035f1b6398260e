import { deepestAffordable, testReferenceCounts } from './reference-counts.js';

testReferenceCounts('quoridor', deepestAffordable, [1, 2]);
