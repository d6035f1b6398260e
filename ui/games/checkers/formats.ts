// The files that the board opens and saves.

import type { Game } from '../../../generated/checkers/index.js';
import type { Cabinet } from '../parts/filing.js';
import type { Say } from './labels.js';

export type Format = 'pdn' | 'fen';

export function formatsIn(say: Say): Pick<Cabinet<Game, Format>, 'files' | 'formats' | 'example'> {
  return {
    files: () => import('../../../games/checkers/files.js'),
    formats: () => [
      { format: 'pdn', fileName: 'checkers.pdn', title: say('pdn'), about: say('pdnAbout') },
      { format: 'fen', fileName: 'checkers.fen', title: say('fen'), about: say('fenAbout') },
    ],
    example: 'B:W18,24,K10:B12,16,K22',
  };
}
