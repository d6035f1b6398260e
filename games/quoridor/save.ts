// Where a game of Quoridor is kept.

import { Game, restoreWorld } from '../../generated/quoridor/index.js';
import { GameSlot, type SaveStorage } from '../game-slot.js';

export type { SaveStorage };

export class SaveSlot extends GameSlot<Game> {
  constructor(storage: SaveStorage, key: string) {
    const restore = (snapshot: unknown): Game | undefined => restoreWorld(snapshot).all(Game)[0];
    super({ name: 'quoridor', restore }, storage, key);
  }
}
