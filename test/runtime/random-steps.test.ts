import { agreesWithTheReference } from './random/suite.js';

agreesWithTheReference({ mirrored: false, tangles: 6, seeds: 1, steps: 60, typeCheck: false });
