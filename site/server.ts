// The site's room server: its games, and its pages.

import { createRoomServer, type RoomServer } from 'ruleloom/server';
import * as checkers from '../generated/checkers/index.js';
import * as quoridor from '../generated/quoridor/index.js';
import type { Bundle } from './bundle.js';
import { pagesOf } from './pages.js';

export function serverOf(bundle: Bundle, database: string): RoomServer {
  return createRoomServer({ games: { checkers, quoridor }, database, pages: pagesOf(bundle) });
}
