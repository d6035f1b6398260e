// The site's room server: its games, their computer players, and its pages.

import * as checkers from 'ruleloom/games/checkers/room';
import * as duell from 'ruleloom/games/duell/room';
import * as mafia from 'ruleloom/games/mafia/room';
import * as quoridor from 'ruleloom/games/quoridor/room';
import type { Clock } from 'ruleloom/runtime';
import { createRoomServer, type RoomServer } from 'ruleloom/server';
import type { Settings } from '../rooms/server/settings.js';
import type { Bundle } from './bundle.js';
import { pagesOf } from './pages.js';

export function serverOf(
  bundle: Bundle,
  database: string,
  clock?: Clock,
  settings?: Settings,
): RoomServer {
  return createRoomServer({
    ...settings,
    games: { checkers, duell, mafia, quoridor },
    computers: {
      checkers: checkers.computerPlayer,
      duell: duell.computerPlayer,
      mafia: mafia.computerPlayer,
      quoridor: quoridor.computerPlayer,
    },
    database,
    clock,
    pages: pagesOf(bundle, settings?.contentSecurityPolicy),
  });
}
