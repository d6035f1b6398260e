import { agreesWithTheReference } from './random/suite.js';

agreesWithTheReference({ mirrored: true, tangles: 30, seeds: 4, steps: 250, typeCheck: true });
