// The site's room server: its games, their computer players, and its pages.

import type { Clock } from 'ruleloom/runtime';
import { createRoomServer, type RoomServer } from 'ruleloom/server';
import * as checkers from '../generated/checkers/index.js';
import * as duell from '../generated/duell/index.js';
import * as mafia from '../generated/mafia/index.js';
import * as quoridor from '../generated/quoridor/index.js';
import type { Bundle } from './bundle.js';
import { computers } from './computers.js';
import { pagesOf } from './pages.js';

export function serverOf(bundle: Bundle, database: string, clock?: Clock): RoomServer {
  return createRoomServer({
    games: { checkers, duell, mafia, quoridor },
    computers,
    database,
    clock,
    pages: pagesOf(bundle),
  });
}
