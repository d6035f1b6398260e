// The computer players of the site's rooms. Those of the board games think in workers.

import type { Bot } from 'ruleloom/bots';
import type { ComputerPlayer } from 'ruleloom/server';
import { players as checkers } from '../games/checkers/players.js';
import { players as duell } from '../games/duell/players.js';
import { computerPlayer as mafia } from '../games/mafia/computer.js';
import { players as quoridor } from '../games/quoridor/players.js';

/** Nobody is left waiting for an answer to their offer of a draw. */
function byStrength(players: Readonly<Record<string, Bot>>): ComputerPlayer {
  return ({ root, me, options, strength, seed, signal }) =>
    options.find(({ event }) => event === 'declineDraw') ??
    players[String(strength).toLowerCase()]!.choose(root, me, { seed, signal });
}

export const computers = {
  checkers: byStrength(checkers),
  duell: byStrength(duell),
  mafia,
  quoridor: byStrength(quoridor),
};
