// What `npm run perft` does.

import { perfts } from '../../../../games/perft.js';

export function countCheckers(depth) {
  return perfts.get('checkers')('', depth).nodes;
}
