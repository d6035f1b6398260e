// Where a browser keeps a tournament of Duell.

import { restoreWorld, Tournament } from '../../generated/duell/index.js';
import { GameSlot, type SaveStorage } from '../game-slot.js';

export class SaveSlot extends GameSlot<Tournament> {
  constructor(storage: SaveStorage, key: string) {
    const restore = (snapshot: unknown): Tournament | undefined =>
      restoreWorld(snapshot).all(Tournament)[0];
    super({ name: 'duell', restore }, storage, key);
  }
}
