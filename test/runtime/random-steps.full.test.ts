import { agreesWithTheReference } from './random/suite.js';

agreesWithTheReference({ mirrored: true, tangles: 30, seeds: 2, steps: 200, typeCheck: true });
