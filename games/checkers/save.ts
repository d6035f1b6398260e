// Where a game of checkers is kept.

import { Game, restoreWorld } from '../../generated/checkers/index.js';
import { GameSlot, type SaveStorage } from '../game-slot.js';

export class SaveSlot extends GameSlot<Game> {
  constructor(storage: SaveStorage, key: string) {
    const restore = (snapshot: unknown): Game | undefined => restoreWorld(snapshot).all(Game)[0];
    super({ name: 'checkers', restore }, storage, key);
  }
}
