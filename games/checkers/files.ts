// The files of checkers. `docs/game-files.md` has the formats.

import type { Game } from '../../generated/checkers/index.js';
import type { GameFiles } from '../game-files.js';
import { readPdn } from './pdn-reader.js';
import { writeFen, writePdn } from './pdn-writer.js';

export const files: GameFiles<Game, 'pdn' | 'fen'> = {
  read: readPdn,
  write: { pdn: writePdn, fen: writeFen },
};
