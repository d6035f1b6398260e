// The one secret that a game's twin must share with it: whether the game is decided.

import { findLeak } from 'ruleloom/runtime';
import { dealt, SEVEN } from './town.js';

/** Mia walks out and Max is voted out. Only if she was a mafioso too is this verdict the last. */
export function leakOfEnding(built = undefined) {
  const roles = [SEVEN, { ...SEVEN, mia: 'Citizen', eve: 'Mafioso' }];
  const leak = findLeak(roles, (cast, watch) => {
    const { town, as, next, until, ann, cy, max, mia } = dealt(cast, { built });
    until('Vote');
    watch(ann);
    town.leave(mia);
    as(ann, 'vote', max);
    next();
    town.leave(cy);
  });
  return leak?.message ?? null;
}
