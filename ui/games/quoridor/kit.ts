// The board's files, computer players and hints, which load when first wanted.

import { files } from '../../../games/quoridor/files.js';
import { wallText, type Spot } from '../../../games/quoridor/notation.js';
import { players } from '../../../games/quoridor/players.js';
import type { Game } from '../../../generated/quoridor/index.js';
import { Kit, type Board } from '../parts/kit.js';
import type { OpponentHost } from '../parts/opponent.js';
import { spotOf } from './computer.js';
import { speakerOf, type Say } from './labels.js';

type Side = 'white' | 'black';

function hintWords({ tile, orientation }: Spot, say: Say): string {
  if (orientation) return say('hintWall', { move: wallText(tile, orientation) });
  return say('hintPawn', { move: tile.name });
}

export function kitFor(host: OpponentHost<Side>, board: Board<Game, Side>): Kit<Game, Side> {
  const say: Say = (key, values) => speakerOf(board.wording())(key, values);
  return new Kit<Game, Side>(host, board, {
    players,
    nameOf: (side) => say(side === 'white' ? 'White' : 'Black'),
    hintWords: (move) => {
      const hinted = spotOf(move);
      return hinted ? hintWords(hinted, say) : '';
    },
    files: () => Promise.resolve({ files }),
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
  });
}
