import { testReferenceCounts } from '../games/reference-counts.js';

testReferenceCounts('duell', (counts) => counts.find(([depth]) => depth === '3'));
