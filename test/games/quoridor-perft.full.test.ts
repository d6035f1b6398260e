import { testReferenceCounts } from './quoridor-perft.js';

testReferenceCounts((counts) => counts.findLast(([, nodes]) => nodes < 3_000_000));
