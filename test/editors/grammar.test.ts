import { testHighlighting } from './highlighting.js';

testHighlighting(null);
