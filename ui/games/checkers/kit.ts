// The board's files, computer players and hints, which load when first wanted.

import { files } from '../../../games/checkers/files.js';
import { players } from '../../../games/checkers/players.js';
import type { Game } from '../../../generated/checkers/index.js';
import { Kit, type Board } from '../parts/kit.js';
import type { OpponentHost } from '../parts/opponent.js';
import { hopOf } from './computer.js';
import { speakerOf, type Say } from './labels.js';
import type { Hop } from './scene.js';

type Side = 'black' | 'red';

function hintWords({ piece, to }: Hop, say: Say): string {
  const values = { from: piece.square?.number ?? '', to: to.number };
  return say(piece.jumps.includes(to) ? 'hintJump' : 'hintStep', values);
}

export function kitFor(host: OpponentHost<Side>, board: Board<Game, Side>): Kit<Game, Side> {
  const say: Say = (key, values) => speakerOf(board.wording())(key, values);
  return new Kit<Game, Side>(host, board, {
    players,
    nameOf: (side) => say(side === 'black' ? 'Black' : 'Red'),
    hintWords: (move) => {
      const hinted = hopOf(move);
      return hinted ? hintWords(hinted, say) : '';
    },
    files: () => Promise.resolve({ files }),
    formats: () => [
      { format: 'pdn', fileName: 'checkers.pdn', title: say('pdn'), about: say('pdnAbout') },
      { format: 'fen', fileName: 'checkers.fen', title: say('fen'), about: say('fenAbout') },
    ],
    example: 'B:W18,24,K10:B12,16,K22',
  });
}
