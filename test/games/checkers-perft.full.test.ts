import { testReferenceCounts } from './reference-counts.js';

testReferenceCounts('checkers', (counts) => counts.find(([depth]) => depth === '6'));
