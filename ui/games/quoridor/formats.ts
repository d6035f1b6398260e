// The files that the board opens and saves.

import type { Game } from '../../../generated/quoridor/index.js';
import type { Cabinet } from '../parts/filing.js';
import type { Say } from './labels.js';

export function formatsIn(
  say: Say,
): Pick<Cabinet<Game, 'moves' | 'position'>, 'files' | 'formats' | 'example' | 'mirrorLabel'> {
  return {
    files: () => import('../../../games/quoridor/files.js'),
    formats: () => [
      {
        format: 'moves',
        fileName: 'quoridor.mov',
        title: say('moveFile'),
        about: say('moveFileAbout'),
      },
      {
        format: 'position',
        fileName: 'quoridor.dat',
        title: say('positionFile'),
        about: say('positionFileAbout'),
      },
    ],
    example: '1. e2 e8\n2. e3h d8',
    mirrorLabel: () => say('mirrored'),
  };
}
